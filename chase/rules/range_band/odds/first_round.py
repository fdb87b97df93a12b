"""The odds of a scenario's first round, for `chase odds`."""

from collections.abc import Iterator, Mapping
from math import fsum
from typing import Any

from chase.core.choice.grammar import parse
from chase.core.errors import IllegalAnswer
from chase.core.table.odds import explore
from chase.rules.range_band.combat.attack import gets_lock
from chase.rules.range_band.combat.defense import Defend, choose_defense
from chase.rules.range_band.combat.to_hit import Shot, possible_shots
from chase.rules.range_band.contest.quick_contest import settle_static_advantage
from chase.rules.range_band.crew.actions import crews
from chase.rules.range_band.declarations import declare_all
from chase.rules.range_band.maneuvers.base import Declaration
from chase.rules.range_band.maneuvers.declare import Declare, declare
from chase.rules.range_band.odds.attack import FINE_GRAIN, kill_odds, volleys
from chase.rules.range_band.odds.contest import (
    LINGERING,
    chase_rolls,
    chase_shifts,
    contest_odds,
    shifted,
)
from chase.rules.range_band.odds.crew import Crew, crew_odds
from chase.rules.range_band.odds.sandbox import NO_DICE, default_policy
from chase.rules.range_band.odds.snapshot import Mark, only
from chase.rules.range_band.odds.turn import Flights, flights, shares
from chase.rules.range_band.scenario.model import RangeBandScenario
from chase.rules.range_band.state.chase import ChaseState
from chase.rules.range_band.state.stats import Weapon
from chase.rules.range_band.state.vehicle import Vehicle

Row = dict[str, Any]


def opening_odds(scenario: RangeBandScenario, answers: Mapping[str, str]) -> dict[str, Any]:
    chase = ChaseState.start(scenario)
    declared = _declare(chase, answers)
    mark = Mark(chase)
    flown = {it: flights(mark, it, made, default_policy) for it, made in declared.items()}
    attacks = [row for it, made in declared.items() for row in _attacks(mark, it, made)]
    return {
        "assumptions": [
            f"{vehicle} has not declared, and is taken to fly by rule of thumb: {declaration}."
            for vehicle, declaration in declared.items()
            if vehicle.name not in answers and vehicle is vehicle.wing[0]
        ],
        "stunts": [
            _stunt(vehicle, declaration, flown[vehicle])
            for vehicle, declaration in declared.items()
            if declaration.maneuver.is_stunt
        ],
        "contests": list(_contests(mark, flown)),
        "attacks": attacks,
        "unexplored": max((row["unexplored"] for row in attacks), default=0.0),
    }


def _declare(chase: ChaseState, answers: Mapping[str, str]) -> dict[Vehicle, Declaration]:
    """Those that are named declare first, in the order given."""
    for name, text in answers.items():
        vehicle = chase.named(name)
        declare(NO_DICE, vehicle, _read(vehicle, text))
    declare_all(NO_DICE, chase)
    for vehicle in chase.active:
        if vehicle.static:
            settle_static_advantage(NO_DICE, vehicle)
    return {vehicle: vehicle.declaration for vehicle in chase.active if vehicle.declaration}


def _read(vehicle: Vehicle, text: str) -> Declaration:
    if vehicle.fate:
        raise IllegalAnswer(
            f"{vehicle} makes no declaration in the first round: it is {vehicle.fate}."
        )
    question = Declare(vehicle)
    options = question.options()
    try:
        return question.decode(parse(text, options))
    except IllegalAnswer as error:
        legal = (option.name for option in options if not option.barred)
        raise type(error)(f"{vehicle}: {error.reason}", legal) from None


def _stunt(vehicle: Vehicle, declaration: Declaration, flown: Flights) -> Row:
    return {
        "by": vehicle.name,
        "risk": declaration.details.get("risk"),
        "pass": flown.of(lambda flight: flight.came_off),
        "close_call": flown.of(lambda flight: not (flight.came_off or flight.fate)),
        "wreck": flown.of(lambda flight: flight.fate),
    }


def _contests(mark: Mark, flown: dict[Vehicle, Flights]) -> Iterator[Row]:
    """One for each vehicle and its target, with `a` the earlier in the scenario."""
    # Here even a wreck goes on to the contest, as a failed stunt.
    ways = {it: shares((way.own, p) for way, p in own.chances.items()) for it, own in flown.items()}
    turns = {it: crew_odds(mark, it, own, default_policy) for it, own in flown.items()}
    leaders = (vehicle for vehicle in flown if vehicle is vehicle.wing[0])
    for pair in dict.fromkeys(it.pairs[it.target] for it in leaders if it.target):
        a, b = pair.a.wing[0], pair.b.wing[0]
        rolls = chase_rolls(mark, a, b, {it: ways[it] for it in (a, b, a.target, b.target) if it})
        shifts = (_shifts(mark, it, turns).items() for it in (a, b))
        chances = contest_odds(mark.chase.contest, shifted(rolls, *shifts))
        wins = {"a_wins": chances[4:], "b_wins": chances[2::-1], "tie": chances[3]}
        yield {"a": pair.a.name, "b": pair.b.name, **wins}


def _shifts(mark: Mark, leader: Vehicle, turns: dict[Vehicle, Crew]) -> dict[int, float]:
    ways = shares((only(end, LINGERING), chance) for end, chance in turns[leader].ends.items())
    return chase_shifts(mark, leader, ways, [turns[member].bonuses for member in leader.wing])


def _attacks(mark: Mark, vehicle: Vehicle, declaration: Declaration) -> Iterator[Row]:
    """Where a lock takes a roll, `target` is the number with it, and the chances allow for both."""
    lock = explore(lambda table: gets_lock(table, vehicle, declaration.target), default_policy)
    shots = {locked: _by_weapon(vehicle, declaration, locked) for locked in lock.chances}
    mark.rewind()
    for weapon, shot in shots[max(shots)].items():
        ways = [(lock.chances[it], own[weapon]) for it, own in shots.items() if weapon in own]
        landing = [(chance, way, volleys(mark, way, default_policy)) for chance, way in ways]
        kills = [(chance, kill_odds(way, found, FINE_GRAIN)) for chance, way, found in landing]
        defense = choose_defense(NO_DICE, shot.target, shot)
        yield {
            "by": vehicle.name,
            "at": shot.target.name,
            "weapon": weapon.name,
            "target": shot.number,
            "dodge": Defend(shot.target, shot).target_number(defense),
            "hit": fsum(chance * fsum(found.values()) for chance, _, found in landing),
            "kill": fsum(chance * odds.kill for chance, odds in kills),
            "cripple": fsum(chance * odds.crippled for chance, odds in kills),
            "unexplored": fsum(chance * odds.sampled for chance, odds in kills),
        }


def _by_weapon(vehicle: Vehicle, declaration: Declaration, locked: bool) -> dict[Weapon, Shot]:
    """Each weapon that could fire, in the best hands, and at the target if that is in reach."""
    best: dict[Weapon, Shot] = {}
    for member, weapons in crews(vehicle, declaration):
        for shot in possible_shots(vehicle, declaration, member, weapons, locked):
            best[shot.weapon] = max(best.get(shot.weapon, shot), shot, key=_preference)
    return best


def _preference(shot: Shot) -> tuple[bool, int]:
    return shot.target is shot.declaration.target, shot.number
