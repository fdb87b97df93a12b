"""The schema of a `[[vehicles]]` entry. docs/momentum.md explains each key."""

from collections.abc import Mapping
from typing import Annotated, Any, Self, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from chase.core import limits
from chase.core.scenario.fields import Name, Number, Several, Sheet, Text, Whole, one_of, written_as
from chase.core.scenario.model import Entrant
from chase.core.text import either, fold
from chase.rules.momentum.constants import FOOT, LARGEST_SIZE, TOP_MOMENTUM, WEAPON_SIZES
from chase.rules.momentum.scenario import notation

T = TypeVar("T")

UNCONSCIOUS, LEAK = "unconscious", "leak"
MAP_EDGE = 1_000_000
"""Nothing is placed more than this many metres from the origin."""
DRIVE, COCKPIT, WEAPON, CHASSIS = "drive", "cockpit", "weapon", "chassis"
ESCAPE, FIGHT, RACE = GOALS = "escape", "fight", "race"


def numbers(count: int, meaning: str) -> BeforeValidator:
    def check(value: Any) -> Any:
        if not isinstance(value, list | tuple) or len(value) != count:
            raise ValueError(f"expected {count} numbers in square brackets: {meaning}")
        return value

    return BeforeValidator(check)


Skill = Annotated[Whole, Field(ge=0, le=300)]
Characteristic = Annotated[Whole, Field(ge=1, le=100)]
Armor = Annotated[int, Field(ge=0, le=1000), BeforeValidator(notation.armor_points)]
Rounds = Annotated[Whole, Field(ge=2, le=100)]
Shift = Annotated[Whole, Field(ge=-20, le=20)]
Coordinate = Annotated[Number, Field(ge=-MAP_EDGE, le=MAP_EDGE)]


Figure = Annotated[Whole, Field(ge=0)]
ByName = Annotated[dict[Name, T], Field(max_length=limits.LIST_LENGTH)]


def _or_just(name: str) -> BeforeValidator:
    """Let one number stand for a table with one entry."""
    return BeforeValidator(lambda value: value if isinstance(value, Mapping) else {name: value})


class PersonCondition(Sheet):
    """How a person starts."""

    hp: Annotated[ByName[Whole], _or_just("chest")] = Field(default_factory=dict)
    faults: Several[Annotated[str, one_of(UNCONSCIOUS)]] = ()


class VehicleCondition(Sheet):
    """How a vehicle starts. Each figure is what is left."""

    hp: Annotated[ByName[Figure], _or_just("Chassis")] = Field(default_factory=dict)
    armor: ByName[Figure] = Field(default_factory=dict)
    shots: ByName[Figure] = Field(default_factory=dict)
    cargo: ByName[Figure] = Field(default_factory=dict)
    faults: Several[Name] = ()
    """Jammed weapons, and a leak."""


class Person(Sheet):
    name: Name | None = None
    control: Skill = 50
    combat: Skill = 50
    reflex: Skill = 50
    evade: Skill = 50
    athletics: Skill = 50
    brawn: Skill = 50
    endurance: Skill = 50
    willpower: Skill = 50
    mechanics: Skill = 50
    initiative: Annotated[Whole, Field(ge=-100, le=100)] = 11
    action_points: Annotated[Whole, Field(ge=1, le=10)] = 2
    armor: Armor = 0
    system: Name | None = None
    condition: PersonCondition | None = None
    con: Characteristic = 11
    siz: Characteristic = 11
    str: Characteristic = 11


class WeaponSheet(Sheet):
    name: Name
    damage: Annotated[Text, written_as(notation.damage)]
    range: Annotated[Text, written_as(notation.weapon_range)] | None = None
    piercing: bool = False
    burst: Rounds | None = None
    auto: Rounds | None = None
    arc: Annotated[str, one_of("all", "front", "rear")] = "all"
    shots: Annotated[Whole, Field(ge=1)] | None = None
    gunner: Name | None = None
    size: Annotated[str, one_of(*WEAPON_SIZES)] | None = None
    reach: Annotated[Number, Field(gt=0, le=100)] | None = None

    @model_validator(mode="after")
    def _check_kind(self) -> Self:
        if bool(self.range) == bool(self.size):
            raise ValueError("give either a `range`, for a gun, or a `size`, for a melee weapon")
        if self.size and (self.burst or self.auto):
            raise ValueError("a melee weapon has no `burst` or `auto`")
        if self.range and self.reach:
            raise ValueError("a gun has a `range`, and no `reach`")
        return self


class Defect(Sheet):
    """What a system costs its vehicle at half its HP or less."""

    rating: Shift = 0
    handling: Shift = 0
    control_grades: Shift = 0
    attack_grades: Shift = 0


class SystemSheet(Sheet):
    name: Name
    slots: Annotated[Whole, Field(ge=1, le=LARGEST_SIZE)] | None = None
    armor: Armor | None = None
    neighbours: Several[Name] | None = None
    defect: Defect | None = None


class Cargo(Sheet):
    name: Name
    hp: Annotated[Whole, Field(ge=1)] = 10
    system: Name | None = None


class VehicleSheet(Entrant):
    # Built at once, so that the scenario and the checkpoint share one schema for it.
    model_config = ConfigDict(defer_build=False)

    goal: Annotated[str, one_of(*GOALS)] = FIGHT
    drive: Name = "wheeled"
    speed: Annotated[Whole, Field(ge=1, le=1000)] | None = None
    acc: Annotated[Whole, Field(ge=1, le=TOP_MOMENTUM)] | None = None
    handling: Annotated[Whole, Field(ge=-10, le=10)] = 0
    size: Annotated[Whole, Field(ge=1)] | None = None
    armor: Armor = 0
    arms: bool = False
    sealed: bool = False
    workers: Annotated[Whole, Field(ge=1)] = 1
    momentum: Annotated[Whole, Field(ge=0, le=TOP_MOMENTUM)] = 0
    position: Annotated[tuple[Coordinate, ...], numbers(2, "metres east and north")] = (0, 0)
    heading: Annotated[str, BeforeValidator(notation.heading_name)] = "north"
    joins: Annotated[Whole, Field(ge=2, le=limits.ROUNDS)] | None = None
    reserve: bool = False
    pilot: Person = Field(default_factory=Person.model_construct)
    crew: Several[Person] = ()
    weapons: Several[WeaponSheet] = ()
    systems: Several[SystemSheet] = ()
    cargo: Several[Cargo] = ()
    condition: VehicleCondition | None = None

    @property
    def on_foot(self) -> bool:
        return fold(self.drive) == FOOT

    @property
    def possible_faults(self) -> list[str]:
        """Each gun may jam, and a sealed hull leak."""
        guns = [weapon.name for weapon in self.weapons if weapon.range]
        return [*guns, LEAK] if self.sealed else guns

    @model_validator(mode="after")
    def _check_body(self) -> Self:
        needed = ("speed", "acc", "size")
        if self.on_foot:
            extras = ("handling", "momentum", "arms", "sealed", "crew", "systems", "cargo")
            if given := [key for key in (*needed, *extras) if getattr(self, key)]:
                raise ValueError(f"a person on foot has no {either(given)}")
            if self.condition and (self.condition.hp or self.condition.armor):
                raise ValueError("condition: the wounds of a person on foot go in that of `pilot`")
        elif missing := [key for key in needed if getattr(self, key) is None]:
            raise ValueError(f"a vehicle needs {either(missing, 'and')}")
        elif (self.size or 0) > LARGEST_SIZE:
            raise ValueError(f"size: over {LARGEST_SIZE} it is a ship, which these rules leave out")
        elif not self.arms and any(weapon.size for weapon in self.weapons):
            raise ValueError("a melee weapon needs `arms = true`")
        return self
