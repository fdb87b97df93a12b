"""How the `quick` bot declares: shoot on 8 or more, Stunt Escape when tailed, else stunt."""

from collections.abc import Iterator

from chase.core.dice import Chance
from chase.core.memo import memoize
from chase.rules.range_band.combat.collisions import collision, is_suicidal
from chase.rules.range_band.combat.to_hit import Shot, each_shot
from chase.rules.range_band.constants import EXTREME, FRONT, LONG
from chase.rules.range_band.crew.actions import crews
from chase.rules.range_band.maneuvers.base import (
    EVADE,
    OFFER_BAND,
    OFFER_PARTING,
    PURSUE,
    Declaration,
    Maneuver,
)
from chase.rules.range_band.maneuvers.declare import (
    Declare,
    needs_luck,
    usual_details,
    usual_mode,
    usual_target,
)
from chase.rules.range_band.maneuvers.embark import BOARD, CHANGE_VEHICLE, DOCK, EJECT
from chase.rules.range_band.maneuvers.grab import GRAB
from chase.rules.range_band.maneuvers.hide import HIDE, nearest_seeker
from chase.rules.range_band.maneuvers.legality import barred, objection
from chase.rules.range_band.maneuvers.mobility import MOBILITY_ESCAPE, MOBILITY_PURSUIT
from chase.rules.range_band.maneuvers.move import (
    ATTACK,
    EMERGENCY_ACTION,
    MOVE,
    MOVE_AND_ATTACK,
    STOP,
)
from chase.rules.range_band.maneuvers.ram import FORCE, RAM
from chase.rules.range_band.maneuvers.standard import STANDARD_MANEUVERS
from chase.rules.range_band.maneuvers.stunt import (
    LEAST_RISK,
    MOST_RISK,
    STUNT,
    STUNT_ESCAPE,
    stunt_terms,
)
from chase.rules.range_band.rolls.success import TO_HIT, passing
from chase.rules.range_band.rulebook import Rulebook
from chase.rules.range_band.scenario.vehicle import NORMAL_MODE
from chase.rules.range_band.state.stats import Mode
from chase.rules.range_band.state.vehicle import ENGINE, Vehicle

WORTH_A_SHOT = 8
SAFE_CONTROL = 14
"""The lowest control roll that it will stunt down to."""


def choose_declaration(question: Declare, chance: Chance) -> Declaration:
    vehicle = question.actor
    usual, added = by_rule_of_thumb(vehicle), unfamiliar(vehicle.chase.rulebook)
    if added and not all(barred(vehicle, maneuver) for maneuver in added):
        # It has no rule of thumb for these, so it takes one only where trying them all favors it.
        from chase.rules.range_band.bots.smart.declare import favorite

        if (best := favorite(vehicle, usual.target)) and best.maneuver in added:
            return best
    return usual


@memoize
def unfamiliar(rulebook: Rulebook) -> list[Maneuver]:
    """The maneuvers of modules and of the house, for which no bot has an idea."""
    standard = {maneuver.name for maneuver in STANDARD_MANEUVERS}
    return [maneuver for name, maneuver in rulebook.maneuvers.items() if name not in standard]


def by_rule_of_thumb(vehicle: Vehicle) -> Declaration:
    """The first legal one of its candidates. Stop, which ends them all, always is."""
    for declaration in _candidates(vehicle, pick_target(vehicle)):
        if is_legal(vehicle, declaration):
            break
    return with_usual_equipment(vehicle, declaration)


def leaving(vehicle: Vehicle) -> Declaration | None:
    """How it gives up a vehicle that is done for, or finds one, if it should."""
    if not _may_leave(vehicle):
        return None
    ways = _ways_out(vehicle, pick_target(vehicle))
    return next((declaration for declaration in ways if is_legal(vehicle, declaration)), None)


def _may_leave(vehicle: Vehicle) -> bool:
    return bool(vehicle.hp <= 0 or vehicle.explodes_in or vehicle.faults or vehicle.stats.on_foot)


def is_legal(vehicle: Vehicle, declaration: Declaration) -> bool:
    return not (barred(vehicle, declaration.maneuver) or objection(vehicle, declaration))


def with_usual_equipment(vehicle: Vehicle, declaration: Declaration) -> Declaration:
    for feature in vehicle.features:
        if details := feature.rule_of_thumb(vehicle, declaration):
            declaration.details = declaration.details | details
    return declaration


def declaration_for(
    vehicle: Vehicle, maneuver: Maneuver, intent: str, target: Vehicle, mode: Mode
) -> Declaration:
    """A module may have put its own maneuver in the place of a standard one."""
    maneuver = vehicle.chase.rulebook.maneuvers[maneuver.name]
    return Declaration(maneuver, intent, target, mode, maneuver.usual_facing(vehicle, intent))


def plain_move(vehicle: Vehicle) -> Maneuver:
    """Move and Attack, unless there is nothing to attack with."""
    is_armed = vehicle.stats.mounted or any(member.stats.weapons for member in vehicle.crew)
    return MOVE_AND_ATTACK if is_armed else MOVE


def wants_out(vehicle: Vehicle) -> bool:
    return vehicle.goal == "escape"


def is_ace(vehicle: Vehicle) -> bool:
    pilot = vehicle.operator.stats
    return bool(pilot.traits) and any(map(pilot.masters, vehicle.stats.weapons))


def has_fp_to_spare(vehicle: Vehicle) -> bool:
    operator = vehicle.operator
    return operator.fatigue * 3 <= operator.stats.fp


def fastest_mode(vehicle: Vehicle, *, lasting: bool = False) -> Mode:
    modes = vehicle.stats.modes.values()
    usable = [mode for mode in modes if vehicle.can_use(mode) and not (lasting and mode.rounds)]
    return max(usable, key=lambda mode: mode.handling + mode.speed_bonus)


def worth(shot: Shot) -> float:
    """A rough measure of the harm to expect: the chance to hit, times what would get through."""
    effect, target = shot.hit().effect(3.5 * shot.weapon.damage.dice), shot.target
    harm = min(1, (effect.injury + effect.screened / 4 + 0.1) / target.stats.hp)
    return passing(TO_HIT, shot.number) * harm * (1.2 if target is shot.declaration.target else 1)


def pick_target(vehicle: Vehicle) -> Vehicle:
    """Keep Advantage; or else see to whoever is on its tail."""
    if len(vehicle.chase.foes(vehicle)) > 1 and not vehicle.has_advantage:
        tails = [foe for foe in vehicle.pairs if vehicle.is_tailed_by(foe)]
        if tails and vehicle.target not in tails:
            return min(tails, key=lambda foe: foe.index)
    return usual_target(vehicle)


def _candidates(vehicle: Vehicle, target: Vehicle) -> Iterator[Declaration]:
    mode = fastest_mode(vehicle) if len(vehicle.stats.modes) > 1 else vehicle.mode
    if _may_leave(vehicle):
        yield from _ways_out(vehicle, target)
    intents = (EVADE,) if wants_out(vehicle) else (PURSUE, EVADE)
    if vehicle.recovering:
        yield from (declaration_for(vehicle, EMERGENCY_ACTION, it, target, mode) for it in intents)
    elif vehicle.chase.obstacle:
        yield from (stunt for intent in intents for stunt in _stunt(vehicle, intent, target, mode))
    elif wants_out(vehicle):
        yield from _fleeing(vehicle, target, mode)
    else:
        yield from _fighting(vehicle, target, mode)
    yield from (declaration_for(vehicle, MOVE, intent, target, mode) for intent in intents)
    yield declaration_for(vehicle, STOP, "", target, usual_mode(vehicle))


def _fighting(vehicle: Vehicle, target: Vehicle, mode: Mode) -> Iterator[Declaration]:
    if mode.stalls and vehicle.is_tailed_by(target):
        yield from _stunt(vehicle, EVADE, target, mode)
        yield from _shooting(vehicle, MOVE_AND_ATTACK, EVADE, target)
        return
    if vehicle.goal == "capture":
        yield declaration_for(vehicle, GRAB, PURSUE, target, mode)
        if target.static or target.hp <= 0 or target.recovering:
            yield declaration_for(vehicle, BOARD, PURSUE, target, mode)
        yield declaration_for(vehicle, FORCE, PURSUE, target, mode)
    if is_ace(vehicle) and target.is_tailed_by(vehicle) and vehicle.pairs[target].matched:
        # With Matched Speed, an Ace shoots as well out of a stunt as out of anything.
        yield from _stunt(vehicle, PURSUE, target, vehicle.stats.modes[NORMAL_MODE])
    yield from _shooting(vehicle, MOVE_AND_ATTACK, PURSUE, target)
    if not (mode.stalls or target.evading):
        yield from _shooting(vehicle, ATTACK, PURSUE, target)
    if _wins_a_ram(vehicle, mode, target):
        yield declaration_for(vehicle, RAM, PURSUE, target, mode)
    if not vehicle.flies:
        yield declaration_for(vehicle, FORCE, PURSUE, target, mode)
    if MOBILITY_PURSUIT.has_scenery(vehicle, target):
        yield declaration_for(vehicle, MOBILITY_PURSUIT, PURSUE, target, mode)
    for stunt in _stunt(vehicle, PURSUE, target, mode):
        stunt.offer = OFFER_BAND if vehicle.chase.band(vehicle, target) > EXTREME else ""
        yield stunt
    yield declaration_for(vehicle, plain_move(vehicle), PURSUE, target, mode)


def _fleeing(vehicle: Vehicle, target: Vehicle, mode: Mode) -> Iterator[Declaration]:
    escape = declaration_for(vehicle, MOBILITY_ESCAPE, EVADE, target, mode)
    escape.lucky = needs_luck(vehicle, escape.maneuver, target)
    if escape.lucky or escape.maneuver.cuts_off(vehicle, target):
        yield escape
    if nearest_seeker(vehicle, target) > LONG and _chase_total(vehicle) >= _chase_total(target):
        yield declaration_for(vehicle, HIDE, EVADE, target, mode)
    stunts = list(_stunt(vehicle, EVADE, target, mode))
    if not (stunts and STUNT_ESCAPE.has_scenery(vehicle, target)):
        yield from _shooting(vehicle, MOVE_AND_ATTACK, EVADE, target, mode)
    for stunt in stunts:
        stunt.offer = OFFER_PARTING if wants_out(target) else ""
        yield stunt
    yield declaration_for(vehicle, plain_move(vehicle), EVADE, target, mode)


def _ways_out(vehicle: Vehicle, target: Vehicle) -> Iterator[Declaration]:
    """For a vehicle that is done for, or someone who has none."""
    stranded = ENGINE in vehicle.faults and len(vehicle.able_crew) == 1
    finished = bool(vehicle.explodes_in) or stranded
    wanted = (
        (CHANGE_VEHICLE, finished or vehicle.stats.on_foot),
        (DOCK, vehicle.hp <= 0),
        (EJECT, finished),
    )
    for maneuver, wants in wanted:
        if wants and not maneuver.barred(vehicle):
            declaration = declaration_for(vehicle, maneuver, EVADE, target, usual_mode(vehicle))
            declaration.details = usual_details(vehicle, maneuver, {})
            yield declaration
            if declaration.mode.stalls and not (vehicle.stopped or vehicle.explodes_in):
                yield declaration_for(vehicle, STOP, "", target, declaration.mode)


def _stunt(vehicle: Vehicle, intent: str, target: Vehicle, mode: Mode) -> Iterator[Declaration]:
    spare = sum(stunt_terms(vehicle, mode, 0).values()) - SAFE_CONTROL
    if spare >= LEAST_RISK:
        maneuver = STUNT if intent == PURSUE else STUNT_ESCAPE
        declaration = declaration_for(vehicle, maneuver, intent, target, mode)
        risk, high_g = min(spare - spare % 2, MOST_RISK), mode.high_g and has_fp_to_spare(vehicle)
        declaration.details = {"risk": risk, "high-g": high_g}
        if is_ace(vehicle) and not wants_out(vehicle):
            declaration.facing = FRONT
        yield declaration


def _shooting(
    vehicle: Vehicle, maneuver: Maneuver, intent: str, target: Vehicle, mode: Mode | None = None
) -> Iterator[Declaration]:
    """The maneuver, if it gives anyone aboard a shot that is worth taking."""
    mode = mode or vehicle.stats.modes[NORMAL_MODE]
    declaration = declaration_for(vehicle, maneuver, intent, target, mode)
    for member, weapons in crews(vehicle, declaration):
        for shot in each_shot(vehicle, declaration, member, weapons, vehicle.stats.locks_on):
            if shot.number >= WORTH_A_SHOT:
                yield declaration
                return


def _wins_a_ram(vehicle: Vehicle, mode: Mode, target: Vehicle) -> bool:
    if vehicle.goal == "capture" and target.stats.on_foot:
        return False
    if vehicle.stats.hp < 2 * target.stats.hp or is_suicidal(vehicle, mode, target):
        return False
    dealt, taken = collision(vehicle, mode, target)
    return dealt is not None and dealt.is_grave and not (taken and taken.is_grave)


def _chase_total(vehicle: Vehicle) -> int:
    return vehicle.skill + vehicle.mode.handling + vehicle.mode.speed_bonus
