"""What really happens from a prompt on: the round is played again and again with fresh dice."""

from collections import Counter
from random import Random

from chase.core.choice.grammar import parse
from chase.core.choice.question import GM
from chase.core.record.entries import Answered, Rolled
from chase.core.table.simulation import FastTable

OF_THE_ROUND = (
    *("hit", "be hit", "win by 5", "shake off", "hide", "stunt"),
    *("contact", "be forced", "be rammed"),
)
_CONTACT = {"forced": "forced", "collision": "rammed"}


class _Replay(FastTable):
    """Gives the round's recorded inputs, then one answer, and then leaves it to the bots."""

    __slots__ = ("answer", "game", "inputs", "parsed", "seen", "shooter")

    def __init__(self, game, answer, seed):
        super().__init__({}, Random(seed).random)
        self.game, self.answer, self.parsed = game, answer, {}

    def ask(self, question):
        if self.inputs:
            place, text = len(self.inputs), self.inputs.pop()
            if place not in self.parsed:
                self.parsed[place] = parse(text, question.options())
            return question.decode(self.parsed[place])
        if question.actor is GM:
            return self.game.rules.bots["quick"](question, self.chance)
        person = question.person or question.actor.operator
        return self.game._table.autopilot.expect(
            question, self.game.names.of(question.actor, person)
        )

    def check(self, actor, purpose, check, terms, person=None):
        if self.inputs:
            return check[sum(terms.values())][self.inputs.pop() - check.dice.keep]
        if purpose in ("ram", "chase", "keep going"):
            self.shooter = None
        outcome = super().check(actor, purpose, check, terms)
        self.seen[actor.name, purpose] = outcome.passed
        return outcome

    def roll(self, actor, purpose, dice, alike=None, person=None):
        return self.inputs.pop() if self.inputs else super().roll(actor, purpose, dice)

    def step(self):
        self.shooter = None

    def tell(self, kind, actor, text, secret="", own="", /, **facts):
        if self.inputs:
            return
        if kind == "fire":
            self.shooter = actor
        elif kind == "hit" and self.shooter and actor is not self.shooter:
            self.seen[self.shooter.name, "hit"] = self.seen[actor.name, "be hit"] = True
        elif kind == "contest":
            self.seen[facts["winner"].name, facts["foe"].name] = facts["margin"]
        elif kind in _CONTACT:
            self.shooter = None
            self.seen[actor.name, "contact"] = True
            self.seen[facts["target"].name, f"be {_CONTACT[kind]}"] = True
        elif kind in ("out", "ambush"):
            self.seen[actor.name, facts.get("fate", "hid")] = True


def played(game, answer, rounds, seed=1):
    """The share of rounds in which each thing that a forecast can name happens."""
    start, checkpoint = next(game.record.rounds_backward())
    recorded = [
        entry.answer if isinstance(entry, Answered) else entry.total
        for entry in game.record.entries[start:]
        if isinstance(entry, Answered | Rolled) and entry.key.purpose != "pace"
    ]
    table, counts, own = _Replay(game, answer, seed), Counter(), game.prompt.actor
    target = _target(game, answer)
    fresh = game.round == 1
    for _ in range(rounds):
        rules, scenario = game.rules, game.scenario
        state = rules.start(scenario) if fresh else rules.load(scenario, checkpoint.state)
        state.round = checkpoint.round
        table.inputs, table.seen, table.shooter = [answer, *reversed(recorded)], {}, None
        rules.play_round(table, state)
        seen = table.seen
        counts.update(name for (who, name), value in seen.items() if who == own and value is True)
        margin = seen.get((own, target), 0)
        counts.update({"win by 5": margin >= 5, "shake off": margin >= 1})
        counts["hide"] += (own, "hid") in seen
        counts["tries a stunt"] += (own, "stunt") in seen
    shares = {name: count / rounds for name, count in counts.items()}
    return shares | {"stunt": counts["stunt"] / (counts["tries a stunt"] or 1)}


def _target(game, answer):
    question = game._table.waiting.question
    value = question.decode(parse(answer, question.options()))
    return value.target.wing[0].name
