"""Copying, freezing and rewinding state. All go by a dataclass's own fields, so none is missed."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache
from itertools import compress, count
from operator import attrgetter, is_not
from typing import Any, NamedTuple, TypeVar

from chase.rules.range_band.state.chase import ChaseState
from chase.rules.range_band.state.stats import ScenarioEntry
from chase.rules.range_band.state.vehicle import Vehicle

T = TypeVar("T")

Changes = tuple[tuple[int, str, Any], ...]
"""New values for some fields, each of a vehicle (0) or of one of its crew (1 and on)."""

_LINKS = frozenset(
    {"chase", "name", "side", "index", "crew", "operator", "target", "carrier", "pairs"}
    | {"declaration"}
)
_OPERATOR = "operator"
_MUTABLE = frozenset({dict, list})
_kind: Callable[[object], Any] = type


class _Items(tuple[tuple[Any, Any], ...]):
    """A dict, frozen."""

    __slots__ = ()


@cache
def _layout(
    kind: Any, omitted: frozenset[str] = frozenset()
) -> tuple[list[str], Callable[[Any], tuple[Any, ...]]]:
    names = [each.name for each in fields(kind) if each.name not in omitted]
    return names, attrgetter(*names)


def shallow_copy(original: T) -> T:
    """Several times as fast as `copy.copy`, for a slots dataclass."""
    kind = _kind(original)
    names, values = _layout(kind)
    copy: T = object.__new__(kind)
    for name, value in zip(names, values(original), strict=True):
        setattr(copy, name, value.copy() if type(value) is dict else value)
    return copy


class Frozen(NamedTuple):
    """A vehicle and its crew as a value, without their links to others or the `omitted` fields."""

    entry: ScenarioEntry
    omitted: frozenset[str]
    parts: tuple[tuple[Any, ...], ...]
    operator: int

    def thaw(self, chase: ChaseState) -> Vehicle:
        """A new vehicle. What was omitted is as its scenario has it at the start."""
        vehicle = Vehicle.build(chase, self.entry, "", len(chase.vehicles))
        vehicle.formation = ""
        chase.vehicles.append(vehicle)
        chase.refresh_roster()
        for part, values in zip((vehicle, *vehicle.crew), self.parts, strict=True):
            for name, value in zip(_layout(_kind(part), self.omitted)[0], values, strict=True):
                setattr(part, name, dict(value) if type(value) is _Items else value)
        vehicle.operator = vehicle.crew[self.operator]
        chase.refresh_formations()
        return vehicle


def omitting(*names: str) -> frozenset[str]:
    return _LINKS | frozenset(names)


def freeze(vehicle: Vehicle, omitted: frozenset[str] = _LINKS) -> Frozen:
    parts = [
        tuple([_Items(it.items()) if type(it) is dict else it for it in values])
        for part in (vehicle, *vehicle.crew)
        for values in [_layout(_kind(part), omitted)[1](part)]
    ]
    return Frozen(vehicle.entry, omitted, tuple(parts), vehicle.crew.index(vehicle.operator))


def apply(vehicle: Vehicle, changes: Changes) -> None:
    for place, name, value in changes:
        if name == _OPERATOR:
            vehicle.operator = vehicle.crew[value]
        else:
            part = vehicle.crew[place - 1] if place else vehicle
            setattr(part, name, dict(value) if type(value) is _Items else value)


def without(changes: Changes, names: frozenset[str]) -> Changes:
    return tuple([change for change in changes if change[1] not in names])


def only(changes: Changes, names: frozenset[str]) -> Changes:
    return tuple([change for change in changes if change[1] in names])


def combined(earlier: Changes, later: Changes) -> Changes:
    if not (earlier and later):
        return earlier or later
    return tuple({change[:2]: change for change in (*earlier, *later)}.values())


class _Saved:
    """One object's fields, as they stood."""

    __slots__ = ("names", "read", "thing", "values")

    def __init__(self, thing: object) -> None:
        self.thing = thing
        self.names, self.read = _layout(_kind(thing))
        self.values = tuple([it.copy() if type(it) in _MUTABLE else it for it in self.read(thing)])

    def differences(self, now: tuple[Any, ...]) -> list[int]:
        """The places of the fields that are no longer what they were."""
        values = self.values
        places = compress(count(), map(is_not, values, now))
        return [n for n in places if type(now[n]) not in _MUTABLE or now[n] != values[n]]


class Mark:
    """A chase as it stands now, to be put back after each thing that is tried on it."""

    def __init__(self, chase: ChaseState) -> None:
        self.chase = chase
        self._roster = list(chase.active)
        obstacle = [chase.obstacle] if chase.obstacle else []
        self._always = [chase, *(part for it in obstacle for part in _parts(it))]
        self._saved = {it: _Saved(it) for it in self._with_parts(chase.vehicles)}
        self._wings = {vehicle: vehicle.wing for vehicle in chase.active if vehicle.formation}
        self._around: dict[tuple[Vehicle, ...], list[_Saved]] = {(): list(self._saved.values())}

    def rewind(self, *touched: Vehicle) -> None:
        """Only the `touched` and their formations are looked at, if nobody has left the chase."""
        if self.chase.active != self._roster:
            touched = ()
        if touched not in self._around:
            near = self._with_parts(mate for it in touched for mate in self._wings.get(it, (it,)))
            self._around[touched] = [self._saved[it] for it in near if it in self._saved]
        for saved in self._around[touched]:
            if (now := saved.read(saved.thing)) != saved.values:
                for place in saved.differences(now):
                    old = saved.values[place]
                    old = old.copy() if type(old) in _MUTABLE else old
                    setattr(saved.thing, saved.names[place], old)

    def changes(self, vehicle: Vehicle) -> Changes:
        """Since the mark."""
        found: list[tuple[int, str, Any]] = []
        for place, part in enumerate((vehicle, *vehicle.crew)):
            saved = self._saved[part]
            if (now := saved.read(part)) == saved.values:
                continue
            for field in saved.differences(now):
                name, new = saved.names[field], now[field]
                if name == _OPERATOR:
                    found.append((0, name, vehicle.crew.index(new)))
                elif name not in _LINKS and new != saved.values[field]:
                    found.append((place, name, _Items(new.items()) if type(new) is dict else new))
        return tuple(found)

    def _with_parts(self, vehicles: Iterable[Vehicle]) -> Iterable[object]:
        return dict.fromkeys([*self._always, *(part for it in vehicles for part in _parts(it))])


def _parts(vehicle: Vehicle) -> tuple[object, ...]:
    return vehicle, *vehicle.crew, *vehicle.pairs.values()
