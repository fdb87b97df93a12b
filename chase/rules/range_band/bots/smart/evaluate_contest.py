"""What the coming contest with one foe is worth."""

from math import fsum
from operator import mul

from chase.core.memo import memoize
from chase.rules.range_band.bots.smart.positions import (
    Conduct,
    Position,
    after_free_band,
    after_losses,
    after_settling,
    after_wins,
    position_of,
)
from chase.rules.range_band.bots.smart.rivalry import Rivalry, values
from chase.rules.range_band.contest.quick_contest import sets_range
from chase.rules.range_band.odds.contest import ChaseRolls, margins
from chase.rules.range_band.state.vehicle import Vehicle


def expected(rivalry: Rivalry, own: Vehicle, foe: Vehicle, rolls: list[ChaseRolls]) -> float:
    """Of the position that a contest between two copies will leave."""
    check, start, total = own.chase.contest, position_of(own, foe), 0.0
    settled = sets_range(foe) and [values(rivalry)[it] for it in after_settling(foe, own)[::-1]]
    for chance, numbers, static, _ in rolls:
        worths = settled or _by_margin(rivalry, start, foe.evading, static)
        total += chance * fsum(map(mul, margins(check, *numbers), worths))
    return total


@memoize
def _by_margin(
    rivalry: Rivalry, start: Position, foe_evades: bool, static: tuple[bool, bool]
) -> list[float]:
    """The winner takes the best on offer, and then a mover the free band."""
    setting, worths = rivalry.matchup.setting, values(rivalry)
    own = Conduct(rivalry.hunts, rivalry.evading, *static)
    foe = Conduct(rivalry.hunted, foe_evades, own.foe_is_static, own.static)

    def value(position: Position) -> float:
        if own.static == foe.static:
            return worths[position]
        if foe.static:
            return max([worths[end] for end in after_free_band(setting, own, position)])
        ends = after_free_band(setting, foe, position.reversed())
        return min([worths[end.reversed()] for end in ends])

    losses = [min(map(value, ends)) for ends in after_losses(setting, foe, start)]
    wins = [max(map(value, ends)) for ends in after_wins(setting, own, start)]
    return [*reversed(losses), value(start), *wins]
