"""The schema of a vehicle and of all that it carries. docs/scenarios.md explains each key."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import product
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from chase.core import limits
from chase.core.scenario.fields import (
    Name,
    Number,
    Several,
    Sheet,
    Text,
    Whole,
    chosen,
    numbered,
    one_of,
    pick,
    tidy_keys,
    written_as,
)
from chase.core.scenario.model import Entrant
from chase.core.text import fold, shown
from chase.rules.range_band.constants import FACES, Modifier
from chase.rules.range_band.crew.traits import STANDARD_TRAITS
from chase.rules.range_band.equipment import STANDARD_EQUIPMENT
from chase.rules.range_band.modules import all_modules
from chase.rules.range_band.scenario import notation
from chase.rules.range_band.scenario.condition import (
    Count,
    PersonCondition,
    VehicleCondition,
    weapons_meant,
    within,
)
from chase.rules.range_band.scenario.names import one_of_those
from chase.rules.range_band.terrain.types import BandName, Mobility

TRAITS = tuple(trait.name for trait in STANDARD_TRAITS)
EQUIPMENT = tuple(item.name for item in STANDARD_EQUIPMENT)
TURRET, HAND = "turret", "hand"
NORMAL_MODE = "normal"
ON_FOOT = "on foot"
TRADES = (
    "ew",
    "sensors",
    "navigation",
    "mechanic",
    "electrician",
    "spacer",
    "tactics",
    "leadership",
    "first_aid",
)
SKILLS = (*TRADES, "piloting", "driving", "boating", "gunner", "artillery", "guns", "stealth")
UNTRAINED = 10
"""Any skill that a sheet leaves out."""

Score = Annotated[Whole, Field(ge=1, le=50)]
Levels = Annotated[Whole, Field(ge=0, le=6)]
HndSr = Annotated[Text, written_as(notation.handling)]
MoveText = Annotated[Text, written_as(notation.move)]
Speed = Annotated[Number, Field(ge=0)]


def _standard_or_added(standard: tuple[str, ...], kind: str) -> BeforeValidator:
    """A standard name, or one from any module. The scenario checks that it names that module."""

    def names() -> list[str]:
        added = (thing.name for module in all_modules() for thing in getattr(module, kind))
        return list(dict.fromkeys((*standard, *added)))

    def read(value: Any) -> str:
        is_standard = fold(str(value)) in map(fold, standard)
        return pick(value, standard if is_standard else names())

    return one_of_those(read, names)


def _unique(what: str, names: Iterable[str]) -> None:
    for name, uses in Counter(map(fold, names)).items():
        if uses > 1:
            raise ValueError(f"two {what} are named {shown(name)}")


class WeaponSheet(Sheet):
    name: Name
    damage: Annotated[Text, written_as(notation.damage)]
    range: Annotated[Text, written_as(notation.weapon_range)]
    acc: Annotated[Whole, Field(ge=0, le=50)] = 0
    rof: Annotated[Text, written_as(notation.rate_of_fire)] = "1"
    rcl: Annotated[Number, Field(ge=0.1)] = 1
    mount: Annotated[str, one_of(*FACES, "rear", TURRET, HAND)] = "front"
    missile: bool = False
    shots: Annotated[Whole, Field(ge=1)] | None = None
    bulk: Annotated[Whole, Field(ge=-20, le=0)] = 0
    gunner: Score | None = None
    manned_by: Name | None = None
    tags: Several[Annotated[str, _standard_or_added((), "tags")]] = ()
    count: Annotated[Whole, Field(ge=1, le=limits.LIST_LENGTH)] = 1

    @property
    def names(self) -> list[str]:
        return numbered(self.name, self.count)


class PersonSheet(Sheet):
    name: Name | None = None
    piloting: Score = 10
    driving: Score | None = None
    boating: Score | None = None
    running: Score | None = None
    gunner: Score = 10
    artillery: Score = 10
    guns: Score = 10
    ew: Score = 10
    sensors: Score = 10
    navigation: Score = 10
    mechanic: Score = 10
    electrician: Score = 10
    spacer: Score = 10
    stealth: Score = 10
    tactics: Score = 10
    leadership: Score = 10
    first_aid: Score = 10
    grappling: Score | None = None
    acrobatics: Score | None = None
    climbing: Score | None = None
    jumping: Score | None = None
    dx: Score = 10
    ht: Score = 10
    will: Score = 10
    hp: Annotated[Whole, Field(ge=1)] = 10
    fp: Annotated[Whole, Field(ge=1)] | None = None
    dr: Count = 0
    basic_speed: Annotated[Number, Field(gt=0, le=50)] = 5
    traits: Several[Annotated[str, _standard_or_added(TRAITS, "traits")]] = ()
    lucky_breaks: Count = 0
    weapons: Several[WeaponSheet] = ()
    """Hand weapons, whatever their `mount`."""
    condition: PersonCondition | None = None

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        _unique("weapons", (name for weapon in self.weapons for name in weapon.names))
        if self.condition:
            self.condition.check(self.hp, self.fp or self.ht, self.weapons)
        return self


class ModeSheet(Sheet):
    name: Name
    move: MoveText | None = None
    hnd_sr: HndSr | None = None
    stall: Speed | None = None
    rounds: Annotated[Whole, Field(ge=1)] | None = None
    combines: bool = False
    """It can be used on top of any mode that does not combine, as an afterburner can."""


def _armor_by_face(value: Any) -> Any:
    """Check DR as shorthand, or spread a table's `rest` and `sides` over the six faces."""
    if not isinstance(value, Mapping):
        notation.armor(str(value))
        return str(value)
    keys = (*FACES, "rear", "sides", "rest")
    given = {pick(key, keys): notation.armor(str(dr))[0] for key, dr in tidy_keys(value).items()}
    shared = {"left": "sides", "right": "sides", "back": "rear"}
    found = {f: given.get(f, given.get(shared.get(f, f), given.get("rest"))) for f in FACES}
    if missing := [face for face, dr in found.items() if dr is None]:
        raise ValueError(f"expected DR for {', '.join(missing)}, or for the `rest`")
    return found


class HullSheet(Sheet):
    """A vehicle with nobody in it."""

    name: Name
    hp: Annotated[Whole, Field(ge=1)]
    hnd_sr: HndSr
    ht: Annotated[Text, written_as(notation.health)]
    move: MoveText
    sm: Annotated[Whole, Field(ge=-20, le=50)]
    dr: Annotated[str | dict[str, int], BeforeValidator(_armor_by_face)] = "0"
    hardened: Levels = 0
    stall: Speed = 0
    screen: Count = 0
    screen_hardened: Levels = 0
    ecm: Annotated[Whole, Field(ge=-20, le=0)] = 0
    equipment: Several[Annotated[str, _standard_or_added(EQUIPMENT, "equipment")]] = ()
    decoys: Count | None = None
    reserves: Count = 3
    hangar: Count = 0
    size_class: Annotated[str, one_of("fighter", "corvette", "capital")] | None = None
    targeting: Annotated[Whole, Field(ge=0, le=30)] | None = None
    mobility: Several[Mobility] = ()
    modes: Several[ModeSheet] = ()
    weapons: Several[WeaponSheet] = ()

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        if sum(weapon.count for weapon in self.weapons) > limits.LIST_LENGTH:
            raise ValueError(f"a vehicle has at most {limits.LIST_LENGTH} weapons")
        _unique("weapons", (name for weapon in self.weapons for name in weapon.names))
        combining = sum(mode.combines for mode in self.modes)
        if combining * (len(self.modes) - combining) > limits.LIST_LENGTH:
            raise ValueError(f"its modes combine in more than {limits.LIST_LENGTH} ways")
        _unique("modes", (NORMAL_MODE, *map(mode_name, self.settings)))
        return self

    @property
    def settings(self) -> list[tuple[ModeSheet, ...]]:
        """Each mode alone, and each two that combine."""
        pairs = product(self.modes, self.modes)
        combined = [(top, base) for top, base in pairs if top.combines and not base.combines]
        return [*((mode,) for mode in self.modes), *combined]


def mode_name(setting: Iterable[ModeSheet]) -> str:
    return " and ".join(mode.name for mode in setting) or NORMAL_MODE


class VehicleSheet(HullSheet, Entrant):
    # Built at once, so that the scenario and the checkpoint share one schema for it.
    model_config = ConfigDict(defer_build=False)

    goal: Annotated[str, one_of("fight", "escape", "capture")] = "fight"
    mook: bool = False
    formation: Name | None = None
    dodge: Modifier | None = None
    chase: Modifier | None = None
    """With `dodge`, a total that stands in place of the one that its figures would give."""
    condition: VehicleCondition | None = None
    pilot: PersonSheet = Field(default_factory=PersonSheet.model_construct)
    crew: Several[PersonSheet] = ()
    passengers: Count = 0
    """Nameless ones, who take no action."""
    target: Name | None = None
    advantage: bool = False
    facing: Annotated[str, one_of(*FACES)] | None = None
    range: BandName | None = None
    aboard: Name | None = None
    joins: Annotated[Whole, Field(ge=2, le=limits.ROUNDS)] | None = None
    reserve: bool = False

    @property
    def people(self) -> dict[str, PersonSheet]:
        crew = {person.name or f"crew {n}": person for n, person in enumerate(self.crew, start=1)}
        return {self.pilot.name or "the pilot": self.pilot} | crew

    @model_validator(mode="after")
    def _check_people(self) -> Self:
        people = (self.pilot, *self.crew)
        _unique("people", (person.name for person in people if person.name))
        mounted = [name for weapon in self.weapons for name in weapon.names]
        for person in people:
            _unique("weapons", (*mounted, *(name for w in person.weapons for name in w.names)))
        for weapon in self.weapons:
            if weapon.manned_by:
                chosen(f"weapon {shown(weapon.name)}, manned_by", weapon.manned_by, self.people)
        if self.advantage and not self.target:
            raise ValueError("`advantage` needs a `target` to hold it over")
        if sum((bool(self.aboard), bool(self.joins), self.reserve)) > 1:
            raise ValueError("expected only one of `aboard`, `joins` and `reserve`")
        return self

    @model_validator(mode="after")
    def _check_condition(self) -> Self:
        if condition := self.condition:
            pilot = self.pilot
            hp = max(self.hp, pilot.hp) if "foot" in self.mobility else self.hp
            condition.check(hp, pilot.fp or pilot.ht, self.weapons)
            within("decoys", condition.decoys, 0, self.decoys)
            within("reserves", condition.reserves, 0, self.reserves)
            for name in condition.disabled:
                weapons_meant("disabled", name, self.weapons)
        return self
