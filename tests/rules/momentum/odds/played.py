"""What really comes of one turn, under the names that a forecast gives it."""

from collections import Counter

from tests.support.replay import Enough, Replay


class _OneTurn(Replay):
    def step(self):
        if not self.inputs:
            raise Enough

    def tell(self, kind, actor, text, secret="", own="", /, **facts):
        if not self.inputs:
            self.seen.setdefault(kind, set()).update((actor.name, *map(str, facts.values())))


def played(game, answer, turns, seed=1):
    table, counts, own = _OneTurn(game, answer, seed), Counter(), game.prompt.actor
    for state in table.rounds(turns):
        seen, declaration = table.seen, table.given
        action, target, attack = declaration.action, declaration.target, declaration.attack
        victim = attack and attack.victim
        named = {name for kind in action.success for name in seen.get(kind, ())}
        counts[action.goal] += target.name in named if target else bool(named)
        counts["kill"] += bool(target and (not target.survived or (victim and victim.out)))
        counts["be wrecked"] += not state.named(own).survived
        counts["out of control"] += state.named(own).out_of_control
    return {name: count / turns for name, count in counts.items()}
