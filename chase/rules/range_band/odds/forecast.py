"""The odds that go with a prompt's options. docs/odds.md says what each name means."""

from collections.abc import Iterator
from dataclasses import replace
from math import fsum
from typing import Any

from chase.core.choice.forecast import Forecast, Inquiry, Odds
from chase.core.choice.grammar import spell
from chase.core.choice.options import Answer
from chase.core.choice.question import Question
from chase.rules.range_band.combat.defense import Defend
from chase.rules.range_band.combat.to_hit import Shot
from chase.rules.range_band.crew.actions import Act, Action, shot_objection
from chase.rules.range_band.crew.base import Task
from chase.rules.range_band.maneuvers.declare import Declare
from chase.rules.range_band.odds.attack import (
    FINE_GRAIN,
    PROMPT_GRAIN,
    is_secret,
    kill_odds,
    to_hit_chance,
    volleys,
)
from chase.rules.range_band.odds.damage import Body
from chase.rules.range_band.odds.defense import defense_chance, defenses, strain_odds
from chase.rules.range_band.odds.maneuvers import OWN_ROLLS, RESTS_ON_THE_FOE, forecast_maneuvers
from chase.rules.range_band.odds.sandbox import Sandbox, forgo_unwanted_luck
from chase.rules.range_band.odds.snapshot import Mark
from chase.rules.range_band.odds.turn import WatchingTable
from chase.rules.range_band.state.vehicle import CrewMember, Vehicle

_MOSTLY_EXACT = 0.01


def forecast(question: Question[Any], inquiry: Inquiry) -> Forecast | None:
    if isinstance(question, Declare):
        return forecast_maneuvers(question, inquiry)
    if isinstance(question, Act):
        return _actions(question, inquiry)
    return _defenses(question, inquiry) if isinstance(question, Defend) else None


def _actions(question: Act, inquiry: Inquiry) -> Forecast:
    options, vehicle = question.options(), question.actor
    actions = [question.decode(inquiry.answer)] if inquiry.answer else _usual_actions(question)
    box = Sandbox(vehicle.chase.vehicles)
    forgo_unwanted_luck(box.chase, inquiry.orders)
    mark, rows = Mark(box.chase), []
    for action in actions:
        answer = inquiry.answer or question.encode(action)
        row = Odds(answer.option, spell(answer, options), {})
        if isinstance(action, Shot):
            _shot(row, mark, box.shot(action), inquiry)
            if not vehicle.declaration:
                row.notes.append(f"if {vehicle} flies {action.declaration.maneuver}")
        elif action.action.success and question.member in vehicle.crew:
            member = box[vehicle].crew[vehicle.crew.index(question.member)]
            _task(row, mark, box[vehicle], member, action, inquiry)
        rows.append(row)
    basis = OWN_ROLLS if inquiry.hidden else "Against the defense that will be made."
    return Forecast(basis, rows)


def _usual_actions(question: Act) -> Iterator[Action]:
    """Each weapon at each aim, at the target that it takes by default; then each task."""
    for name in dict.fromkeys(shot.weapon.name for shot in question.shots):
        plain = question.decode(Answer("fire", {"weapon": name}))
        assert isinstance(plain, Shot)
        aimed = (replace(plain, aim=aim) for aim in plain.aims())
        yield from (shot for shot in aimed if not shot_objection(shot))
    vehicle, member = question.actor, question.member
    for action in question.actions:
        if action.success and not any(param.required for param in action.params(vehicle, member)):
            yield action.task(vehicle, member)


def _shot(row: Odds, mark: Mark, shot: Shot, inquiry: Inquiry) -> None:
    if inquiry.hidden:
        if is_secret(shot):
            row.notes.append(RESTS_ON_THE_FOE)
        else:
            row.chances["on target"] = to_hit_chance(shot)
        return
    chances = volleys(mark, shot, inquiry.orders)
    row.chances["hit"] = fsum(chances.values())
    if shot.target is not mark.chase.obstacle:
        kill = kill_odds(shot, chances, PROMPT_GRAIN)
        row.chances["kill"] = kill.kill
        row.about = ["kill"] if kill.sampled > _MOSTLY_EXACT else []


def _task(
    row: Odds, mark: Mark, vehicle: Vehicle, member: CrewMember, task: Task, inquiry: Inquiry
) -> None:
    table, chance = WatchingTable(inquiry.orders, FINE_GRAIN, vehicle.side), 0.0
    paths = 0
    for _ in table.paths():
        came_off = task.action.perform(table, vehicle, member, task.details)
        chance += table.chance if came_off else 0
        paths += 1
        mark.rewind()
    if inquiry.hidden and not table.is_own_affair:
        row.notes.append(RESTS_ON_THE_FOE)
    elif paths > 1:  # Otherwise there is no roll to make yet.
        row.chances[task.action.success] = chance


def _defenses(question: Defend, inquiry: Inquiry) -> Forecast:
    options, rows = question.options(), []
    for defense in [question.decode(inquiry.answer)] if inquiry.answer else defenses(question):
        chances = {"defend": defense_chance(question, defense)}
        if defense.high_g:
            chances["tire"] = 1 - strain_odds(Body.of(question.actor)).get(0, 0.0)
        rows.append(Odds(defense.kind, spell(question.encode(defense), options), chances))
    return Forecast("A defense that passes stops one hit, and one more for each point.", rows)
