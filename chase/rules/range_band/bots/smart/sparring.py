"""Rough outlines of a vehicle and its foe, and the copies that are built from those alone."""

from collections.abc import Iterable
from typing import NamedTuple

from chase.core.choice.options import Value
from chase.core.memo import memoize
from chase.core.table.odds import LoadedTable
from chase.rules.range_band.bots.quick.declare import wants_out
from chase.rules.range_band.bots.smart.models import models
from chase.rules.range_band.circumstances.hazards import Obstacle
from chase.rules.range_band.maneuvers.base import Declaration, Maneuver
from chase.rules.range_band.odds.sandbox import Setting, default_policy
from chase.rules.range_band.scenario.vehicle import NORMAL_MODE
from chase.rules.range_band.state.chase import ChaseState
from chase.rules.range_band.state.stats import Mode, ScenarioEntry, VehicleStats, Weapon
from chase.rules.range_band.state.vehicle import CONTROLS, ENGINE, Modifier, Vehicle

_USUAL_OBSTACLE = LoadedTable(default_policy, {"obstacle size": 7})


class Outline(NamedTuple):
    entry: ScenarioEntry
    stats: VehicleStats
    goal: str
    operator: int
    out: tuple[int, ...] = ()
    """Of its crew, by their places aboard."""
    faults: tuple[str, ...] = ()
    spent: tuple[int, ...] = ()
    """The weapons that will not fire again, likewise."""
    modifiers: tuple[Modifier, ...] = ()

    # The rest is left out when looking further ahead.
    crippled: bool = False
    recovering: bool = False
    stopped: bool = False
    lucky_breaks: int = 0
    granted: tuple[str, ...] = ()
    reloading: tuple[int, ...] = ()
    used_up: tuple[tuple[str, int], ...] = ()
    """Modes."""

    @classmethod
    def bare(cls, vehicle: Vehicle, ground: Setting) -> "Outline":
        """What it is, who flies it and what is broken."""
        faults = vehicle.faults
        return cls(*_what_and_who(vehicle, ground), faults and tuple(sorted(faults)))

    @classmethod
    def of(cls, vehicle: Vehicle, ground: Setting) -> "Outline":
        faults, modifiers, used = vehicle.faults, vehicle.modifiers, vehicle.used
        return cls(
            *_what_and_who(vehicle, ground),
            faults and tuple([it for it in (CONTROLS, ENGINE) if it in faults]),
            _spent(vehicle) if used or vehicle.dead_guns else (),
            modifiers and tuple([it for it in modifiers if it.last_round is None]),
            vehicle.hp <= 0,
            vehicle.recovering,
            vehicle.stopped,
            min(1, vehicle.operator.lucky_breaks),
            vehicle.granted,
            _reloading(vehicle) if vehicle.ready_in else (),
            _used_up(vehicle) if used and len(vehicle.stats.modes) > 1 else (),
        )

    @memoize
    def lasting(self) -> "Outline":
        """Only a dead engine, or the loss of half its crew or weapons, changes its tactics."""
        faults = (ENGINE,) if ENGINE in self.faults else ()
        spent = self.spent if self.spent and 2 * len(self.spent) >= len(self.stats.mounted) else ()
        out = self.out if 2 * len(self.out) >= len(self.entry.people) else ()
        return Outline(
            self.entry, self.stats, self.goal, self.operator, out, faults, spent, self.modifiers
        )

    @memoize
    def declared(self) -> "Outline":
        """Without what bears only on its own choice of maneuver."""
        return self._replace(stopped=False, lucky_breaks=0, used_up=())

    def unarmed(self) -> "Outline":
        """Without what bears only on its own shots."""
        return self._replace(spent=(), reloading=())

    def build(self, chase: ChaseState) -> Vehicle:
        vehicle = Vehicle.build(chase, self.entry, "", len(chase.vehicles))
        vehicle.side, vehicle.goal, vehicle.stats = str(vehicle.index), self.goal, self.stats
        vehicle.mode, vehicle.formation = self.stats.modes[NORMAL_MODE], ""
        vehicle.hp = 0 if self.crippled else self.stats.hp
        vehicle.faults, vehicle.modifiers = self.faults, self.modifiers
        vehicle.recovering, vehicle.stopped = self.recovering, self.stopped
        vehicle.granted, vehicle.used = self.granted, dict(self.used_up)
        for place in self.out:
            vehicle.crew[place].out = True
        vehicle.seat(vehicle.crew[self.operator])
        vehicle.operator.lucky_breaks = self.lucky_breaks
        if self.spent or self.reloading:
            weapons = _weapons(vehicle)
            spent = [weapons[place] for place in self.spent]
            vehicle.used |= {it.key: it.shots for it in spent if it.shots}
            vehicle.dead_guns = tuple([it.key for it in spent])
            vehicle.ready_in = {weapons[place].key: chase.round + 1 for place in self.reloading}
        vehicle.rest()
        chase.vehicles.append(vehicle)
        return vehicle


def _what_and_who(
    vehicle: Vehicle, ground: Setting
) -> tuple[ScenarioEntry, VehicleStats, str, int, tuple[int, ...]]:
    entry, stats, crew = vehicle.entry, vehicle.stats, vehicle.crew
    if stats is entry.stats:
        entry = models(ground).entries.get(entry, entry)
        stats = entry.stats
    out = tuple([n for n, member in enumerate(crew) if member.out]) if len(crew) > 1 else ()
    return entry, stats, vehicle.goal, crew.index(vehicle.operator), out


def _weapons(vehicle: Vehicle) -> tuple[Weapon, ...]:
    weapons = vehicle.stats.mounted
    for member in vehicle.crew:
        weapons += member.stats.weapons
    return weapons


def _spent(vehicle: Vehicle) -> tuple[int, ...]:
    return tuple([n for n, it in enumerate(_weapons(vehicle)) if not vehicle.can_ever_fire(it)])


def _reloading(vehicle: Vehicle) -> tuple[int, ...]:
    ready_in, now = vehicle.ready_in, vehicle.chase.round
    return tuple([n for n, it in enumerate(_weapons(vehicle)) if ready_in.get(it.key, 0) > now])


def _used_up(vehicle: Vehicle) -> tuple[tuple[str, int], ...]:
    limits = dict([it for mode in vehicle.stats.modes.values() for it in mode.limits])
    return tuple([it for it in limits.items() if vehicle.used.get(it[0], 0) >= it[1]])


def ground_of(chase: ChaseState) -> Setting:
    """The setting that a chase will come back to, when debris and dead ends are past."""
    return Setting(chase.rulebook, (chase.before_debris or chase.ground).name, ())


def _setting(vehicle: Vehicle, foe: Vehicle, ground: Setting) -> Setting:
    chase = vehicle.chase
    if not chase.circumstances and chase.terrain.name == ground.terrain:
        return ground
    # One that leaves nothing on the board has done all that it will.
    in_force = [it for it in chase.circumstances if it.note]
    if not (wants_out(vehicle) or wants_out(foe)):
        in_force = [it for it in in_force if it.bears_on_declarations]
    return Setting(chase.rulebook, chase.terrain.name, tuple(in_force))


class Matchup(NamedTuple):
    setting: Setting
    ground: Setting
    own: Outline
    foe: Outline

    @classmethod
    def of(cls, vehicle: Vehicle, foe: Vehicle) -> "Matchup":
        return cls.with_each(vehicle, [foe])[foe]

    @classmethod
    def with_each(cls, vehicle: Vehicle, foes: Iterable[Vehicle]) -> dict[Vehicle, "Matchup"]:
        ground = ground_of(vehicle.chase)
        own = Outline.of(vehicle, ground)
        return {
            foe: cls(_setting(vehicle, foe, ground), ground, own, Outline.of(foe, ground))
            for foe in foes
        }

    def lasting(self) -> "Matchup":
        return Matchup(self.ground, self.ground, self.own.lasting(), self.foe.lasting())

    def reversed(self) -> "Matchup":
        return Matchup(self.setting, self.ground, self.foe, self.own)

    def spar(self) -> tuple[Vehicle, Vehicle]:
        """The two, each with the other as its target."""
        chase = self.setting.empty_chase()
        own, foe = self.own.build(chase), self.foe.build(chase)
        for circumstance in chase.circumstances:
            if isinstance(circumstance, Obstacle):
                circumstance.happen(_USUAL_OBSTACLE, chase)
        chase.refresh_roster()
        own.aim_at(foe)
        foe.aim_at(own)
        return own, foe


class Choice(NamedTuple):
    """A declaration without its target."""

    maneuver: Maneuver
    intent: str
    mode: Mode
    facing: str
    details: tuple[tuple[str, Value], ...]
    lucky: bool

    @classmethod
    def of(cls, made: Declaration) -> "Choice":
        details = tuple(made.details.items())
        return cls(made.maneuver, made.intent, made.mode, made.facing, details, made.lucky)

    def at(self, target: Vehicle) -> Declaration:
        maneuver, intent, mode, facing, details, lucky = self
        return Declaration(maneuver, intent, target, mode, facing, dict(details), lucky=lucky)
