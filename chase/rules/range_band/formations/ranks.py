"""A formation's members all stand at one band from each foe, and share what their leader wins."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chase.rules.range_band.state.vehicle import Vehicle


def keep_together(vehicle: Vehicle, foe: Vehicle) -> None:
    """Carry how these two stand over to all who fly with either."""
    if vehicle.formation or foe.formation:
        _share_band(vehicle, foe)
        _share_advantage(vehicle, foe)


def _share_band(vehicle: Vehicle, foe: Vehicle) -> None:
    chase, wing = vehicle.chase, vehicle.wing
    band = chase.band(vehicle, foe)
    for other in foe.wing:
        for member in wing:
            if chase.band(member, other) is not band:
                chase.pair(member, other).place(band)


def _share_advantage(vehicle: Vehicle, foe: Vehicle) -> None:
    if foe.is_tailed_by(vehicle):
        matched = vehicle.pairs[foe].matched
        for member in vehicle.wing:
            if member is not vehicle and member.target is foe:
                pair = member.pairs[foe]
                pair.clear_advantage()
                (pair.match if matched else pair.gain)(member)


def close_ranks(vehicle: Vehicle) -> None:
    """Bring the rest of its formation to where it is."""
    # Any foe that none of them has met is at the usual band from all.
    met = {foe for member in vehicle.wing for foe in member.pairs if not foe.fate}
    for leader in sorted({foe.wing[0] for foe in met}, key=lambda foe: foe.index):
        _share_band(vehicle, leader)
    if vehicle.target:
        _share_advantage(vehicle, vehicle.target)


def opposite(vehicle: Vehicle, foe: Vehicle) -> Vehicle:
    """The one in a foe's formation that a vehicle is after, if any; or else that foe."""
    target = vehicle.target
    return target if foe.formation and target and target.formation == foe.formation else foe


def take_next_target(vehicle: Vehicle, fallen: Vehicle) -> None:
    """A formation whose target has just gone turns on the next in the target's formation."""
    foes = vehicle.chase.foes(vehicle)
    # The hits that finished it may have thrown it out of line first.
    formation = fallen.home if fallen.close_call else fallen.formation
    heir = next((foe for foe in foes if foe.formation == formation), None)
    if not (heir and heir.formation):
        return
    for member in vehicle.wing:
        if member.declaration and not member.declaration.maneuver.threat:
            member.aim_at(heir)
            member.declaration = replace(member.declaration, target=heir)
