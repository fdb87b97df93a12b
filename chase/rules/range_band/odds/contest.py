"""The odds of the Quick Contest of chase rolls."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from math import fsum, prod
from typing import NamedTuple

from chase.core.memo import memoize
from chase.core.table.base import Check
from chase.core.table.odds import outcomes
from chase.rules.range_band.contest.quick_contest import cut_off_if_outflown
from chase.rules.range_band.contest.victory import GOOD_WIN, GREAT_WIN
from chase.rules.range_band.odds.sandbox import NO_DICE
from chase.rules.range_band.odds.snapshot import Changes, Mark, apply, combined, without
from chase.rules.range_band.odds.turn import chase_number, shares
from chase.rules.range_band.rolls.success import Outcome
from chase.rules.range_band.state.vehicle import Vehicle

TIERS = (1, GOOD_WIN, GREAT_WIN)
"""The least margin of each kind of win."""
MARGINS = (*(-margin for margin in reversed(TIERS)), 0, *TIERS)
"""One for each way that a contest can go, from the worst loss to the best win."""

Shifts = Iterable[tuple[int, float]]
Ways = Mapping[Changes, float]
Bonuses = tuple[tuple[str, int], ...]

LINGERING = frozenset({"benefits", "faults"})
"""What later turns can still change. It is left to `chase_shifts`."""
_MOST_STRAGGLERS = 2
_ALONE: Changes = ((0, "formation", ""),)
_GONE: Changes = (*_ALONE, (0, "evading", False))


class ChaseRolls(NamedTuple):
    """One way that two vehicles may come to their contest."""

    chance: float
    numbers: tuple[int, int]
    static: tuple[bool, bool]
    alone: tuple[bool, bool] = (True, True)
    """In no formation, so with no help from a wingman's crew."""


def chase_rolls(
    mark: Mark, a: Vehicle, b: Vehicle, ways: Mapping[Vehicle, Ways]
) -> list[ChaseRolls]:
    """`ways` has how each may stand after its turn, and how any whom they chase may."""
    found = []
    for states in product(*(own.items() for own in ways.values())):
        for vehicle, (changes, _) in zip(ways, states, strict=True):
            apply(vehicle, without(changes, LINGERING))
        cut_off_if_outflown(NO_DICE, a)
        cut_off_if_outflown(NO_DICE, b.wing[0])
        chance = prod([share for _, share in states])
        numbers, alone = (chase_number(a), chase_number(b)), (not a.formation, not b.formation)
        found.append(ChaseRolls(chance, numbers, (a.static, b.static), alone))
        mark.rewind(a, b, *ways)
    return found


def chase_shifts(
    mark: Mark, vehicle: Vehicle, ways: Ways, crews: Iterable[Mapping[Bonuses, float]]
) -> dict[int, float]:
    """What is added to its chase roll by how it may stand, and by each crew that may help it."""
    usual, shifts = chase_number(vehicle), []
    for changes, chance in ways.items():
        apply(vehicle, changes)
        shifts.append((chase_number(vehicle) - usual, chance))
        mark.rewind(vehicle)
    helped: Mapping[Bonuses, float] = {(): 1.0}
    for more in filter(any, crews):
        both = product(helped.items(), more.items())
        helped = shares((tuple(dict(a + b).items()), p * q) for (a, p), (b, q) in both)
    ends = product(shares(shifts).items(), helped.items())
    return shares((a + sum(dict(b).values()), p * q) for (a, p), (b, q) in ends) or {0: 1.0}


def stragglers(mark: Mark, leader: Vehicle) -> list[Vehicle]:
    """The few without whom its formation would have a better chase roll."""
    mates = leader.wing[1:]

    def number_without(gone: Iterable[Vehicle]) -> int:
        for mate in gone:
            apply(mate, _ALONE)
        number = chase_number(leader)
        mark.rewind(*mates)
        return number

    if not mates or number_without(mates) == number_without(()):
        return []
    pace = {mate: number_without(it for it in mates if it is not mate) for mate in mates}
    slowest = sorted(mates, key=pace.__getitem__)[:_MOST_STRAGGLERS]
    best = number_without(slowest)
    return [mate for mate in slowest if pace[mate] < best]


def unless_alone(ways: Ways, in_place: float) -> dict[Changes, float]:
    """It may have been thrown out of its formation."""
    ends = ((), in_place), (_ALONE, 1 - in_place)
    return shares((combined(way, end), p * q) for way, p in ways.items() for end, q in ends if q)


def unless_gone(ways: Ways, there: float) -> dict[Changes, float]:
    """It may have left the chase by the contest."""
    return {way: there * chance for way, chance in ways.items()} | {_GONE: 1 - there}


def shifted(
    rolls: Iterable[ChaseRolls], own: Shifts = ((0, 1.0),), theirs: Shifts = ((0, 1.0),)
) -> dict[tuple[int, int], float]:
    """The chance of each pair of numbers, with what else may be added to each."""
    return shares(
        ((roll.numbers[0] + a, roll.numbers[1] + b), roll.chance * p * q)
        for roll, (a, p), (b, q) in product(rolls, own, theirs)
    )


@memoize
def margins(check: Check[Outcome], own: int, theirs: int) -> tuple[float, ...]:
    """The chance of each of `MARGINS`, for the first of two numbers."""
    tiers = [0.0] * len(MARGINS)
    for (first, chance), (second, share) in product(outcomes(check, own), outcomes(check, theirs)):
        gap = first.margin - second.margin
        tier = bisect(TIERS, abs(gap))
        tiers[len(TIERS) + (tier if gap > 0 else -tier)] += chance * share
    return tuple(tiers)


def contest_odds(check: Check[Outcome], numbers: Mapping[tuple[int, int], float]) -> list[float]:
    """As `margins`, over several pairs of numbers."""
    weighed = [[chance * it for it in margins(check, *pair)] for pair, chance in numbers.items()]
    return [fsum(tier) for tier in zip(*weighed, strict=True)] or [0.0] * len(MARGINS)


def at_least(chances: Sequence[float], margin: int) -> float:
    """From the chance of each of `MARGINS`."""
    return fsum(chances[MARGINS.index(margin) :])


def rolled_margins(check: Check[Outcome], numbers: Mapping[int, float]) -> dict[int, float]:
    found: dict[int, float] = defaultdict(float)
    for number, chance in numbers.items():
        for outcome, share in outcomes(check, number):
            found[outcome.margin] += chance * share
    return found
