"""What a run of hits does to a vehicle: whether it stays in the chase, and in what state."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import fields
from math import ceil, fsum
from typing import Any, NamedTuple

from chase.core.choice.question import Question
from chase.core.memo import memoize
from chase.core.table.base import Table
from chase.core.table.odds import Distribution, OddsTable, explore
from chase.rules.range_band.bots.quick.bot import quick
from chase.rules.range_band.combat.attack import Volley, hits_of
from chase.rules.range_band.combat.damage_table import strike
from chase.rules.range_band.combat.injury import Hit
from chase.rules.range_band.combat.to_hit import Shot
from chase.rules.range_band.odds.sandbox import NO_DICE, Setting, default_policy
from chase.rules.range_band.odds.snapshot import (
    Changes,
    Frozen,
    Mark,
    apply,
    freeze,
    omitting,
    without,
)
from chase.rules.range_band.state.vehicle import Vehicle
from chase.rules.range_band.turn import keep_going

Blow = tuple[tuple[str, Any], ...]
"""A `Hit` without its target."""
Blows = tuple[tuple[Blow, bool], ...]
"""Hits in order, each with whether it is critical."""

_OF_FLYING = omitting(
    *("facing", "evading", "stopped", "recovering", "granted", "promised", "roll_off", "plotted"),
    *("used", "ready_in", "decoys", "static", "speed", "close_call", "stunt", "dodged", "locked"),
    *("bonuses", "benefits", "busy", "margin", "explodes_in", "fatigue", "last_task", "acted"),
    *("reserves_spent", "boosts", "scanned_by", "covered", "shared_rolls", "leads", "home"),
    *("formation", "stations"),
)
DENTS = frozenset({"hp", "screen_lost"})
WEAR = DENTS | {"wounds", "passengers", "close_call", "luck", "untreated"}
_COARSEST = 1 / 24
_ONE_BY_ONE = 4


class Body(NamedTuple):
    """All about a vehicle but how it is flying, so that what hits do to it can be kept."""

    setting: Setting
    frozen: Frozen

    @classmethod
    def of(cls, vehicle: Vehicle) -> "Body":
        return cls(Setting.of(vehicle.chase, calm=True), freeze(vehicle, _OF_FLYING))

    def thaw(self) -> Vehicle:
        return self.frozen.thaw(self.setting.empty_chase())


class Wear(NamedTuple):
    """To the quarter."""

    hp: int
    screen_lost: int

    @classmethod
    def of(cls, vehicle: Vehicle) -> "Wear":
        full, screen = vehicle.stats.hp, vehicle.stats.screen
        hp = ceil(ceil(4 * max(0, vehicle.hp) / full) * full / 4)
        return cls(hp, screen and round(4 * vehicle.screen_lost / screen) * screen // 4)

    def on(self, vehicle: Vehicle) -> Changes:
        return (0, "hp", min(vehicle.hp, self.hp)), (0, "screen_lost", self.screen_lost)


class Aftermath(NamedTuple):
    stays: float
    """The chance that it is still in the chase."""
    wear: dict[Wear, float]
    """The least worn first. These add up to `stays`."""
    goes_on: float
    """That it is still in after the rolls that it owes at the start of its turn."""
    faults: dict[Changes, float]
    """What is left different about it, its wear apart. These add up to `stays`."""
    at_turn: dict[Changes, float]
    """The same once it has made those rolls, in which its pilot may faint."""
    shaken: float
    """The chance that it is still in, and has had a close call."""
    sampled: float


UNHURT = Aftermath(1.0, {}, 1.0, {(): 1.0}, {(): 1.0}, 0.0, 0.0)


def blow_of(hit: Hit) -> Blow:
    return tuple([(it.name, getattr(hit, it.name)) for it in fields(hit) if it.name != "target"])


def hit_on(target: Vehicle, blow: Blow) -> Hit:
    return Hit(target, **dict(blow))


def blows_of(shot: Shot, volley: Volley) -> Blows:
    hits = hits_of(shot, volley)
    return tuple([(blow_of(hit), volley.critical and not n) for n, hit in enumerate(hits)])


@memoize
def aftermath(body: Body, blows: Blows, grain: float) -> Aftermath:
    """The damage table is rolled once at most, as it is for a single attack (R19)."""
    for length in _stops_before(len(blows))[1:]:
        _states(body, blows[:length], grain)  # Shortest first, so that nothing recurses far.
    states, vehicle = _states(body, blows, grain), body.thaw()
    mark, faults = Mark(vehicle.chase), defaultdict[Changes, float](float)
    failing: dict[Hashable, tuple[Changes, float]] = {}
    wear, at_turn = defaultdict[Wear, float](float), defaultdict[Changes, float](float)
    for (changes, _), chance in states.chances.items():
        apply(vehicle, changes)
        faults[lasting := _lasting(vehicle, changes)] += chance
        wear[Wear.of(vehicle)] += chance
        kind = vehicle.hp <= 0, vehicle.operator.hp <= 0, vehicle.operator.luck, lasting
        if kind[0] or kind[1]:
            failing[kind] = changes, chance + failing.get(kind, ((), 0.0))[1]
        else:
            at_turn[lasting] += chance
        mark.rewind()
    for changes, chance in failing.values():
        for left, share in _going_on(mark, vehicle, changes).items():
            at_turn[left] += chance * share
    stays, goes_on = fsum(faults.values()), fsum(at_turn.values())
    shaken = states.of(lambda state: (0, "close_call", True) in state[0])
    return Aftermath(
        stays, in_order(wear), goes_on, dict(faults), dict(at_turn), shaken, states.sampled
    )


@memoize
def usual_wear(body: Body, blows: Blows) -> Wear | None:
    """If every roll is a middling one. None if that puts it out."""
    vehicle = body.thaw()
    for blow, _ in blows:
        strike(NO_DICE, vehicle, hit_on(vehicle, blow), may_roll=False)
        if vehicle.fate:
            return None
    return Wear.of(vehicle)


def in_order(wear: dict[Wear, float]) -> dict[Wear, float]:
    return dict(sorted(wear.items(), key=lambda way: (-way[0].hp, way[0].screen_lost)))


def _lasting(vehicle: Vehicle, changes: Changes) -> Changes:
    """Without its wear, and with its crew's new wounds each to a third of that person's HP."""
    found = without(changes, WEAR)
    for place, name, wounds in changes:
        if name == "wounds" and not (member := vehicle.crew[place - 1]).out:
            third = member.stats.sheet.hp / 3
            rough = round(third * (3 if member.hp <= 0 else 1 if wounds < 1.5 * third else 2))
            found += (place, name, rough), (place, "untreated", 1)
    return found


def _going_on(mark: Mark, vehicle: Vehicle, changes: Changes) -> dict[Changes, float]:
    """How it may come through the rolls that it owes at the start of its turn."""

    def begin_turn(table: Table) -> Changes | None:
        mark.rewind()
        apply(vehicle, changes)
        keep_going(table, vehicle)
        return None if vehicle.fate else _lasting(vehicle, mark.changes(vehicle))

    ends = explore(begin_turn, default_policy, only=("keep going", "consciousness")).chances
    return {left: chance for left, chance in ends.items() if left is not None}


@memoize
def _states(body: Body, blows: Blows, grain: float) -> Distribution[tuple[Changes, bool]]:
    """Of a vehicle that stays in the chase, with whether the damage table is yet to be rolled."""
    after = Distribution[tuple[Changes, bool]]()
    if not blows:
        after.chances[(), True] = 1.0
        return after
    done = _stops_before(len(blows))[-1]
    before = _states(body, blows[:done], grain)
    if not before.chances:
        return before
    vehicle = body.thaw()
    mark, hits = Mark(vehicle.chase), [(hit_on(vehicle, it), crit) for it, crit in blows[done:]]

    def decide(question: Question[Any]) -> Any:
        """The GM picks a casualty at random, which makes that choice one more roll."""
        return quick(question, lambda: table.pick("chance", _TWELFTHS))

    table = OddsTable(decide, min(_COARSEST, grain * len(blows) ** 0.5))
    starts = sorted(before.chances.items(), key=lambda start: _wear(start[0][0]))
    for _ in table.paths():
        changes, may_roll = table.pick("state", starts)
        mark.rewind()
        apply(vehicle, changes)
        for hit, critical in hits:
            may_roll = not vehicle.fate and strike(table, vehicle, hit, critical, may_roll)
        after.sampled += table.chance if table.is_sample else 0
        if not vehicle.fate:
            after.chances[mark.changes(vehicle), may_roll] += table.chance
    after.sampled = max(after.sampled, before.sampled)
    return after


def _stride(hits: int) -> int:
    """How many more are followed in one go, after so many."""
    return max(1, hits // _ONE_BY_ONE)


def _stops_before(hits: int) -> list[int]:
    """Where each stride begins, on the way to this many."""
    stops = [0]
    while (stop := stops[-1] + _stride(stops[-1])) < hits:
        stops.append(stop)
    return stops


def evened(hits: int) -> int:
    """The nearest number of hits at the end of a stride, so that long runs share their work."""
    last = _stops_before(hits)[-1]
    return last + _stride(last) if hits - last > _stride(last) / 2 else last


_TWELFTHS: Sequence[tuple[float, float]] = [((n + 0.5) / 12, 1 / 12) for n in range(12)]


def _wear(changes: Changes) -> list[tuple[str, int]]:
    return [(name, value) for _, name, value in changes if name in DENTS]
