"""One vehicle's part in a round, from the last declaration to the chase rolls."""

from chase.core.table.base import Table
from chase.rules.range_band.combat.injury import passes_ht
from chase.rules.range_band.contest.quick_contest import settle_static_advantage
from chase.rules.range_band.crew.actions import take_actions
from chase.rules.range_band.crew.wounds import can_act
from chase.rules.range_band.formations.ranks import take_next_target
from chase.rules.range_band.maneuvers.base import Declaration
from chase.rules.range_band.state.benefits import expire
from chase.rules.range_band.state.outcome import leave
from chase.rules.range_band.state.vehicle import DESTROYED, Vehicle


def begin_round(table: Table, vehicle: Vehicle, declaration: Declaration) -> bool:
    """What holds for everyone's turn. Return whether the maneuver's own part in that passed."""
    if vehicle.static:
        settle_static_advantage(table, vehicle)
    if not _can_perform(vehicle, declaration):
        return False
    return declaration.maneuver.prepare(table, vehicle, declaration)


def take_turn(table: Table, vehicle: Vehicle, declaration: Declaration) -> None:
    if declaration.target.fate:
        declaration = turn_from_fallen_target(vehicle, declaration)
    operator = vehicle.operator
    able = keep_going(table, vehicle)
    if gets_to_fly(table, vehicle, declaration, able=able):
        declaration.maneuver.perform(table, vehicle, declaration)
    if not vehicle.fate and vehicle.chase.contested:
        take_actions(table, vehicle, declaration, able and operator is vehicle.operator)
    end_turn(table, vehicle, able=able)


def turn_from_fallen_target(vehicle: Vehicle, declaration: Declaration) -> Declaration:
    if vehicle.formation:
        take_next_target(vehicle, declaration.target)
    return vehicle.declaration or declaration


def keep_going(table: Table, vehicle: Vehicle) -> bool:
    """Make the rolls that damage and fatigue call for. Return whether the operator can act."""
    if vehicle.hp <= 0 and not passes_ht(table, vehicle, "keep going"):  # R31
        leave(table, vehicle, "disabled", "collapses" if vehicle.stats.on_foot else "is disabled")
        return False
    operator = vehicle.operator
    return not (operator.wounds or operator.fatigue) or can_act(table, vehicle, operator)


def gets_to_fly(table: Table, vehicle: Vehicle, declaration: Declaration, *, able: bool) -> bool:
    """Make the rolls that the circumstances call for. Return whether its maneuver goes ahead."""
    for circumstance in vehicle.chase.circumstances:
        if not vehicle.fate:
            circumstance.before_maneuver(table, vehicle)
    return able and not vehicle.fate and _can_perform(vehicle, declaration)


def end_turn(table: Table, vehicle: Vehicle, *, able: bool) -> None:
    chase, vehicle.acted = vehicle.chase, True
    if vehicle.benefits:
        expire(vehicle)
    for circumstance in chase.circumstances:
        if not vehicle.fate:
            circumstance.after_attacks(table, vehicle, able=able)
    if 0 < vehicle.explodes_in <= chase.round and not (vehicle.fate or vehicle.next_hull):
        leave(table, vehicle, DESTROYED, "explodes")


def _can_perform(vehicle: Vehicle, declaration: Declaration) -> bool:
    """One that only counts as static has no way on for a moving maneuver."""
    return declaration.maneuver.static or not vehicle.static
