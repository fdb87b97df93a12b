"""The order of declaration (R21), among leaders and loners. Vehicles act in the reverse."""

from chase.core.table.base import Table
from chase.rules.range_band.rolls.success import THREE_DICE
from chase.rules.range_band.state.chase import ChaseState
from chase.rules.range_band.state.vehicle import Vehicle

_MOST_TIES = 10
"""After so many, the scenario's order decides: dice from outside may never differ."""


def declaration_order(table: Table, chase: ChaseState) -> list[Vehicle]:
    if chase.declaration_order is None:
        chase.declaration_order = _by_speed(table, _declaring(chase))
    first: list[Vehicle] = []
    last: list[Vehicle] = []
    for vehicle in chase.declaration_order:
        if not vehicle.fate:
            (last if vehicle.target and vehicle.has_advantage else first).append(vehicle)
    if chase.scenario.house_rules.quarry_declares_first:
        return sorted(first + last, key=lambda vehicle: not vehicle.evading)
    return first + last


def action_order(declared: list[Vehicle]) -> list[Vehicle]:
    """A formation acts in its leader's place, the leader first."""
    if not (declared and declared[0].chase.formations):
        return declared[::-1]
    wings = [wing for vehicle in reversed(declared) if (wing := vehicle.wing)[0] is vehicle]
    return [member for wing in wings for member in wing]


def _declaring(chase: ChaseState) -> list[Vehicle]:
    if not chase.formations:
        return chase.active
    return [vehicle for vehicle in chase.active if vehicle.wing[0] is vehicle]


def _by_speed(table: Table, vehicles: list[Vehicle]) -> list[Vehicle]:
    equals: dict[tuple[float, int], list[Vehicle]] = {}
    for vehicle in vehicles:
        sheet = vehicle.operator.stats.sheet
        equals.setdefault((sheet.basic_speed, sheet.dx), []).append(vehicle)
    return [vehicle for key in sorted(equals) for vehicle in _roll_off(table, equals[key], 0)]


def _roll_off(table: Table, tied: list[Vehicle], depth: int) -> list[Vehicle]:
    """Foes roll until no two tie. Each keeps its rolls, so that this is settled once."""
    if len(tied) == 1:
        return tied
    if depth == _MOST_TIES or len({vehicle.side for vehicle in tied}) == 1:
        return sorted(tied, key=lambda vehicle: vehicle.roll_off)
    by_roll: dict[int, list[Vehicle]] = {}
    for vehicle in tied:
        if len(vehicle.roll_off) <= depth:
            vehicle.roll_off += (table.roll(vehicle, "roll-off", THREE_DICE),)
        by_roll.setdefault(vehicle.roll_off[depth], []).append(vehicle)
    return [c for roll in sorted(by_roll) for c in _roll_off(table, by_roll[roll], depth + 1)]
