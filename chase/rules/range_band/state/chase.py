"""The whole state of a range-band chase."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from chase.core.scenario.fields import pick
from chase.core.table.base import Check
from chase.core.text import fold
from chase.core.view.events import Result
from chase.rules.range_band.circumstances.base import Circumstance
from chase.rules.range_band.constants import BACK, BANDS, FRONT, LONG, LOST, Band, RuleConstants
from chase.rules.range_band.engagement import Engagement, turn
from chase.rules.range_band.formations.ranks import close_ranks
from chase.rules.range_band.rolls.success import CONTEST, PLAIN_CONTEST, Outcome
from chase.rules.range_band.scenario.model import RangeBandScenario
from chase.rules.range_band.scenario.vehicle import VehicleSheet
from chase.rules.range_band.state.condition import apply_condition
from chase.rules.range_band.state.stats import ScenarioEntry
from chase.rules.range_band.state.vehicle import DOCKED, WAITING, Vehicle
from chase.rules.range_band.terrain.types import Terrain

if TYPE_CHECKING:
    from chase.rules.range_band.rulebook import Rulebook


@dataclass(slots=True, eq=False)
class SavedChase:
    """What a checkpoint keeps of a fight, apart from its vehicles and terrains."""

    usual_band: Band = LONG
    """The band of every hostile pair that has no `Engagement` yet."""
    tight_rounds: int = 0
    beacon: bool = False
    spares_taken: tuple[str, ...] = ()
    coming: tuple[str, ...] = ()
    """Events that the GM called for too late for this round."""
    added: tuple[VehicleSheet, ...] = ()
    """What the GM has added to the scenario's vehicles."""


@dataclass(slots=True, eq=False, kw_only=True, repr=False)
class ChaseState(SavedChase):
    scenario: RangeBandScenario
    constants: RuleConstants
    rulebook: Rulebook
    contest: Check[Outcome]
    terrain: Terrain
    ground: Terrain
    """The terrain that a dead end has not narrowed."""
    before_debris: Terrain | None = None
    round: int = 1
    result: Result | None = None
    vehicles: list[Vehicle] = field(default_factory=list)
    active: list[Vehicle] = field(default_factory=list)
    sidelined: list[Vehicle] = field(default_factory=list)
    """Those that are docked or yet to join."""
    declaration_order: list[Vehicle] | None = None
    """The order of declaration but for Advantage; None when it must be worked out again."""
    contested: bool = False
    """Whether two hostile vehicles are left."""
    formations: dict[str, tuple[Vehicle, ...]] = field(default_factory=dict)
    """The active vehicles that belong to each, even while they have dropped out."""
    _foes: dict[str, list[Vehicle]] = field(default_factory=dict)

    # The rest lasts for one round.
    circumstances: tuple[Circumstance, ...] = ()
    obstacle: Vehicle | None = None
    declaring: tuple[int, ...] = ()
    """While vehicles declare: their indexes, in the order that was set before any had."""

    @classmethod
    def empty(cls, scenario: RangeBandScenario) -> ChaseState:
        """A fight whose vehicles are all built, and none yet placed."""
        terrain = scenario.first_terrain
        chase = cls(
            BANDS[scenario.range],
            scenario=scenario,
            constants=scenario.tables,
            rulebook=scenario.rulebook,
            contest=PLAIN_CONTEST if scenario.house_rules.plain_margins else CONTEST,
            terrain=terrain,
            ground=terrain,
        )
        for entry in scenario.entries:
            chase.build(entry)
        return chase

    @classmethod
    def start(cls, scenario: RangeBandScenario) -> ChaseState:
        chase = cls.empty(scenario)
        for vehicle in chase.vehicles:
            if vehicle.entry.starts_sidelined:
                aboard = vehicle.entry.sheet.aboard
                vehicle.fate = DOCKED if aboard else WAITING
                vehicle.carrier = chase.named(aboard) if aboard else None
        chase.refresh_roster()
        for vehicle in chase.active:
            if vehicle.entry.is_placed:
                chase.place(vehicle)
        if chase.formations:
            for vehicle in chase.active:
                vehicle.formation = vehicle.home
            for vehicle in chase.active:
                if vehicle.formation and vehicle.wing[0] is vehicle:
                    close_ranks(vehicle)
        return chase

    def build(self, entry: ScenarioEntry) -> None:
        formation = entry.sheet.formation
        mate = self.member_of(formation) if formation else None
        for name in entry.names:
            vehicle = Vehicle.build(self, entry, name, len(self.vehicles))
            if entry.is_worn:
                apply_condition(vehicle)
            if formation:
                vehicle.home, vehicle.leads = mate.home if mate else formation, mate is None
                mate = vehicle
            self.vehicles.append(vehicle)

    def member_of(self, formation: str) -> Vehicle | None:
        """One that belongs to it, in the chase or not, however its name is typed."""
        homes, name = {vehicle.home: vehicle for vehicle in self.vehicles}, fold(formation)
        return next((vehicle for home, vehicle in homes.items() if fold(home) == name), None)

    def place(self, vehicle: Vehicle) -> None:
        """Give a vehicle the starting position that its sheet asks for."""
        sheet = vehicle.entry.sheet
        vehicle.evading = sheet.goal == "escape"
        if sheet.facing:
            vehicle.facing = sheet.facing  # Its first state, which may be any.
        else:
            turn(vehicle, BACK if vehicle.evading else FRONT)
        if sheet.range:
            for foe in self.foes(vehicle):
                self.pair(vehicle, foe).place(BANDS[sheet.range])
        if sheet.target and (target := self.named(sheet.target)) in self.foes(vehicle):
            vehicle.aim_at(target)
            pair = vehicle.pairs[target]
            if sheet.advantage and not pair.advantaged and pair.band is not LOST:
                pair.gain(vehicle)

    def refresh_roster(self) -> None:
        """Work out who is in the chase, after any change of fate."""
        self.active = [vehicle for vehicle in self.vehicles if not vehicle.fate]
        self.sidelined = [vehicle for vehicle in self.vehicles if vehicle.fate in (WAITING, DOCKED)]
        self.refresh_formations()
        self.declaration_order = None
        self._note_roster_change()

    def refresh_formations(self) -> None:
        """After any change in who belongs to which."""
        members = defaultdict[str, list[Vehicle]](list)
        for vehicle in self.active:
            if name := vehicle.formation or vehicle.home:
                members[name].append(vehicle)
        self.formations = {name: tuple(them) for name, them in members.items()}

    def remove(self, vehicle: Vehicle, fate: str) -> None:
        """Take an active vehicle out, at less cost than `refresh_roster`."""
        vehicle.fate = fate
        self.active.remove(vehicle)
        if name := vehicle.formation or vehicle.home:
            mates = self.formations.get(name, ())
            self.formations[name] = tuple([it for it in mates if it is not vehicle])
        self._note_roster_change()
        vehicle.aim_at(None)
        for foe in vehicle.pairs:
            if foe.target is vehicle:
                foe.aim_at(None)

    def named(self, name: str) -> Vehicle:
        by_name = {vehicle.name: vehicle for vehicle in self.vehicles}
        return by_name[pick(name, by_name)]

    def foes(self, vehicle: Vehicle) -> list[Vehicle]:
        """The hostile vehicles still in the chase."""
        foes = self._foes.get(vehicle.side)
        if foes is None:
            side = vehicle.side
            foes = self._foes[side] = [other for other in self.active if other.side != side]
        return foes

    def flying_in(self, formation: str) -> list[Vehicle]:
        return [it for it in self.formations.get(formation, ()) if it.formation]

    def pair(self, a: Vehicle, b: Vehicle) -> Engagement:
        pair = a.pairs.get(b)
        if pair is None:
            first, second = (a, b) if a.index < b.index else (b, a)
            pair = a.pairs[b] = b.pairs[a] = Engagement(first, second, self.usual_band)
        return pair

    def band(self, a: Vehicle, b: Vehicle) -> Band:
        pair = a.pairs.get(b)
        return pair.band if pair else self.usual_band

    def engagements(self) -> list[Engagement]:
        """The pairs in the chase that differ from the usual, in a fixed order."""
        pairs = [
            pair
            for vehicle in self.active
            for pair in vehicle.pairs.values()
            if pair.a is vehicle
            and not pair.b.fate
            and (pair.advantaged or pair.band != self.usual_band)
        ]
        return sorted(pairs, key=lambda pair: (pair.a.index, pair.b.index))

    def in_collision_range(self, speed_bonus: int, band: Band) -> bool:
        """R5."""
        return not band or (band < LOST and speed_bonus > -self.constants.band_penalties[band])

    def _note_roster_change(self) -> None:
        self._foes = {}
        self.contested = False
        for vehicle in reversed(self.active):
            if vehicle.side != self.active[0].side:
                self.contested = True
                return

    @property
    def sensor_penalty(self) -> int:
        return self._hampered(self.terrain.sensors) if self.circumstances else self.terrain.sensors

    @property
    def missile_penalty(self) -> int:
        return self._hampered(self.terrain.missiles)

    def _hampered(self, penalty: int) -> int:
        """Only the worst interference counts (R24)."""
        return min([penalty, *(it.interference for it in self.circumstances if it.interference)])

    def __repr__(self) -> str:
        return f"<ChaseState: round {self.round}, {len(self.active)} in the chase>"
