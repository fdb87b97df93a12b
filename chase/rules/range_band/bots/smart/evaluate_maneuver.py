"""What a maneuver's own rolls are worth. They are run to find that out, whatever it is."""

from collections.abc import Callable
from typing import NamedTuple

from chase.core.memo import memoize
from chase.rules.range_band.bots.smart.sparring import Choice, Matchup, Outline
from chase.rules.range_band.bots.smart.vehicle_value import CLOSE_CALL, fitness
from chase.rules.range_band.circumstances.opportunities import Opportunity
from chase.rules.range_band.constants import FRONT
from chase.rules.range_band.maneuvers.declare import declare
from chase.rules.range_band.maneuvers.move import MOVE, STOP
from chase.rules.range_band.odds.contest import ChaseRolls, chase_rolls
from chase.rules.range_band.odds.crew import crew_odds
from chase.rules.range_band.odds.damage import WEAR
from chase.rules.range_band.odds.sandbox import NO_DICE, default_policy
from chase.rules.range_band.odds.snapshot import Changes, Mark, apply, without
from chase.rules.range_band.odds.turn import chase_number, flights, shares
from chase.rules.range_band.state.vehicle import LOSSES, Vehicle

_SUICIDE = 10
"""No foe is worth ramming to its own death (R28)."""
_OF_NO_CONTEST = WEAR | {"faults", "dead_guns", "explodes_in", "out"}


class Flown(NamedTuple):
    success: float
    wreck: float
    """The chance that it is out of the chase, and its target is not."""
    takes: float
    """That its target is out, and it flies on."""
    trades: float
    """That both are out, and it is whole, as after boarding."""
    close_call: float
    hurt: float
    """The worth that it can expect to lose to damage, and to a collision that ends both."""
    harm: float
    """The same for its target, short of being put out."""
    bonus: float
    """What it can expect to add to its chase roll."""
    begun: dict[Changes, float]
    ways: dict[Changes, float]
    """How it may come to the contest."""
    shifts: dict[int, float]
    """What each of those adds to its chase roll."""


def flown(matchup: Matchup, choice: Choice, reply: Choice) -> Flown:
    """Unless the maneuver touches its target, what that is and does makes no difference."""
    setting, ground, own, foe = matchup
    if setting.circumstances:
        hazards = tuple([it for it in setting.circumstances if not isinstance(it, Opportunity)])
        setting = setting._replace(circumstances=hazards)
    maneuver = choice.maneuver
    own = _in_flight(own, own.crippled and bool(maneuver.hazard or maneuver.threat))
    if maneuver.threat:
        course = STOP if reply.maneuver.static else MOVE
        reply = reply._replace(maneuver=course, details=(), lucky=False)
        return _flown(Matchup(setting, ground, own, _in_flight(foe, foe.crippled)), choice, reply)
    return _flown(Matchup(setting, ground, own, own), choice._replace(facing=FRONT), None)


@memoize
def _in_flight(outline: Outline, crippled: bool) -> Outline:
    """Without what bears on no maneuver's rolls."""
    return Outline(
        outline.entry,
        outline.stats,
        outline.goal,
        outline.operator,
        outline.out,
        outline.faults,
        modifiers=outline.modifiers,
        crippled=crippled,
        recovering=outline.recovering,
    )


@memoize
def _flown(matchup: Matchup, choice: Choice, reply: Choice | None) -> Flown:
    own, foe = matchup.spar()
    own.hp = max(own.hp, 1)  # The roll to keep going is no maneuver's doing.
    if reply:
        declare(NO_DICE, foe, reply.at(own))
    declaration = choice.at(foe)
    declare(NO_DICE, own, declaration)
    mark, usual = Mark(own.chase), chase_number(own)
    found = flights(mark, own, declaration, default_policy)
    whole, foe_whole = fitness(own), fitness(foe)
    close_call = hurt = harm = bonus = trades = 0.0
    for flight, chance in found.chances.items():
        apply(own, flight.own)
        apply(foe, flight.target)
        if not flight.fate:
            close_call += chance * own.close_call
            hurt += chance * (whole - fitness(own))
            bonus += chance * (chase_number(own) - usual)
        elif flight.target_fate:
            trades += chance * (flight.fate not in LOSSES)
            hurt += chance * (flight.fate in LOSSES) * _SUICIDE
        if not flight.target_fate:
            harm += chance * (foe_whole - fitness(foe) + CLOSE_CALL * foe.close_call)
        mark.rewind(own, foe)
    ways = shares((without(changes, _OF_NO_CONTEST), p) for changes, p in found.flying_on().items())
    shifts = []
    for changes, chance in ways.items():
        apply(own, changes)
        shifts.append((chase_number(own) - usual, chance))
        mark.rewind(own)
    swerves = 1 - crew_odds(mark, own, found, default_policy).stays if own.chase.obstacle else 0
    return Flown(
        found.of(lambda flight: flight.came_off),
        min(1.0, found.of(lambda flight: flight.fate and not flight.target_fate) + swerves),
        found.of(lambda flight: flight.target_fate and not flight.fate),
        trades,
        close_call + 2 * swerves,
        hurt,
        harm,
        bonus,
        shares((it.begun, p) for it, p in found.chances.items() if it.begun is not None),
        ways,
        shares(shifts),
    )


RollsAfter = Callable[[Flown], list[ChaseRolls]]


def rolls_after(own: Vehicle, foe: Vehicle, theirs: Flown) -> RollsAfter:
    """The ways that two copies may come to their contest, by how the first flies its maneuver."""
    if _may_cut_off(own, foe) or _may_cut_off(foe, own):
        mark, ways = Mark(own.chase), theirs.ways or {(): 1.0}
        return lambda ours: chase_rolls(mark, own, foe, {own: ours.ways, foe: ways})
    first, second, static = chase_number(own), chase_number(foe), (own.static, foe.static)
    return lambda ours: [
        ChaseRolls(chance * share, (first + a, second + b), static)
        for a, chance in ours.shifts.items()
        for b, share in (theirs.shifts or {0: 1.0}).items()
    ]


def _may_cut_off(vehicle: Vehicle, chaser: Vehicle) -> bool:
    """It takes a way out that the other may be unable to follow."""
    assert vehicle.declaration
    maneuver = vehicle.declaration.maneuver
    is_chased = vehicle.evading and chaser.target is vehicle and not chaser.evading
    return is_chased and bool(maneuver.scenery) and maneuver.has_scenery(vehicle, chaser)
