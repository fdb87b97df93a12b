"""What really happens from a prompt on, under the names that a forecast gives it."""

from collections import Counter

from tests.support.replay import Replay

OF_THE_ROUND = (
    *("hit", "be hit", "win by 5", "shake off", "hide", "stunt"),
    *("contact", "be forced", "be rammed", "be boarded", "be caught"),
)
_CONTACT = {"forced": "forced", "collision": "rammed"}


class _Watching(Replay):
    shooter = None

    def check(self, actor, purpose, check, terms, person=None):
        is_new = not self.inputs
        outcome = super().check(actor, purpose, check, terms)
        if is_new:
            # Luck rolls again, and keeps the best.
            self.seen[actor.name, purpose] = outcome.passed or self.seen.get((actor.name, purpose))
            if purpose in ("ram", "chase", "keep going", "boarding", "grab"):
                self.shooter = None
        return outcome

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
            fate = facts.get("fate", "hid")
            self.seen[actor.name, "hide" if fate == "hid" else f"be {fate}"] = True


def played(game, answer, rounds, seed=1):
    """The share of rounds in which each thing happens; for a stunt, of those where it is tried."""
    table, counts, own = _Watching(game, answer, seed), Counter(), game.prompt.actor
    for _ in table.rounds(rounds):
        seen = table.seen
        counts.update(name for (who, name), value in seen.items() if who == own and value is True)
        counts["tries a stunt"] += (own, "stunt") in seen
        margin = seen.get((own, table.given.target.name), 0)
        counts.update({"win by 5": margin >= 5, "shake off": margin >= 1})
    shares = {name: count / rounds for name, count in counts.items()}
    return shares | {"stunt": counts["stunt"] / (counts["tries a stunt"] or 1)}
