"""The `smart` bot's answer to each kind of question, with its reason."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from chase.core.choice.question import Question
from chase.core.ruleset import Advice
from chase.rules.range_band.bots.quick.bot import best_action
from chase.rules.range_band.bots.quick.declare import wants_out
from chase.rules.range_band.bots.smart.declare import choose_declaration
from chase.rules.range_band.bots.smart.evaluate_shot import best_shot
from chase.rules.range_band.bots.smart.explain import why_shot, why_task
from chase.rules.range_band.bots.smart.position_values import outlook
from chase.rules.range_band.bots.smart.positions import Conduct, after_taking, position_of
from chase.rules.range_band.bots.smart.rivalry import Rivalry, values
from chase.rules.range_band.bots.smart.sparring import Matchup, Outline, ground_of
from chase.rules.range_band.bots.smart.vehicle_value import high_g_cost
from chase.rules.range_band.combat.defense import Defend, Defense
from chase.rules.range_band.combat.to_hit import Shot
from chase.rules.range_band.constants import LOST
from chase.rules.range_band.contest.victory import (
    ChooseVictory,
    Consent,
    TakeFreeBand,
    VictoryOption,
)
from chase.rules.range_band.crew.actions import Act, Action, shot_objection
from chase.rules.range_band.crew.base import HOLD, URGENT
from chase.rules.range_band.maneuvers.base import OFFER_PARTING
from chase.rules.range_band.maneuvers.declare import Declare
from chase.rules.range_band.maneuvers.embark import LAUNCH, LeaveCarrier
from chase.rules.range_band.maneuvers.hide import Emerge
from chase.rules.range_band.odds.defense import defense_chance, defenses
from chase.rules.range_band.odds.sandbox import default_policy
from chase.rules.range_band.odds.snapshot import shallow_copy
from chase.rules.range_band.rolls.luck import KEEP, USE, UseLuck
from chase.rules.range_band.state.vehicle import Vehicle

_A_HIT, _A_DECOY = 0.45, 0.02
"""What is at stake in a defense, and what one of a few decoys is worth."""


def advise(question: Question[Any]) -> Advice[Any]:
    if adviser := _ADVISERS.get(type(question)):
        return adviser(question)
    return Advice(default_policy(question), "It is the usual choice.")


def _stakes(vehicle: Vehicle) -> Callable[[Shot], float]:
    """What harm to each foe is worth."""
    ground, known = ground_of(vehicle.chase), dict[Vehicle, float]()
    own = Outline.of(vehicle, ground).lasting()

    def stake(shot: Shot) -> float:
        if (foe := shot.target) not in known:
            matchup = Matchup(ground, ground, own, Outline.of(foe, ground).lasting())
            known[foe] = outlook(matchup).stake
        return known[foe]

    return stake


def _act(question: Act) -> Advice[Action]:
    vehicle = question.actor
    usual, value = best_action(question, question.actions)
    if value >= URGENT:
        return Advice(usual.task(vehicle, question.member), why_task(question, usual, urgent=True))
    if question.shots and question.shots[0].target is vehicle.chase.obstacle:
        free = [shot for shot in question.shots if shot.weapon.shots is None]
        return Advice(
            default_policy(replace(question, shots=free)), "The obstacle is not worth a missile."
        )
    pick = best_shot(question.shots, _stakes(vehicle)) if question.shots else None
    if pick and pick.value > value:
        shot = shallow_copy(pick.shot)
        shot.aim, shot.deceptive = pick.firing.aim, pick.firing.deceptive
        return Advice(pick.shot if shot_objection(shot) else shot, why_shot(pick))
    if usual is HOLD.action:
        return Advice(HOLD, "Nothing that you could do now is worth its cost.")
    return Advice(usual.task(vehicle, question.member), why_task(question, usual))


def _defend(question: Defend) -> Advice[Defense]:
    vehicle = question.actor
    strain = high_g_cost(vehicle) if vehicle.can_high_g else 0

    def worth(defense: Defense) -> float:
        decoy = _A_DECOY if defense.countermeasures and vehicle.decoys else 0
        return _A_HIT * defense_chance(question, defense) - strain * defense.high_g - decoy

    best = max(defenses(question), key=worth)
    if vehicle.can_high_g and best.kind == "dodge" and not best.high_g:
        return Advice(best, "High-G is not worth the strain.")
    return Advice(best, "That is the best chance for what it costs.")


def _best_of(vehicle: Vehicle, foe: Vehicle, choices: tuple[VictoryOption, ...]) -> VictoryOption:
    rivalry = Rivalry.of(Matchup.of(vehicle, foe), vehicle, foe)
    worths, setting = values(rivalry), rivalry.matchup.setting
    conduct, start = Conduct.of(vehicle, foe), position_of(vehicle, foe)
    return max(choices, key=lambda it: worths[after_taking(setting, conduct, start, it)])


def _claim(question: ChooseVictory) -> Advice[VictoryOption]:
    vehicle, foe = question.actor, question.foe
    best = _best_of(vehicle, foe, question.choices)
    if wants_out(vehicle):
        return Advice(best, f"That leaves you the best chance to get away from {foe}.")
    return Advice(best, f"That tilts the coming exchange of fire with {foe} most in your favor.")


def _consent(question: Consent) -> Advice[str]:
    vehicle, foe = question.actor, question.foe
    if question.offer == OFFER_PARTING or vehicle.evading:
        gains = wants_out(vehicle)
    else:
        gains = _best_of(vehicle, foe, (VictoryOption(), VictoryOption(-1))).shift < 0
    if gains:
        return Advice("agree", "You would stand better for it.")
    return Advice("refuse", "You stand better where you are.")


def _emerge(question: Emerge) -> Advice[Any]:
    band = default_policy(question)
    if band is LOST:
        return Advice(band, "Getting away is what you came for.")
    return Advice(band, "Slipping away would give up the fight.")


def _luck(question: UseLuck) -> Advice[str]:
    if question.grave:
        return Advice(USE, "This roll could put you out of the chase.")
    vehicle = question.actor
    if question.purpose == "stunt" and sum(foe.target is vehicle for foe in vehicle.pairs) > 1:
        return Advice(USE, "With several foes after you, a close call could be the end.")
    return Advice(KEEP, "Luck is better kept for a roll that could put you out.")


def _launch(question: LeaveCarrier) -> Advice[str]:
    answer = default_policy(question)
    if answer == LAUNCH.name:
        return Advice(answer, "You can do nothing from inside the hangar.")
    return Advice(answer, "You are safer aboard.")


_ADVISERS: dict[type, Callable[[Any], Advice[Any]]] = {
    Declare: choose_declaration,
    Act: _act,
    Defend: _defend,
    ChooseVictory: _claim,
    TakeFreeBand: _claim,
    Consent: _consent,
    Emerge: _emerge,
    UseLuck: _luck,
    LeaveCarrier: _launch,
}
