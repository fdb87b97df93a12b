"""What each way of standing to one foe is worth, given who of the two is after whom."""

from typing import NamedTuple

from chase.core.memo import memoize
from chase.rules.range_band.bots.quick.declare import wants_out
from chase.rules.range_band.bots.smart.position_values import PATIENCE, outlook
from chase.rules.range_band.bots.smart.positions import PARTED, Position, in_contact
from chase.rules.range_band.bots.smart.sparring import Matchup
from chase.rules.range_band.bots.smart.vehicle_value import fitness
from chase.rules.range_band.constants import LOST, REMOTE, Band
from chase.rules.range_band.state.vehicle import Vehicle

_IF_IT_TURNS = 0.5
"""How much it counts that either of a pair might yet make the other its target."""
_PER_BAND = 0.02


class Rivalry(NamedTuple):
    matchup: Matchup
    hunts: bool
    hunted: bool
    evading: bool

    @classmethod
    def of(cls, matchup: Matchup, own: Vehicle, foe: Vehicle) -> "Rivalry":
        return cls(_in_outline(matchup), own.target is foe, foe.target is own, own.evading)


@memoize
def _in_outline(matchup: Matchup) -> Matchup:
    """Only what lasts, but for the terrain of the moment and whether the foe is crippled."""
    setting, ground, own, foe = matchup
    foe = foe.lasting()._replace(crippled=foe.crippled)
    return Matchup(setting._replace(circumstances=()), ground, own.lasting(), foe)


def left_alone(matchup: Matchup, band: Band) -> float:
    """For a round in which neither is after the other."""
    apart = Rivalry(_in_outline(matchup), hunts=False, hunted=False, evading=False)
    return PATIENCE * values(apart)[Position(band)]


@memoize
def values(rivalry: Rivalry) -> dict[Position, float]:
    matchup, hunts, hunted, evading = rivalry
    (own, foe), ahead = matchup.spar(), outlook(matchup.lasting())
    runs, flees, left = wants_out(own), wants_out(foe), fitness(foe)
    gains = 1 if runs else left * (1 if hunts else _IF_IT_TURNS)
    losses = min(1.0, 2 * left) * (1 if hunted or flees else _IF_IT_TURNS)
    limit = min(own.chase.terrain.limit, ahead.limit)

    def value(position: Position) -> float:
        band = position.band
        if band is LOST and evading and not runs:
            return -1 / PATIENCE  # It would fly clean out of the fight.
        # A runner that is outflown still gains by distance, for when its luck turns.
        distance = _PER_BAND * band * (1 if runs else -(band > limit))
        if limit < band < LOST or (band is LOST and not (runs or flees)):
            position = Position(limit, position.edge)
        gain, loss = ahead.prospects[position]
        return gains * gain - losses * loss + distance

    return {position: value(position) for position in (*in_contact(REMOTE), PARTED)}
