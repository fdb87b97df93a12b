"""A question as one side may know it, when the other sides' figures are hidden.

Each hostile vehicle is rebuilt from what can be seen of it. Whatever is not copied here by name
is a typical figure, so no hint, forecast or bot can depend on the real one.
"""

from dataclasses import fields, replace
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from chase.core.choice.question import Question
from chase.core.view.board import Gauge
from chase.rules.range_band.combat.defense import Defend
from chase.rules.range_band.combat.to_hit import Shot
from chase.rules.range_band.crew.actions import Act
from chase.rules.range_band.maneuvers.base import Declaration
from chase.rules.range_band.odds.sandbox import Sandbox, Setting
from chase.rules.range_band.rolls.luck import UseLuck
from chase.rules.range_band.scenario.vehicle import NORMAL_MODE, VehicleSheet
from chase.rules.range_band.state.stats import ScenarioEntry
from chase.rules.range_band.state.vehicle import CrewMember, Vehicle

T = TypeVar("T")

_ANY_RANGE = "1000000"
_AVIONICS = ["sensors", "targeting computer"]
_IN_PLAIN_SIGHT = frozenset(
    {"chase", "name", "side", "goal", "index", "fate", "target", "carrier", "pairs", "declaration"}
    | {"hull", "next_hull", "facing", "evading", "angle", "faults", "explodes_in", "granted"}
    | {"static", "stopped", "speed", "recovering", "close_call", "stunt", "dodged"}
    | {"formation", "leads", "scanned_by", "covered", "acted"}
)
_HIDDEN = [each.name for each in fields(Vehicle) if each.name not in _IN_PLAIN_SIGHT]
_hidden_of = attrgetter(*_HIDDEN)


class _StandIn(ScenarioEntry):
    """A typical vehicle of some size and speed."""

    __slots__ = ()


class _Appearance(NamedTuple):
    sm: int
    mobility: tuple[str, ...]
    medium: str
    has_screen: bool
    is_starfighter: bool
    mode: str
    top_speed: float
    stalls: bool
    tags: tuple[str, ...]
    """The conspicuous ones among the weapons that reach the viewer."""


def masked(question: Question[T]) -> Question[T]:
    viewer = question.actor
    if not isinstance(viewer, Vehicle) or isinstance(question, Defend | UseLuck):
        return question  # Those two are judged by one's own figures alone.
    obstacle = [viewer.chase.obstacle] if viewer.chase.obstacle else []
    concerned = [*_concerned(question, viewer), *obstacle]
    if not any(_has_secrets(vehicle, viewer) for vehicle in concerned):
        return question
    box = Sandbox(concerned)
    for vehicle, copy in box.items():
        if _has_secrets(vehicle, viewer):
            _hide_stats(vehicle, copy, viewer)
    asked: Any = question
    parts = {each.name: _within(box, viewer, getattr(asked, each.name)) for each in fields(asked)}
    seen: Question[T] = replace(asked, **parts)
    return seen


def is_stand_in(vehicle: Vehicle) -> bool:
    return isinstance(vehicle.entry, _StandIn)


def _has_secrets(vehicle: Vehicle, viewer: Vehicle) -> bool:
    is_known = viewer.side in vehicle.scanned_by or is_stand_in(vehicle)
    return vehicle.side != viewer.side and not is_known


def _concerned(question: Question[Any], viewer: Vehicle) -> list[Vehicle]:
    """The commonest question is about a few vehicles, and copying the rest would be waste."""
    if not isinstance(question, Act) or question.actions:
        return viewer.chase.vehicles
    others = [shot.target for shot in question.shots]
    around = (viewer, *viewer.seekers(viewer.target), *others)
    return [mate for vehicle in around for mate in vehicle.wing]


def _within(box: Sandbox, viewer: Vehicle, part: Any) -> Any:
    """Point one field of a question at the copies."""
    if isinstance(part, Vehicle):
        return box[part]
    if isinstance(part, CrewMember) and part in viewer.crew:
        return box[viewer].crew[viewer.crew.index(part)]
    if isinstance(part, Declaration):
        return box.declaration(part)
    if isinstance(part, Shot):
        return _reckoned_anew(box.shot(part))
    if type(part) in (list, tuple):
        return type(part)(_within(box, viewer, each) for each in part)
    return part


def _reckoned_anew(shot: Shot) -> Shot:
    fresh = replace(shot)
    fresh.number = sum(fresh.terms().values())
    return fresh


def _hide_stats(vehicle: Vehicle, copy: Vehicle, viewer: Vehicle) -> None:
    stats, mode = vehicle.stats, vehicle.mode
    body = stats.sm, stats.mobility, stats.medium, bool(stats.screen)
    is_starfighter = mode.stalls and vehicle.is_fighter
    flying = mode.name, mode.top_speed, mode.stalls
    looks = _Appearance(*body, is_starfighter, *flying, _conspicuous(vehicle, viewer))
    stand_in = _stand_in(Setting.of(vehicle.chase, calm=True), looks, viewer.skill)
    blank = Vehicle.build(copy.chase, stand_in, vehicle.name, vehicle.index)
    for name, value in zip(_HIDDEN, _hidden_of(blank), strict=True):
        setattr(copy, name, value)
    copy.mode = copy.stats.modes[mode.name]
    copy.hp = round(copy.stats.hp * _seen_share(vehicle.hp, stats.hp))
    if stats.screen:
        share = _seen_share(vehicle.screen_on(vehicle.facing), stats.screen)
        left = round(copy.stats.screen * share)
        copy.screen_lost = 0 if share == 1 else max(0, copy.screen_on(copy.facing) - left)
    if declaration := copy.declaration:
        copy.declaration = replace(declaration, mode=copy.mode, weapon=None, offer="")


def _conspicuous(vehicle: Vehicle, viewer: Vehicle) -> tuple[str, ...]:
    if not (tagged := [weapon for weapon in vehicle.stats.mounted if weapon.tags]):
        return ()
    band = vehicle.chase.band(vehicle, viewer)
    live = (it for it in tagged if vehicle.shots_left(it) and band <= it.reach)
    return tuple(sorted({tag.name for weapon in live for tag in weapon.tags if tag.conspicuous}))


def _seen_share(value: int, full: int) -> float:
    return Gauge.of("", value, full).rough().share


@lru_cache(maxsize=512)
def _stand_in(setting: Setting, looks: _Appearance, skill: int) -> _StandIn:
    """Its crew are as skilled as the viewer's operator; the rest goes by size and speed."""
    scenario, on_foot = setting.scenario, looks.medium == "foot"
    hp = 10 if on_foot else max(1, round(20 * 10 ** (min(looks.sm, 30) / 6)))
    speed_bonus = scenario.tables.speed_bonus(looks.top_speed)
    handling = 0 if on_foot else max(-3, min(4, speed_bonus - looks.sm - 6))
    gun = {"name": "Gun", "acc": 6, "range": "2000/6000", "rof": 3, "rcl": 2}
    if looks.is_starfighter:
        gun |= {"damage": f"6dx{max(1, round(hp / 20))}(5) burn", "mount": "front"}
    else:
        gun |= {"damage": f"6dx{max(0.01, hp / 50):.2f}", "mount": "turret"}
    seen = [gun | {"name": tag, "range": _ANY_RANGE, "tags": [tag]} for tag in looks.tags]
    skill = max(1, min(50, skill))
    sheet = VehicleSheet.model_validate(
        {"name": "Foe", "side": "other", "sm": looks.sm, "mobility": looks.mobility}
        | {"hp": hp, "ht": 11, "dr": hp // 8, "screen": hp * 3 // 2 if looks.has_screen else 0}
        | {"hnd_sr": f"{handling}/4", "move": f"0/{looks.top_speed:f}", "weapons": [gun, *seen]}
        | {"stall": looks.top_speed / 12 + 1 if looks.stalls else 0}
        | {"modes": [] if looks.mode == NORMAL_MODE else [{"name": looks.mode}]}
        | {"equipment": _AVIONICS if looks.medium in ("space", "air") else []}
        | {"pilot": {"piloting": skill, "gunner": skill}}
    )
    built = scenario.entry(sheet)
    return _StandIn(*(getattr(built, each.name) for each in fields(built)))
