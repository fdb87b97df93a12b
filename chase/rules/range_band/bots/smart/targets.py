"""Which foes matter to a decision."""

from heapq import nsmallest

from chase.rules.range_band.bots.quick.declare import pick_target, wants_out
from chase.rules.range_band.bots.smart.vehicle_value import fitness
from chase.rules.range_band.state.vehicle import Vehicle

_MOST_TARGETS, _MOST_THREATS = 2, 3
_A_CROWD = 8


def _in_view(vehicle: Vehicle) -> list[Vehicle]:
    """In a crowd, it heeds only the foes that it is engaged with, and a few of its own besides."""
    foes = vehicle.chase.foes(vehicle)
    if len(foes) <= _A_CROWD:
        return foes
    engaged = vehicle.seekers(vehicle.target)
    places = range(vehicle.index, vehicle.index + _MOST_TARGETS)
    return list(dict.fromkeys([*engaged, *(foes[place % len(foes)] for place in places)]))


def threats(vehicle: Vehicle) -> list[Vehicle]:
    """The most pressing of the foes that are after it, or are likely to be."""
    foes = _in_view(vehicle)
    chasers = [it for it in foes if (it.target if it.declaration else pick_target(it)) is vehicle]
    if len(chasers) <= _MOST_THREATS:
        return chasers
    return nsmallest(
        _MOST_THREATS,
        chasers,
        key=lambda foe: (
            not vehicle.is_tailed_by(foe),
            vehicle.chase.band(vehicle, foe),
            foe.index,
        ),
    )


def targets(vehicle: Vehicle, threatening: list[Vehicle]) -> list[Vehicle]:
    """A short list, so that a decision costs much the same in any size of fight."""
    chase = vehicle.chase
    foes = _in_view(vehicle)
    if len(foes) == 1:
        return foes

    def promise(foe: Vehicle) -> tuple[bool, bool, float, int]:
        ease = chase.band(vehicle, foe) / 4 + fitness(foe) - (foe in threatening) / 5
        # Each starts from another foe, so that a wing does not all go for one.
        turn = (foe.index - vehicle.index) % len(chase.vehicles)
        return foe is not vehicle.target, not wants_out(foe), ease, turn

    ranked = sorted(foes, key=promise)
    kinds = {foe.entry: foe for foe in reversed(ranked)}
    unlike = [foe for foe in ranked[_MOST_TARGETS:] if kinds[foe.entry] is foe]
    return ranked[:_MOST_TARGETS] + unlike[:1]
