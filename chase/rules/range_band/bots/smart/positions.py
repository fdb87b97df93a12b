"""How a pair can stand, and where a contest can take it. The rules are run to find that out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from chase.core.choice.question import Question
from chase.core.memo import memoize
from chase.core.table.base import Table
from chase.core.table.odds import LoadedTable
from chase.rules.range_band.constants import CLOSE, LOST, Band
from chase.rules.range_band.contest.quick_contest import reward
from chase.rules.range_band.contest.victory import (
    ChooseVictory,
    VictoryOption,
    award,
    offer_free_band,
)
from chase.rules.range_band.engagement import Engagement
from chase.rules.range_band.odds.contest import MARGINS, TIERS
from chase.rules.range_band.odds.sandbox import NO_DICE, Setting
from chase.rules.range_band.state.vehicle import Vehicle

ADVANTAGED, MATCHED = 1, 2


class Position(NamedTuple):
    """As one of the two sees it."""

    band: Band
    edge: int = 0
    """`ADVANTAGED` or `MATCHED`; negative if the other holds it."""

    def reversed(self) -> "Position":
        return Position(self.band, -self.edge)


FOUND, PARTED = Position(CLOSE), Position(LOST)


def position_of(vehicle: Vehicle, foe: Vehicle) -> Position:
    pair = vehicle.pairs.get(foe)
    if pair is None or pair.advantaged is None:
        return Position(vehicle.chase.band(vehicle, foe))
    edge = MATCHED if pair.matched else ADVANTAGED
    return Position(pair.band, edge if pair.advantaged is vehicle else -edge)


def put(vehicle: Vehicle, foe: Vehicle, position: Position) -> None:
    """Start two copies afresh in a position."""
    a, b = sorted((vehicle, foe), key=lambda each: each.index)
    pair = vehicle.pairs[foe] = foe.pairs[vehicle] = Engagement(a, b, position.band)
    if position.edge:
        holder = "a" if (position.edge > 0) == (vehicle is a) else "b"
        pair.advantage = f"{holder} {'matched' if abs(position.edge) == MATCHED else 'advantaged'}"


class Conduct(NamedTuple):
    """All that the victory table asks of a winner."""

    hunts: bool
    evading: bool
    static: bool
    foe_is_static: bool

    @classmethod
    def of(cls, vehicle: Vehicle, foe: Vehicle) -> "Conduct":
        return cls(vehicle.target is foe, vehicle.evading, vehicle.static, foe.static)


def in_contact(limit: Band) -> list[Position]:
    edges = range(MATCHED, -MATCHED - 1, -1)
    return [Position(band, edge) for band in Band if band <= limit for edge in edges]


def after_settling(vehicle: Vehicle, foe: Vehicle) -> list[Position]:
    """For a maneuver that sets the range, by each of `MARGINS`. It is taken to be a way out."""
    assert vehicle.declaration
    beats = vehicle.declaration.maneuver.beats
    return [PARTED if beats(vehicle, foe, margin) else FOUND for margin in MARGINS]


@memoize
def after_wins(setting: Setting, conduct: Conduct, start: Position) -> list[list[Position]]:
    """The positions that a winner can choose among, for a win of each tier."""
    vehicle, foe = _any_two(setting, conduct)

    def win_by(margin: int) -> list[Position]:
        return _choices(vehicle, foe, start, lambda it: reward(it, vehicle, foe, margin, False))

    return [win_by(margin) for margin in TIERS]


@memoize
def after_losses(setting: Setting, winner: Conduct, start: Position) -> list[list[Position]]:
    """The same, as the loser sees them."""
    wins = after_wins(setting, winner, start.reversed())
    return [[end.reversed() for end in ends] for ends in wins]


@memoize
def after_free_band(setting: Setting, conduct: Conduct, start: Position) -> list[Position]:
    vehicle, foe = _any_two(setting, conduct)
    return _choices(
        vehicle, foe, start, lambda table: offer_free_band(table, vehicle, foe, vehicle.pairs[foe])
    )


@memoize
def after_taking(
    setting: Setting, conduct: Conduct, start: Position, choice: VictoryOption
) -> Position:
    vehicle, foe = _any_two(setting, conduct)
    put(vehicle, foe, start)
    award(NO_DICE, vehicle, foe, choice)
    return position_of(vehicle, foe)


def _any_two(setting: Setting, conduct: Conduct) -> tuple[Vehicle, Vehicle]:
    chase = setting.empty_chase()
    vehicle, foe = (Vehicle.build(chase, setting.scenario.entries[0], "", n) for n in range(2))
    vehicle.formation = foe.formation = ""
    vehicle.target, foe.target = foe if conduct.hunts else None, vehicle
    _, vehicle.evading, vehicle.static, foe.static = conduct
    return vehicle, foe


def _choices(
    vehicle: Vehicle, foe: Vehicle, start: Position, rule: Callable[[Table], None]
) -> list[Position]:
    """Run a rule once for each choice that it offers."""
    ends: list[Position] = []
    offered = 1

    def take_the_next(question: Question[Any]) -> Any:
        nonlocal offered
        assert isinstance(question, ChooseVictory)
        offered = len(question.choices)
        return question.choices[len(ends)]

    table = LoadedTable(take_the_next)
    while len(ends) < offered:
        put(vehicle, foe, start)
        rule(table)
        ends.append(position_of(vehicle, foe))
    return ends
