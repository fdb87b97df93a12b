"""Playing a round again and again from a prompt on, with fresh dice and the orders in force."""

from contextlib import suppress
from random import Random

from chase.core.choice.grammar import parse
from chase.core.choice.question import GM
from chase.core.record.entries import Answered, Rolled
from chase.core.table.simulation import FastTable


class Enough(Exception):
    """Ends a replay before its round is over."""


class Replay(FastTable):
    """Gives the round's recorded inputs, then one answer, and then leaves it to the bots."""

    def __init__(self, game, answer, seed):
        super().__init__({}, Random(seed).random)
        self.game, self.answer, self.parsed = game, answer, {}

    def rounds(self, count):
        """The state after each replay. `seen` is then what a subclass has noted in it."""
        game, rules = self.game, self.game.rules
        start, checkpoint = next(game.record.rounds_backward())
        recorded = [
            entry.answer if isinstance(entry, Answered) else entry.total
            for entry in game.record.entries[start:]
            if isinstance(entry, Answered | Rolled) and entry.key.purpose != "pace"
        ]
        for _ in range(count):
            if game.round == 1:
                state = rules.start(game.scenario)
            else:
                state = rules.load(game.scenario, checkpoint.state)
            state.round = checkpoint.round
            self.inputs, self.seen = [self.answer, *reversed(recorded)], {}
            with suppress(Enough):
                rules.play_round(self, state)
            yield state

    def ask(self, question):
        if self.inputs:
            place, text = len(self.inputs), self.inputs.pop()
            if place not in self.parsed:
                self.parsed[place] = parse(text, question.options())
            self.given = question.decode(self.parsed[place])
            return self.given
        if question.topic == "follow" and question.actor.name == self.game.prompt.actor:
            return question.choices[0]  # The card says that it is for keeping to the maneuver.
        if question.actor is GM:
            return self.game.rules.bots["quick"](question, self.chance)
        return self.game._table.expect(question)

    def check(self, actor, purpose, check, terms, person=None):
        if self.inputs:
            return check[sum(terms.values())][self.inputs.pop() - check.dice.keep]
        return super().check(actor, purpose, check, terms)

    def roll(self, actor, purpose, dice, alike=None, person=None):
        return self.inputs.pop() if self.inputs else super().roll(actor, purpose, dice)
