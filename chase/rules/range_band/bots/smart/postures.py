"""What each of two sparring copies can do in an ordinary round, for looking ahead."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from chase.core.memo import memoize
from chase.rules.range_band.bots.quick.declare import (
    declaration_for,
    fastest_mode,
    is_legal,
    wants_out,
    with_usual_equipment,
)
from chase.rules.range_band.bots.smart.candidates import stunts
from chase.rules.range_band.bots.smart.evaluate_maneuver import Flown, flown, rolls_after
from chase.rules.range_band.bots.smart.evaluate_shot import broadside
from chase.rules.range_band.bots.smart.positions import (
    ADVANTAGED,
    MATCHED,
    Position,
    after_settling,
    in_contact,
    put,
)
from chase.rules.range_band.bots.smart.sparring import Choice, Matchup
from chase.rules.range_band.combat.to_hit import Shot
from chase.rules.range_band.contest.quick_contest import sets_range
from chase.rules.range_band.maneuvers.base import EVADE, PURSUE, Declaration
from chase.rules.range_band.maneuvers.declare import declare
from chase.rules.range_band.maneuvers.hide import HIDE
from chase.rules.range_band.maneuvers.legality import objection
from chase.rules.range_band.maneuvers.move import ATTACK, MOVE_AND_ATTACK
from chase.rules.range_band.odds.contest import contest_odds, margins, shifted
from chase.rules.range_band.odds.sandbox import NO_DICE
from chase.rules.range_band.odds.turn import chase_number
from chase.rules.range_band.scenario.vehicle import NORMAL_MODE
from chase.rules.range_band.state.vehicle import Vehicle

_RUNS_OUT = 0.7
"""The share of its worth at which a weapon counts, if it has only so many shots."""


class Posture(NamedTuple):
    harm: float
    chase_roll: int
    choice: Choice
    flown: Flown


@memoize
def postures(matchup: Matchup) -> dict[Position, list[Posture]]:
    """In each position, against the foe's Move and Attack. Its own comes first."""
    own, foe = matchup.spar()
    found: dict[Position, list[Posture]] = {}
    for position in in_contact(own.chase.terrain.limit):
        if position.edge == -MATCHED:  # That helps only the foe's shots.
            found[position] = found[Position(position.band, -ADVANTAGED)]
            continue
        put(own, foe, position)
        declare(NO_DICE, foe, with_usual_equipment(foe, _moving(foe, own)))
        found[position] = [_posture(matchup, own, it) for it in _declarations(own, foe)]
    return found


def contest(
    own: Vehicle, foe: Vehicle, mine: Posture, theirs: Posture
) -> tuple[Sequence[float], list[Position] | None]:
    """The chance of each of `MARGINS`, and where each leads if the maneuver decides that."""
    check = own.chase.contest
    if not (wants_out(own) or wants_out(foe)):  # Only a runner is likely to cut anyone off.
        return margins(check, mine.chase_roll, theirs.chase_roll), None
    take_up(own, foe, mine, theirs)
    rolls = rolls_after(own, foe, theirs.flown)(mine.flown)
    ends = after_settling(own, foe) if sets_range(own) else None
    return contest_odds(check, shifted(rolls)), ends


def take_up(own: Vehicle, foe: Vehicle, mine: Posture, theirs: Posture) -> None:
    declare(NO_DICE, own, mine.choice.at(foe))
    declare(NO_DICE, foe, theirs.choice.at(own))


def _moving(vehicle: Vehicle, foe: Vehicle) -> Declaration:
    mode = vehicle.stats.modes[NORMAL_MODE]
    pursuing = declaration_for(vehicle, MOVE_AND_ATTACK, PURSUE, foe, mode)
    if wants_out(vehicle) or objection(vehicle, pursuing):
        return declaration_for(vehicle, MOVE_AND_ATTACK, EVADE, foe, mode)
    return pursuing


def _declarations(vehicle: Vehicle, foe: Vehicle) -> list[Declaration]:
    moving = _moving(vehicle, foe)
    others = stunts(vehicle, moving.intent, foe, fastest_mode(vehicle, lasting=True))[:1]
    if wants_out(vehicle):
        others.append(declaration_for(vehicle, HIDE, EVADE, foe, moving.mode))
    elif not wants_out(foe):
        others.append(declaration_for(vehicle, ATTACK, moving.intent, foe, moving.mode))
    return [moving, *(other for other in others if is_legal(vehicle, other))]


def _posture(matchup: Matchup, vehicle: Vehicle, declaration: Declaration) -> Posture:
    choice = Choice.of(declaration)
    declare(NO_DICE, vehicle, with_usual_equipment(vehicle, declaration))
    harm = min(0.9, fsum([pick.value for pick in broadside(vehicle, _lasting_share)]))
    rolls = flown(matchup, choice, choice)
    return Posture(harm, chase_number(vehicle) + round(rolls.bonus), choice, rolls)


def _lasting_share(shot: Shot) -> float:
    return (_RUNS_OUT if shot.weapon.shots else 1) / shot.weapon.every
