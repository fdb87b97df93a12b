"""Corrections to how vehicles stand to each other."""

from chase.core import limits
from chase.core.choice.corrections import (
    among,
    announce,
)
from chase.core.choice.options import Answer, Param
from chase.core.errors import IllegalAnswer
from chase.core.table.base import Table
from chase.rules.range_band.constants import BANDS, FACES, LOST
from chase.rules.range_band.corrections.base import correction, in_chase
from chase.rules.range_band.engagement import turn
from chase.rules.range_band.formations.membership import transfer
from chase.rules.range_band.formations.ranks import keep_together
from chase.rules.range_band.maneuvers.declare import usual_target
from chase.rules.range_band.maneuvers.legality import immobile
from chase.rules.range_band.state.chase import ChaseState
from chase.rules.range_band.state.outcome import leave
from chase.rules.range_band.state.vehicle import Vehicle


def _foe(chase: ChaseState, name: str) -> Param:
    return Param(name, "choice", "Every foe, if not given", choices=tuple(map(str, chase.active)))


def _foes_meant(chase: ChaseState, vehicle: Vehicle, name: str | None) -> list[Vehicle]:
    foes = [foe for foe in chase.foes(vehicle) if name in (None, foe.name)]
    if not foes:
        raise IllegalAnswer(f"{name} is not hostile to {vehicle}.")
    return foes


@correction(
    "set-range",
    "Set the band between a vehicle and its foes",
    lambda chase: (in_chase(chase), _foe(chase, "from"), among("to", (*BANDS, "lost"))),
)
def _set_range(table: Table, chase: ChaseState, answer: Answer) -> None:
    vehicle, band = chase.named(answer["vehicle"]), BANDS.get(answer["to"], LOST)
    for foe in _foes_meant(chase, vehicle, answer["from"]):
        chase.pair(vehicle, foe).place(band)
        keep_together(vehicle, foe)
    announce(table, f"sets the range of {vehicle} from {answer['from'] or 'its foes'} to {band}")


@correction(
    "set-edge",
    "Give a vehicle Advantage or Matched Speed over a foe, or make the two neutral",
    lambda chase: (
        in_chase(chase),
        Param("over", "choice", "Its target, if not given", choices=tuple(map(str, chase.active))),
        among("to", ("neutral", "advantage", "matched")),
    ),
)
def _set_edge(table: Table, chase: ChaseState, answer: Answer) -> None:
    vehicle, edge = chase.named(answer["vehicle"]), answer["to"]
    foes = _foes_meant(chase, vehicle, answer["over"])
    foe = foes[0] if answer["over"] else usual_target(vehicle)
    pair = chase.pair(vehicle, foe)
    if pair.band is LOST:
        raise IllegalAnswer(f"{vehicle} and {foe} are out of contact.")
    for other in foe.wing:
        for member in vehicle.wing:
            chase.pair(member, other).clear_advantage()
    if edge != "neutral":
        for member in vehicle.wing:
            member.aim_at(foe)
            if member.declaration:
                member.declaration.target = foe
        (pair.match if edge == "matched" else pair.gain)(vehicle)
        keep_together(vehicle, foe)
    announce(table, f"sets the edge of {vehicle} over {foe} to {edge}")


@correction(
    "set-facing",
    "Set the face that a vehicle shows, until it next declares",
    lambda chase: (in_chase(chase), among("to", FACES)),
)
def _set_facing(table: Table, chase: ChaseState, answer: Answer) -> None:
    vehicle = chase.named(answer["vehicle"])
    if answer["to"] not in vehicle.faces:
        raise IllegalAnswer(f"{vehicle} cannot turn its {answer['to']} to a foe here.")
    turn(vehicle, answer["to"])
    if vehicle.declaration:
        vehicle.declaration.facing = answer["to"]
    announce(table, f"turns {vehicle} to show its {vehicle.facing}")


@correction(
    "fastest-wins",
    "Only speed matters now: a faster quarry escapes, and a faster chaser picks the range",
    lambda chase: (among("range", BANDS, default="close"),),
)
def _fastest_wins(table: Table, chase: ChaseState, answer: Answer) -> None:
    announce(table, "rules that only speed matters now")
    speeds = {
        vehicle: max(
            mode.top_speed for mode in vehicle.stats.modes.values() if vehicle.can_use(mode)
        )
        * (not immobile(vehicle))
        for vehicle in chase.active
    }
    outrun = {c: [foe for foe in chase.foes(c) if speeds[foe] < speeds[c]] for c in speeds}
    gone = [c for c in speeds if c.evading and outrun[c] == chase.foes(c)]
    for vehicle in speeds:
        for foe in () if vehicle.evading else outrun[vehicle]:
            chase.pair(vehicle, foe).bring_to(min(BANDS[answer["range"]], chase.terrain.limit))
            keep_together(vehicle, foe)
    for vehicle in gone:
        leave(table, vehicle, "escaped", "outruns everyone and escapes")


@correction(
    "set-formation",
    "Put a vehicle in a formation, old or new, or take it out of one",
    lambda chase: (in_chase(chase), Param("to", "text", "The formation; none, if not given")),
)
def _set_formation(table: Table, chase: ChaseState, answer: Answer) -> None:
    vehicle, name = chase.named(answer["vehicle"]), (answer["to"] or "")[: limits.NAME_LENGTH]
    if any(other.declaration for other in chase.active):
        raise IllegalAnswer("Formations change before anyone declares: undo, or wait a round.")
    if name and (mate := chase.member_of(name)):
        if mate.side != vehicle.side:
            raise IllegalAnswer(f"{mate.home} is a formation of another side.")
        name = mate.home
    announce(table, f"puts {vehicle} in {name or 'no formation'}")
    if name != vehicle.formation or not name:
        transfer(table, vehicle, name)
    chase.refresh_roster()
