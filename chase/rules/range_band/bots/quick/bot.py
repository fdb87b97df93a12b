"""The `quick` bot: a pilot's rules of thumb. It also makes the GM's routine decisions."""

from collections.abc import Callable, Sequence
from typing import Any

from chase.core.choice.question import Question
from chase.core.dice import Chance
from chase.core.memo import memoize
from chase.rules.range_band.bots.quick.declare import (
    choose_declaration,
    has_fp_to_spare,
    wants_out,
    worth,
)
from chase.rules.range_band.circumstances.bystanders import Help, PickHelp
from chase.rules.range_band.circumstances.roll import Veto
from chase.rules.range_band.combat.defense import Defend, Defense
from chase.rules.range_band.combat.to_hit import LOWEST_DECEPTIVE
from chase.rules.range_band.constants import CLOSE, LONG, LOST, SHORT, Band
from chase.rules.range_band.contest.victory import (
    MATCH,
    ChooseVictory,
    Consent,
    TakeFreeBand,
    VictoryOption,
)
from chase.rules.range_band.crew.actions import Act, Action
from chase.rules.range_band.crew.base import HOLD, URGENT, CrewAction
from chase.rules.range_band.crew.wounds import PickCasualty
from chase.rules.range_band.maneuvers.base import OFFER_PARTING
from chase.rules.range_band.maneuvers.declare import Declare
from chase.rules.range_band.maneuvers.embark import LAUNCH, LeaveCarrier
from chase.rules.range_band.maneuvers.hide import Emerge
from chase.rules.range_band.rolls.luck import KEEP, USE, UseLuck
from chase.rules.range_band.state.vehicle import CrewMember

_SURE_ENOUGH = 13
"""Any more than this to hit goes into a deceptive attack, unless it would land more shots."""
_WORTH_AMMUNITION = 8


def quick(question: Question[Any], chance: Chance) -> Any:
    if rule := _RULES_OF_THUMB.get(type(question)):
        return rule(question, chance)
    return question.rule_of_thumb()  # type: ignore[attr-defined]


def _act(question: Act, chance: Chance) -> Action:
    shots, actions = question.shots, question.actions
    if len(shots) > 1 or (shots and shots[0].weapon.shots is not None):
        shots = [
            shot
            for shot in shots
            if shot.weapon.shots is None
            or shot.weapon is shot.declaration.weapon
            or shot.number >= _WORTH_AMMUNITION
        ]
    if shots and actions:
        actions = [action for action in actions if action.can_be_urgent]
    action, value = best_action(question, actions) if actions else (HOLD.action, 0.0)
    if shots and value < URGENT:
        shot = max(shots, key=worth) if len(shots) > 1 else shots[0]
        if shot.number > _SURE_ENOUGH and not shot.weapon.missile:
            lands_them_all = LOWEST_DECEPTIVE + int((shot.rounds - 1) * shot.weapon.rcl)
            shot.deceptive = max(0, shot.number - max(_SURE_ENOUGH, lands_them_all)) // 2
        return shot
    return action.task(question.actor, question.member)


def best_action(question: Act, actions: Sequence[CrewAction]) -> tuple[CrewAction, float]:
    vehicle, member = question.actor, question.member
    worths = {action: action.worth(vehicle, member) for action in actions}
    best = max(worths, key=worths.__getitem__, default=None)
    return (best, worths[best]) if best and worths[best] > 0 else (HOLD.action, 0.0)


def _defend(question: Defend, chance: Chance) -> Defense:
    vehicle = question.actor
    high_g = vehicle.can_high_g and has_fp_to_spare(vehicle)
    dodge = Defense("dodge", high_g, question.countermeasures)
    if not question.missile or vehicle.stats.on_foot:
        return dodge
    ways = Defense("jam", countermeasures=dodge.countermeasures), dodge
    return max(ways, key=question.target_number)


def _claim(question: ChooseVictory, chance: Chance) -> VictoryOption:
    """The prizes come best first for a fighter. A runner wants distance, and a boarder none."""
    vehicle, choices = question.actor, question.choices
    if wants_out(vehicle):
        return max(choices, key=lambda choice: choice.shift)
    if vehicle.evading:
        return next(choice for choice in choices if choice.shift <= 0)
    band = vehicle.pairs[question.foe].band
    if band > _good_range(question):
        return min(choices, key=lambda choice: (choice.shift, not choice.regain))
    return next((choice for choice in choices if choice.edge == MATCH and choice.shift), choices[0])


def _good_range(question: ChooseVictory) -> int:
    """Closing further gains nothing, once speed is the larger penalty."""
    vehicle = question.actor
    if vehicle.goal == "capture":
        return CLOSE
    if not (vehicle.stats.weapons or vehicle.stats.batteries):
        return SHORT
    speed = max(vehicle.mode.speed_bonus, question.foe.mode.speed_bonus)
    return _farthest_free_band(speed, vehicle.chase.constants.band_penalties)


@memoize
def _farthest_free_band(speed: int, penalties: tuple[int, ...]) -> int:
    return sum(-penalty <= speed + 1 for penalty in penalties[1:])


def _consent(question: Consent, chance: Chance) -> str:
    vehicle = question.actor
    if question.offer == OFFER_PARTING or vehicle.evading:
        return "agree" if wants_out(vehicle) else "refuse"
    return "agree" if vehicle.pairs[question.foe].band > LONG else "refuse"


def _emerge(question: Emerge, chance: Chance) -> Band:
    return LOST if wants_out(question.actor) else SHORT


def _leave_carrier(question: LeaveCarrier, chance: Chance) -> str:
    return "stay" if wants_out(question.actor) or question.actor.hp <= 0 else LAUNCH.name


def _pick_casualty(question: PickCasualty, chance: Chance) -> CrewMember:
    able = question.vehicle.able_crew
    return able[int(chance() * len(able))]


def _pick_help(question: PickHelp, chance: Chance) -> Help:
    chase = question.chase
    if reserves := question.reserves:
        return Help("newcomer", reserves[0])
    if not chase.beacon and any(vehicle.plotted for vehicle in chase.active):
        return Help("beacon")
    return Help("tip", chase.active[int(chance() * len(chase.active))])


_RULES_OF_THUMB: dict[type, Callable[[Any, Chance], Any]] = {
    Declare: choose_declaration,
    Act: _act,
    Defend: _defend,
    ChooseVictory: _claim,
    TakeFreeBand: _claim,
    Consent: _consent,
    Emerge: _emerge,
    LeaveCarrier: _leave_carrier,
    UseLuck: lambda question, chance: USE if question.grave else KEEP,
    PickCasualty: _pick_casualty,
    PickHelp: _pick_help,
    Veto: lambda question, chance: "allow",
}
