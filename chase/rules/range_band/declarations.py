"""The stage of a round in which everyone declares."""

from dataclasses import replace

from chase.core.table.base import Table
from chase.rules.range_band.formations.membership import drop_out
from chase.rules.range_band.maneuvers.base import Declaration
from chase.rules.range_band.maneuvers.declare import (
    Declare,
    declare,
    take_back,
    usual_details,
    usual_mode,
)
from chase.rules.range_band.maneuvers.follow import chance_to_follow
from chase.rules.range_band.maneuvers.legality import barred, immobile, objection
from chase.rules.range_band.maneuvers.order import declaration_order
from chase.rules.range_band.state.chase import ChaseState
from chase.rules.range_band.state.vehicle import Vehicle

_Sealed = dict[Vehicle, Declaration]


def declare_all(table: Table, chase: ChaseState) -> list[Vehicle]:
    """Have everyone declare who has not yet, and return the order of declaration."""
    # Until the first vehicle has declared, a correction can still change the order.
    table.step()
    order = declaration_order(table, chase)
    secret = chase.scenario.house_rules.secret_declarations
    sealed = _ask_in_secret(table, chase, order) if secret else None
    if chase.formations:
        order = [member for leader in order for member in leader.wing]
    _fix_order(chase, order)
    for vehicle in order:
        if vehicle is not order[0] and not sealed:
            table.step()
        _declare_for(table, vehicle, sealed)
        if chase.declaration_order is None:
            # The GM has just added a vehicle, which declares last.
            order += [other for other in chase.active if other not in order]
    for vehicle in order:
        if vehicle.declaration and vehicle.declaration.maneuver.scenery and vehicle.evading:
            _offer_to_follow(table, order, secret=secret)
            break
    chase.declaring = ()
    return order


def _fix_order(chase: ChaseState, order: list[Vehicle]) -> None:
    """The odds go on from part of the way through, when a declaration may have cost Advantage."""
    if chase.declaring:
        places = {index: place for place, index in enumerate(chase.declaring)}
        order.sort(key=lambda vehicle: places.get(vehicle.index, len(places)))
    chase.declaring = tuple([vehicle.index for vehicle in order])


def _ask_in_secret(table: Table, chase: ChaseState, order: list[Vehicle]) -> _Sealed:
    """Nothing of the answers is put on the vehicles, where a board, odds or a bot would see it."""
    sealed = {}
    for vehicle in order:
        if vehicle is not order[0]:
            table.step()
        if not (vehicle.fate or vehicle.declaration) and chase.contested:
            sealed[vehicle] = table.ask(Declare(vehicle))
    return sealed


def _declare_for(table: Table, vehicle: Vehicle, sealed: _Sealed | None) -> None:
    """It does as its leader does, or else drops out and declares for itself."""
    while not (vehicle.fate or vehicle.declaration) and vehicle.chase.contested:
        leader = vehicle.wing[0] if vehicle.formation else vehicle
        if leader.declaration:
            _fall_in(table, vehicle, leader, leader.declaration)
            continue
        chosen = sealed.pop(leader, None) if sealed else None
        if not (chosen and _is_legal(leader, chosen)):
            chosen = table.ask(Declare(leader))
        if leader.formation and (immobile(leader) or not chosen.maneuver.flown_together):
            drop_out(table, leader)
        declare(table, leader, chosen)


def _is_legal(vehicle: Vehicle, declaration: Declaration) -> bool:
    if declaration.target.fate or barred(vehicle, declaration.maneuver):
        return False
    return not objection(vehicle, declaration)


def _fall_in(table: Table, vehicle: Vehicle, leader: Vehicle, led: Declaration) -> None:
    """It takes the leader's mode if it has one of that name, and sets its own equipment."""
    maneuver, mode = led.maneuver, vehicle.stats.modes.get(led.mode.name)
    if mode is None or not vehicle.can_use(mode):
        mode = usual_mode(vehicle)
    if maneuver.scenery in leader.granted:
        vehicle.granted += (maneuver.scenery,)
    own = replace(led, mode=mode, weapon=None, lucky=False)
    if own.facing not in vehicle.faces:
        own.facing = maneuver.usual_facing(vehicle, led.intent)
    settings = dict(led.details)
    for feature in vehicle.features:
        settings = feature.rule_of_thumb(vehicle, own) | settings
    own.details = usual_details(vehicle, maneuver, settings)
    if _is_legal(vehicle, own) and (maneuver.static or not immobile(vehicle)):
        declare(table, vehicle, own)
    else:
        drop_out(table, vehicle)


def _offer_to_follow(table: Table, order: list[Vehicle], *, secret: bool) -> None:
    """R10. One that declared after its quarry, and in the open, has had its chance."""
    places = {vehicle: place for place, vehicle in enumerate(order)}
    for chaser in order:
        quarry = chaser.target
        if not (quarry and quarry.evading and (secret or places.get(quarry, 0) > places[chaser])):
            continue
        table.step()
        wing = chaser.wing
        if chaser.fate or wing[0] is not chaser or not (question := chance_to_follow(chaser)):
            continue
        if (chosen := table.ask(question)) != chaser.declaration:
            table.tell("follow", chaser, "{actor} changes course to follow {foe}", foe=quarry)
            for member in wing:
                if member.declaration:
                    take_back(member)
            declare(table, chaser, chosen)
            for member in wing:
                _declare_for(table, member, None)
