"""What each position is worth to one vehicle against one foe, over the rounds to come.

The two are set in every position in turn, to see what each could do from there. A few sweeps
then carry those gains back through the odds of the contest, the foe always taking what
hurts most.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from chase.core.memo import memoize
from chase.rules.range_band.bots.quick.declare import wants_out
from chase.rules.range_band.bots.smart.positions import (
    PARTED,
    Conduct,
    Position,
    after_losses,
    after_wins,
    put,
)
from chase.rules.range_band.bots.smart.postures import contest, postures, take_up
from chase.rules.range_band.bots.smart.sparring import Matchup
from chase.rules.range_band.constants import Band
from chase.rules.range_band.state.vehicle import Vehicle

PATIENCE = 0.88
"""What a gain is worth if it comes a round later."""
_SWEEPS = 4
_WORTH_A_ROUND = 0.03
"""The foe is taken to shoot if that does this much more harm, and otherwise to stunt."""
_BOLDNESS = 1.05
"""It is here to fight, so an even fight is worth having."""
_LEAST_STAKE, _MOST_STAKE, _NEGLIGIBLE = 0.5, 12, 0.01
_RUNNER_STAKE, _LEAST_STAKE_TO_A_RUNNER = 2.5, 0.15


class Prospect(NamedTuple):
    gain: float
    loss: float


@dataclass(slots=True)
class Outlook:
    stake: float
    """What putting the foe out is worth, if losing its own vehicle costs 1."""
    prospects: dict[Position, Prospect]
    limit: Band
    """The farthest band in `prospects`."""


class _Turn(NamedTuple):
    """A round in one position, flown in one way."""

    dealt: float
    taken: float
    margins: Sequence[float]
    ends: list[Position] | None
    """Where each margin leads, if the maneuver decides that."""


class _Node(NamedTuple):
    turns: list[_Turn]
    losses: list[list[Position]]
    wins: list[list[Position]]


@memoize
def outlook(matchup: Matchup) -> Outlook:
    """`matchup` should be a lasting one."""
    own, other = matchup.spar()
    nodes = {position: _node(matchup, own, other, position) for position in postures(matchup)}
    stake = _stake(own, other, [max(node.turns, key=_dealt) for node in nodes.values()])
    runs, chases = wants_out(own), wants_out(other) and not wants_out(own)
    parted = Prospect(1.0 * runs, stake * chases)
    prospects = dict.fromkeys(nodes, Prospect(0, 0)) | {PARTED: parted}
    net = {position: gain - loss for position, (gain, loss) in prospects.items()}
    for _ in range(_SWEEPS):
        for position, node in reversed(nodes.items()) if runs or chases else nodes.items():
            best = prospects[position] = _improved(position, node, stake, prospects, net)
            net[position] = best.gain - best.loss
    return Outlook(stake, prospects, own.chase.terrain.limit)


def _node(matchup: Matchup, own: Vehicle, other: Vehicle, position: Position) -> _Node:
    put(own, other, position)
    mine, theirs = postures(matchup)[position], postures(matchup.reversed())[position.reversed()]
    take_up(own, other, mine[0], theirs[0])
    losses = after_losses(matchup.setting, Conduct.of(other, own), position)
    wins = after_wins(matchup.setting, Conduct.of(own, other), position)
    shooting = max(theirs, key=lambda posture: posture.harm)
    flying = max(theirs, key=lambda posture: posture.chase_roll)
    reply = shooting if shooting.harm > flying.harm + _WORTH_A_ROUND else flying
    turns = [_Turn(way.harm, reply.harm, *contest(own, other, way, reply)) for way in mine]
    return _Node(turns, losses, wins)


def _dealt(turn: _Turn) -> float:
    return turn.dealt


def _stake(own: Vehicle, other: Vehicle, turns: list[_Turn]) -> float:
    """The more dangerous a foe is and the harder to hurt, the more it is worth."""
    dealt, taken = fsum(turn.dealt for turn in turns), fsum(turn.taken for turn in turns)
    if wants_out(own):  # It will not stay to finish a foe that takes long to put out.
        return max(_LEAST_STAKE_TO_A_RUNNER, dealt / len(turns))
    if wants_out(other):
        return _RUNNER_STAKE
    menace: float = ((taken + _NEGLIGIBLE) / (dealt + _NEGLIGIBLE)) ** 0.75
    return _BOLDNESS * min(_MOST_STAKE, max(_LEAST_STAKE, menace))


def _improved(
    position: Position,
    node: _Node,
    stake: float,
    prospects: dict[Position, Prospect],
    net: dict[Position, float],
) -> Prospect:
    worth = net.__getitem__
    ends = [min(choices, key=worth) for choices in reversed(node.losses)]
    ends += [position, *[max(choices, key=worth) for choices in node.wins]]
    options = []
    for dealt, taken, chances, settled in node.turns:
        goes_on = PATIENCE * (1 - dealt) * (1 - taken)
        gain, loss, stays = dealt * stake, taken, 0.0
        for end, chance in zip(settled or ends, chances, strict=True):
            if end == position:
                stays += goes_on * chance
            else:
                gain += goes_on * chance * prospects[end].gain
                loss += goes_on * chance * prospects[end].loss
        options.append(Prospect(gain / (1 - stays), loss / (1 - stays)))
    return max(options, key=lambda option: option.gain - option.loss)
