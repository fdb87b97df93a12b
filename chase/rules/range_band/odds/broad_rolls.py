"""Rolls that fork only as far as their outcomes differ for the rest of the round."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any, TypeVar

from chase.core.choice.question import Actor
from chase.core.dice import Dice
from chase.core.memo import memoize
from chase.core.table.base import Check, Terms
from chase.core.table.odds import OddsTable, outcomes
from chase.rules.range_band.crew.wounds import slowed
from chase.rules.range_band.rolls.success import TO_HIT, Outcome
from chase.rules.range_band.state.stats import CrewStats
from chase.rules.range_band.state.vehicle import CrewMember, Vehicle

T = TypeVar("T")
Forks = list[tuple[Any, float]]

_HIGH_G = "high-g"
_AS_GOOD_AS_SURE = 0.97


class BroadTable(OddsTable):
    """Forks where a roll passes or fails, and not at all for a vehicle that is out."""

    def forks(self, actor: Actor, check: Check[Any], number: int) -> Forks:
        return kinds(check, number)

    def check(
        self, actor: Actor, purpose: str, check: Check[T], terms: Terms, person: object = None
    ) -> T:
        number = sum(terms.values())
        if is_out(actor):
            return check[number][0]
        if purpose == _HIGH_G:
            assert isinstance(actor, Vehicle)
            ways = _strains(check, number, actor.operator.stats, actor.operator.fatigue)
        else:
            ways = self.forks(actor, check, number)
        outcome: T = self.pick(purpose, ways)
        return outcome

    def roll(
        self,
        actor: Actor,
        purpose: str,
        dice: Dice,
        alike: Callable[[int], Hashable] | None = None,
        person: object = None,
    ) -> int:
        return dice.keep if is_out(actor) else super().roll(actor, purpose, dice, alike)


def is_out(actor: Actor) -> bool:
    """What a wreck then rolls for its crash changes nothing."""
    return isinstance(actor, Vehicle) and actor.fate != ""


@memoize
def _strains(check: Check[Any], number: int, stats: CrewStats, fatigue: int) -> Forks:
    """A High-G turn's roll counts as passed, unless the FP lost could well tell in this round."""

    def toll(roll: Outcome) -> Hashable:
        pilot = CrewMember(fatigue=fatigue - min(0, roll.margin), stats=stats)
        return "fatigue" in slowed(pilot, {}), pilot.fp <= 0, pilot.is_spent

    ways = alike_merged(outcomes(check, number), toll)
    usual, chance = max(ways, key=itemgetter(1))
    return [(usual, 1.0)] if chance > _AS_GOOD_AS_SURE else ways


def kind_of(check: Check[Any], outcome: Outcome) -> Hashable:
    """A roll to hit can also be critical, or miss by one."""
    if check is TO_HIT and outcome.passed:
        return True, outcome.critical
    return outcome.passed, check is TO_HIT and outcome.margin == -1


@memoize
def kinds(check: Check[Any], number: int) -> Forks:
    return alike_merged(outcomes(check, number), partial(kind_of, check))


def alike_merged(ways: Sequence[tuple[Any, float]], kind: Callable[[Any], Hashable]) -> Forks:
    """The likeliest outcome of each kind, with the chance of that kind."""
    found: dict[Hashable, tuple[Any, float]] = {}
    for outcome, share in sorted(ways, key=itemgetter(1)):
        key = kind(outcome)
        found[key] = outcome, share + found.get(key, (outcome, 0.0))[1]
    return list(found.values())
