"""A round: everyone declares, acts in the reverse order, and then makes chase rolls."""

from chase.core.table.base import Table
from chase.rules.range_band.circumstances.roll import happen, roll_circumstances
from chase.rules.range_band.contest.quick_contest import run_contests
from chase.rules.range_band.declarations import declare_all
from chase.rules.range_band.formations.membership import form_up
from chase.rules.range_band.maneuvers.base import PURSUE, Declaration
from chase.rules.range_band.maneuvers.declare import declare, usual_mode, usual_target
from chase.rules.range_band.maneuvers.embark import LAUNCH, launches, move_into
from chase.rules.range_band.maneuvers.order import action_order
from chase.rules.range_band.state.chase import ChaseState
from chase.rules.range_band.state.outcome import join, verdict
from chase.rules.range_band.state.vehicle import WAITING
from chase.rules.range_band.terrain.changes import update_terrain
from chase.rules.range_band.turn import begin_round, take_turn


def play_round(table: Table, chase: ChaseState) -> None:
    if chase.sidelined:
        _bring_in_newcomers(table, chase)
    if chase.coming:
        events, chase.coming = chase.coming, ()
        for event in events:
            happen(table, chase, chase.rulebook.circumstances[event])
    if chase.scenario.events and chase.round > 1:
        roll_circumstances(table, chase)
    if chase.formations:
        form_up(table, chase)
    order = action_order(declare_all(table, chase))
    for vehicle in order:
        if vehicle.declaration and not vehicle.fate and chase.contested:
            begin_round(table, vehicle, vehicle.declaration)
    for vehicle in order:
        table.step()
        if vehicle.declaration and not vehicle.fate and chase.contested:
            take_turn(table, vehicle, vehicle.declaration)
    if chase.contested:
        run_contests(table, chase, order)
    chase.result = verdict(chase)
    if not chase.result:
        _tidy_up(table, chase)


def _bring_in_newcomers(table: Table, chase: ChaseState) -> None:
    for vehicle in chase.sidelined:
        table.step()
        if vehicle.fate == WAITING and vehicle.entry.sheet.joins == chase.round:
            join(table, vehicle)
        elif vehicle.carrier and chase.contested and launches(table, vehicle, vehicle.carrier):
            declare(
                table,
                vehicle,
                Declaration(LAUNCH, PURSUE, usual_target(vehicle), usual_mode(vehicle)),
            )


def _tidy_up(table: Table, chase: ChaseState) -> None:
    """Screens refill (R18), and all that lasts a round is over."""
    for vehicle in chase.active + chase.sidelined:
        if vehicle.next_hull:
            move_into(vehicle, vehicle.next_hull)
        if vehicle.modifiers:
            vehicle.modifiers = tuple(m for m in vehicle.modifiers if m.last_round != chase.round)
        vehicle.recovering = vehicle.close_call
        vehicle.granted, vehicle.promised = vehicle.promised, ()
        vehicle.rest()
    chase.circumstances, chase.obstacle = (), None
    if chase.tight_rounds:
        chase.tight_rounds -= 1
        update_terrain(table, chase)
    chase.round += 1
