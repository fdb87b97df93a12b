"""The ways that one vehicle's maneuver can go, if it is unhurt when its turn comes."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from math import fsum
from typing import Any, NamedTuple, TypeVar

from chase.core.choice.forecast import Decide
from chase.core.choice.question import Actor
from chase.core.dice import Dice
from chase.core.table.base import Check, Hidden, Terms
from chase.core.table.odds import outcomes
from chase.rules.range_band.contest.quick_contest import chase_terms
from chase.rules.range_band.maneuvers.base import Declaration
from chase.rules.range_band.odds.broad_rolls import BroadTable, Forks, alike_merged, kinds
from chase.rules.range_band.odds.snapshot import Changes, Mark, apply
from chase.rules.range_band.rolls.control import wrecks
from chase.rules.range_band.rolls.success import CONTROL, DEFENSE, Outcome
from chase.rules.range_band.state.vehicle import Vehicle
from chase.rules.range_band.turn import begin_round, gets_to_fly, keep_going

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

OF_THE_CONTEST = frozenset({"bonuses", "stunt", "close_call", "shared_rolls", "last_task", "acted"})
_MEETING_GRAIN, _COLLISION_GRAIN, _FLIGHT_GRAIN = 1 / 20, 1 / 100, 1 / 1000


Met = tuple[tuple[Changes, float], ...]
UNCHANGED: Met = (((), 1.0),)


class Flight(NamedTuple):
    """One way for a maneuver's rolls to go."""

    begun: Changes | None
    """How the vehicle stands before anyone acts; None if it is out by then."""
    tried: bool
    """It got as far as its maneuver."""
    came_off: bool
    able: bool
    fate: str
    own: Changes
    target_fate: str
    target: Changes


@dataclass(slots=True)
class Flights:
    chances: dict[Flight, float]
    sampled: bool
    is_own_affair: bool
    """It rests on no figure of another side's."""

    def of(self, wanted: Callable[[Flight], object]) -> float:
        return fsum([chance for flight, chance in self.chances.items() if wanted(flight)])

    @property
    def flies_on(self) -> float:
        return self.of(lambda flight: not flight.fate)

    @property
    def comes_off(self) -> float:
        return self.of(lambda flight: flight.came_off)

    def flying_on(self) -> dict[Changes, float]:
        """How it can come to the contest, given that it and its target do."""
        ways = [way for way in self.chances.items() if not (way[0].fate or way[0].target_fate)]
        return shares([(flight.own, chance) for flight, chance in ways])


def shares(ways: Iterable[tuple[H, float]]) -> dict[H, float]:
    """Equal outcomes merged, as shares of their whole."""
    found: dict[H, float] = defaultdict(float)
    for outcome, chance in ways:
        found[outcome] += chance
    whole = fsum(found.values())
    return {outcome: chance / whole for outcome, chance in found.items()} if whole else {}


def mixed(*parts: tuple[Mapping[H, float], float]) -> dict[H, float]:
    """Several sets of outcomes, each with its share of the whole."""
    return shares((it, chance * share) for ways, share in parts for it, chance in ways.items())


class WatchingTable(BroadTable):
    """Notes whether any roll rests on a figure that is not its own side's."""

    def __init__(self, decide: Decide, grain: float, side: str) -> None:
        super().__init__(decide, grain)
        self.side = side
        self.is_own_affair = True

    def check(
        self, actor: Actor, purpose: str, check: Check[T], terms: Terms, person: object = None
    ) -> T:
        self.watch(actor, terms)
        return super().check(actor, purpose, check, terms)

    def forks(self, actor: Actor, check: Check[Any], number: int) -> Forks:
        if check is DEFENSE:  # Its margin counts only against a burst.
            return kinds(check, number)
        if check is CONTROL and isinstance(actor, Vehicle):
            return alike_merged(outcomes(check, number), partial(_wipeout, actor))
        return outcomes(check, number)

    def roll(
        self,
        actor: Actor,
        purpose: str,
        dice: Dice,
        alike: Callable[[int], Hashable] | None = None,
        person: object = None,
    ) -> int:
        self.is_own_affair &= actor.side == self.side
        return super().roll(actor, purpose, dice, alike)

    def watch(self, actor: Actor, terms: Terms) -> None:
        if actor.side != self.side or any(isinstance(name, Hidden) for name in terms):
            self.is_own_affair = False


def _wipeout(vehicle: Vehicle, roll: Outcome) -> Hashable:
    return roll.passed or (roll.critical, wrecks(vehicle, roll))


def collides(declaration: Declaration | None) -> bool:
    return declaration is not None and bool(declaration.maneuver.hazard)


def flights(
    mark: Mark,
    vehicle: Vehicle,
    declaration: Declaration,
    orders: Decide,
    met: Met = UNCHANGED,
    broken: Mapping[Changes, float] | None = None,
) -> Flights:
    """`declaration` may differ from its own in the details.

    Its target may stand as `met`, and by its turn it may itself be `broken`.
    """
    target, chances = declaration.target, defaultdict[Flight, float](float)
    may_collide = collides(declaration)
    is_one_of_many = len(met) == 1 and met != UNCHANGED
    grain = _MEETING_GRAIN if is_one_of_many else _COLLISION_GRAIN if may_collide else _FLIGHT_GRAIN
    table = WatchingTable(orders, grain, vehicle.side)
    sampled = 0.0
    for _ in table.paths():
        vehicle.declaration = declaration
        apply(target, table.pick("target", met))
        prepared = begin_round(table, vehicle, declaration)
        begun = None if vehicle.fate else mark.changes(vehicle)
        if broken:
            apply(vehicle, table.pick("damage", list(broken.items())))
        able = not vehicle.fate and keep_going(table, vehicle)
        tried = gets_to_fly(table, vehicle, declaration, able=able)
        came_off = tried and declaration.maneuver.perform(table, vehicle, declaration) and prepared
        own, other = (() if it.fate else mark.changes(it) for it in (vehicle, target))
        flight = Flight(begun, tried, came_off, able, vehicle.fate, own, target.fate, other)
        chances[flight] += table.chance
        sampled += table.chance if table.is_sample else 0
        mark.rewind(vehicle, target)
    return Flights(dict(chances), sampled > 0.01, table.is_own_affair and not may_collide)


def chase_number(vehicle: Vehicle) -> int:
    assert vehicle.declaration
    return sum(chase_terms(vehicle, vehicle.declaration).values())
