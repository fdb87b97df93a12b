"""One vehicle in a chase, and the people aboard."""

from __future__ import annotations

from dataclasses import dataclass, field
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from chase.core.table.base import Terms
from chase.rules.range_band.constants import FACES, FAULTS, FRONT
from chase.rules.range_band.hooks import Feature
from chase.rules.range_band.rolls.success import Outcome
from chase.rules.range_band.scenario.vehicle import NORMAL_MODE
from chase.rules.range_band.state.benefits import MORE_SCREEN, Benefit, held
from chase.rules.range_band.state.stats import CrewStats, Mode, ScenarioEntry, VehicleStats, Weapon

if TYPE_CHECKING:
    from chase.rules.range_band.engagement import Engagement
    from chase.rules.range_band.maneuvers.base import Declaration
    from chase.rules.range_band.state.chase import ChaseState

CONTROLS, ENGINE, WEAPONS, SCREEN, ARMOR = FAULTS
WAITING, DOCKED, DESTROYED, CAUGHT = "yet to join", "docked", "destroyed", "caught"
ESCAPES = ("escaped", "hid", "jumped")
LOSSES = (DESTROYED, "disabled", "wrecked", "abandoned", "boarded", CAUGHT)
_RANK = attrgetter("leads", "skill")


@dataclass(frozen=True, slots=True)
class Modifier:
    """A named modifier, from the GM or a bystander."""

    name: str
    value: int
    rolls: str
    """`chase`, `control`, `attack`, `defense`, `dodge` or `all`."""
    last_round: int | None = None


@dataclass(slots=True, eq=False)
class Vitals:
    """What a checkpoint keeps of a person."""

    wounds: int = 0
    fatigue: int = 0
    luck: int = 0
    lucky_breaks: int = 0
    out: bool = False
    stations: tuple[str, ...] = ()
    """The keys of the weapons that they man."""
    untreated: int = 0
    """How many of their wounds have had no first aid."""
    last_task: str = ""


@dataclass(slots=True, eq=False, kw_only=True)
class CrewMember(Vitals):
    stats: CrewStats
    was_wounded: bool = False
    """Even if first aid has healed it. No rule reads this, so no checkpoint keeps it."""

    @classmethod
    def fresh(cls, stats: CrewStats) -> CrewMember:
        return cls(0, 0, stats.luck, stats.sheet.lucky_breaks, False, stats.stations, stats=stats)

    @property
    def hp(self) -> int:
        return self.stats.sheet.hp - self.wounds

    @property
    def fp(self) -> int:
        return self.stats.fp - self.fatigue

    @property
    def is_spent(self) -> bool:
        """Wounds or fatigue have put them past any roll to stay awake."""
        return self.hp <= -self.stats.sheet.hp or self.fp <= -self.stats.fp

    def __str__(self) -> str:
        return self.stats.name


@dataclass(slots=True, eq=False)
class Condition:
    """What a checkpoint keeps of a vehicle, apart from its links to others."""

    hp: int = 0
    fate: str = ""
    left_in: int = 0
    """The round in which it met its fate."""
    caught_by: str = ""
    """The side that has caught it."""
    hull: str = ""
    """The spare vehicle that it has changed to."""
    facing: str = FRONT
    evading: bool = False
    angle: str = ""
    """The face that an adjustable screen favors."""
    stopped: bool = False
    """It has made a Stop, and no moving maneuver since (R9)."""
    recovering: Annotated[bool, Field(alias="shaken")] = False
    """It had a close call last round."""
    faults: tuple[str, ...] = ()
    dead_guns: tuple[str, ...] = ()
    explodes_in: int = 0
    """The round in which it blows up."""
    decoys: int | None = None
    reserves_spent: int = 0
    passengers: int = 0
    plotted: int = 0
    """Rounds of work on a hyperspace jump."""
    roll_off: tuple[int, ...] = ()
    granted: tuple[str, ...] = ()
    """Maneuvers that the GM or a Lucky Break has given it scenery for, this round."""
    promised: tuple[str, ...] = ()
    """Scenery that the GM granted too late for this round."""
    modifiers: tuple[Modifier, ...] = ()
    used: dict[str, int] = field(default_factory=dict)
    """Shots fired by gun key, and rounds spent by mode name, where there is a limit."""
    ready_in: dict[str, int] = field(default_factory=dict)
    """The round in which a slow gun can fire again."""
    benefits: tuple[Benefit, ...] = ()
    boosts: tuple[str, ...] = ()
    """Each use to which its crew have put more power."""
    scanned_by: tuple[str, ...] = ()
    """The sides that see its figures."""
    formation: str = ""
    home: str = ""
    """The formation that it will rejoin, when it has had to drop out."""
    leads: bool = False
    """It was listed first in its formation, and so leads whenever it is there."""


@dataclass(slots=True, eq=False, kw_only=True, repr=False)
class Vehicle(Condition):
    chase: ChaseState
    name: str
    side: str
    goal: str
    index: int
    entry: ScenarioEntry
    stats: VehicleStats
    mode: Mode
    crew: list[CrewMember]
    operator: CrewMember
    skill_name: str = ""
    skill: int = 0
    features: tuple[Feature, ...] = ()
    """Its equipment, and its operator's traits."""
    target: Vehicle | None = None
    carrier: Vehicle | None = None
    pairs: dict[Vehicle, Engagement] = field(default_factory=dict)

    # The rest lasts for one round.
    declaration: Declaration | None = None
    static: bool = False
    speed: int = 0
    """Its speed bonus, or 0 while it is static (R6)."""
    close_call: bool = False
    stunt: int = 0
    """The risk of the stunt that it passed."""
    dodged: bool = False
    locked: bool = False
    screen_lost: int = 0
    bonuses: Terms | None = None
    """What its actions have added to its chase roll."""
    busy: tuple[str, ...] = ()
    """The keys of the weapons, and the names of the crew actions, that are taken."""
    acted: bool = False
    covered: bool = False
    """It has taken an attack for another."""
    kamikaze: bool = False
    """It declared a ram that already looked like the end of it."""
    shared_rolls: tuple[tuple[str, Outcome], ...] = ()
    """Control rolls, by purpose, that another mook has made for the whole formation."""
    next_hull: str = ""
    margin: int | None = None
    """Of its chase roll."""

    @classmethod
    def build(cls, chase: ChaseState, entry: ScenarioEntry, name: str, index: int) -> Vehicle:
        stats, sheet = entry.stats, entry.sheet
        crew = [CrewMember.fresh(stats) for stats in entry.people]
        vehicle = cls(
            stats.hp,
            chase=chase,
            name=name,
            side=sheet.side,
            goal=sheet.goal,
            index=index,
            entry=entry,
            stats=stats,
            mode=stats.modes[NORMAL_MODE],
            crew=crew,
            operator=crew[0],
        )
        vehicle.decoys, vehicle.passengers = sheet.decoys, sheet.passengers
        vehicle.seat(crew[0])
        vehicle.speed = vehicle.mode.speed_bonus
        return vehicle

    @property
    def group(self) -> str:
        return self.entry.sheet.name

    @property
    def survived(self) -> bool:
        return self.fate not in LOSSES

    @property
    def reserves(self) -> int:
        return self.stats.sheet.reserves - self.reserves_spent

    @property
    def wing(self) -> list[Vehicle]:
        """Its formation with the leader first, or else itself alone."""
        if not self.formation or self.fate:
            return [self]
        members = self.chase.flying_in(self.formation)
        if not members[0].leads:
            leader = max(members, key=_RANK)
            members.remove(leader)
            members.insert(0, leader)
        return members

    @property
    def has_named_pilot(self) -> bool:
        return bool(self.operator.stats.sheet.name) and not self.entry.sheet.mook

    @property
    def ecm(self) -> int:
        """Its own, or that of an area jammer in its formation."""
        if not self.formation:
            return self.stats.ecm
        jammers = (it for it in self.wing if any(item.shares_ecm for item in it.stats.equipment))
        return min(member.stats.ecm for member in (self, *jammers))

    @property
    def has_power(self) -> bool:
        """R37."""
        return ENGINE not in self.faults

    @property
    def can_high_g(self) -> bool:
        return self.mode.high_g and ENGINE not in self.faults

    @property
    def screen_is_up(self) -> bool:
        faults = self.faults
        return self.stats.screen > 0 and not (faults and (SCREEN in faults or ENGINE in faults))

    @property
    def able_crew(self) -> list[CrewMember]:
        return [member for member in self.crew if not member.out]

    @property
    def mobility(self) -> tuple[str, ...]:
        return self.stats.mobility or self.chase.terrain.mobility[:1]

    @property
    def flies(self) -> bool:
        own, here = self.mobility, self.chase.terrain.mobility
        return ("space" in own and "space" in here) or ("air" in own and "air" in here)

    @property
    def is_sealed(self) -> bool:
        """It is in space, and its sheet shows it to be a ship with no window to lean out of."""
        sheet = self.stats.sheet
        is_ship = "space" in sheet.mobility or sheet.stall > 0 or sheet.screen > 0
        return is_ship and "space" in self.chase.terrain.mobility

    @property
    def is_fighter(self) -> bool:
        return self.stats.sm <= self.chase.scenario.fighter_sm

    @property
    def fits(self) -> bool:
        """Whether it can move in this terrain at all."""
        terrain, own = self.chase.terrain, self.stats.mobility
        if terrain.fighters_only and not self.is_fighter:
            return False
        return not own or any(medium in terrain.mobility for medium in own)

    @property
    def has_advantage(self) -> bool:
        """Over its target, the only one that it can be over."""
        return self.target is not None and self.pairs[self.target].advantaged is self

    @property
    def faces(self) -> tuple[str, ...]:
        """Those that it can turn to a foe."""
        return FACES if self.flies or "underwater" in self.mobility else FACES[:4]

    def is_tailed_by(self, foe: Vehicle) -> bool:
        return foe.target is self and foe.pairs[self].advantaged is foe

    def seekers(self, target: Vehicle | None) -> list[Vehicle]:
        """A target of its own, and everyone who targets it or its formation."""
        found = {foe for member in self.wing for foe in member.pairs if foe.target is member}
        if target:
            found.add(target)
        return sorted(found, key=lambda foe: foe.index)

    def seat(self, operator: CrewMember) -> None:
        self.operator = operator
        self.skill_name, self.skill = operator.stats.operating_skill(self.stats.medium)
        self.features = (*self.stats.equipment, *operator.stats.traits)

    def best_operator(self) -> CrewMember:
        medium = self.stats.medium
        return max(self.able_crew, key=lambda member: member.stats.operating_skill(medium)[1])

    def aim_at(self, target: Vehicle | None) -> None:
        """Switching targets gives up any Advantage over the old one."""
        if target is not self.target:
            if self.target and self.has_advantage:
                self.pairs[self.target].clear_advantage()
            if target:
                self.chase.pair(self, target)
            self.target = target

    def screen_on(self, face: str) -> int:
        """What is left of the screen's DR on one face (R18)."""
        return max(0, self.full_screen(face) - self.screen_lost) if self.screen_is_up else 0

    def full_screen(self, face: str) -> int:
        full = self.stats.screen
        if self.benefits and held(self, MORE_SCREEN):
            full += full // 2
        if not self.angle:
            return full
        return full * 2 if face == self.angle else full // 2

    def protection(self, face: str) -> int:
        return self.stats.dr[face] + self.screen_on(face)

    def shots_left(self, weapon: Weapon) -> int:
        """How many shots a gun could fire this round."""
        if self.faults and (
            weapon.key in self.dead_guns or (weapon.is_mounted_gun and not self.has_power)
        ):
            return 0
        if weapon.is_held and self.is_sealed:
            return 0
        if weapon.every > 1 and self.ready_in.get(weapon.key, 0) > self.chase.round:
            return 0
        if weapon.shots is None:
            return weapon.rof
        return min(weapon.rof, weapon.shots - self.used.get(weapon.key, 0))

    def can_ever_fire(self, weapon: Weapon) -> bool:
        """It is neither disabled nor out of ammunition."""
        return weapon.key not in self.dead_guns and weapon.shots != self.used.get(weapon.key, 0)

    def spend_shots(self, weapon: Weapon, rounds: int) -> None:
        if weapon.shots is not None:
            self.used[weapon.key] = self.used.get(weapon.key, 0) + rounds
        if weapon.every > 1:
            self.ready_in[weapon.key] = self.chase.round + weapon.every

    def can_use(self, mode: Mode) -> bool:
        return not mode.limits or all(self.used.get(name, 0) < most for name, most in mode.limits)

    def add_bonus(self, name: str, value: int) -> None:
        self.bonuses = (self.bonuses or {}) | {name: value}

    def help_chase_roll(self, name: str, value: int) -> None:
        """In a formation, that is the leader's roll."""
        self.wing[0].add_bonus(name, value)

    def member_named(self, name: str) -> CrewMember:
        return next(member for member in self.crew if member.stats.name == name)

    def best_at(self, skill: str) -> CrewMember:
        return max(self.able_crew, key=lambda member: getattr(member.stats.sheet, skill))

    def modified(self, rolls: str, terms: Terms, *, only: bool = False) -> Terms:
        """Add the named modifiers for one kind of roll and, unless `only`, those for all."""
        for modifier in self.modifiers:
            if modifier.rolls == rolls or (modifier.rolls == "all" and not only):
                terms[modifier.name] = terms.get(modifier.name, 0) + modifier.value
        return terms

    def rest(self) -> None:
        """Forget what lasts for only a round."""
        self.declaration = self.bonuses = self.margin = None
        self.static = self.close_call = self.dodged = self.locked = self.acted = self.covered = (
            False
        )
        self.stunt, self.screen_lost, self.kamikaze = 0, 0, False
        self.next_hull, self.busy, self.shared_rolls = "", (), ()
        self.speed = self.mode.speed_bonus

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Vehicle {self.name}: {self.fate or f'{self.hp} HP'}>"
