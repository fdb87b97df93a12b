"""Who can fire what at whom, and the number that they need."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from chase.core.table.base import Hidden, Terms
from chase.rules.range_band.combat.injury import CREW, HOLE, HULL, VITALS, Hit
from chase.rules.range_band.constants import BEYOND_VISUAL, CLOSE, FACES, FRONT, SHORT, TOP, UNDER
from chase.rules.range_band.maneuvers.base import (
    OPPONENTS_CHOICE,
    WITH_ACC,
    WITH_ACC_PLUS_ONE,
    Declaration,
    Fire,
)
from chase.rules.range_band.rolls.success import LOWEST_TARGET
from chase.rules.range_band.state.benefits import (
    ACCURACY,
    ATTACK_ROLL,
    DAMAGE,
    JAMMING,
    benefit_terms,
    held,
)
from chase.rules.range_band.state.stats import Weapon
from chase.rules.range_band.state.vehicle import ARMOR, CrewMember, Vehicle
from chase.rules.range_band.terrain.scenery import has_other_mobility

AIR_BURST, ARMOR_HOLE = 4, -5
LOWEST_DECEPTIVE = 10
ECM = Hidden("ECM")
_SHRUGS_OFF = 3
"""A vehicle this many SM larger expects little harm from an attacker's guns."""


@dataclass(slots=True)
class Shot:
    """One attack. It reads the declaration given, so a bot can weigh one that it has not made."""

    vehicle: Vehicle
    declaration: Declaration
    shooter: CrewMember
    weapon: Weapon
    target: Vehicle
    band: int
    fire: Fire
    locked: bool
    rounds: int
    face: str = ""
    """Empty for the weakest face allowed (R13)."""
    aim: str = HULL
    deceptive: int = 0
    """The penalty that it gives to the defense, at twice that to hit."""
    direct: bool = False
    """Forgo the air burst."""
    number: int = 0
    """The number to hit with none of the options above."""

    _plain: Terms | None = field(default=None, init=False)

    def terms(self) -> Terms:
        terms = self._plain or self._plain_terms()
        if self.deceptive or self.direct or self.aim != HULL:
            called = ARMOR_HOLE if self.aim == HOLE else self.vehicle.chase.constants.called_shot
            options = {self.aim: called * (self.aim != HULL), "deceptive": -2 * self.deceptive}
            if self.aim == CREW and self.target.is_sealed:
                # Or any spaceship, however tough, would fall to one shot at its pilot.
                options["size"] = min(0, self.target.stats.sm)
            return terms | options | ({"air burst": 0} if self.direct else {})
        return terms

    def _plain_terms(self) -> Terms:
        weapon, vehicle = self.weapon, self.vehicle
        terms = self._missile_terms() if weapon.missile else self._direct_fire_terms()
        if bonus := weapon.rapid_fire:
            if self.rounds < weapon.rof:
                bonus = vehicle.chase.constants.rapid_fire_bonus(self.rounds)
            terms["rapid fire"] = bonus
        bulk = weapon.bulk if self.band == CLOSE else 0
        if bulk:
            terms["Bulk"] = bulk
        unsteady = weapon.is_held and not (vehicle.static or self.declaration.maneuver.static)
        if unsteady and not self.shooter.stats.masters(weapon):
            constants = vehicle.chase.constants
            at_controls = min(constants.hand_weapon_operator, weapon.bulk) - bulk  # R39
            is_operator = self.shooter is vehicle.operator
            terms["on the move"] = at_controls if is_operator else constants.hand_weapon_passenger
        for feature in (*vehicle.stats.equipment, *self.shooter.stats.traits):
            terms |= feature.attack_terms(self)
        terms |= self.declaration.maneuver.attack_terms(self)
        if vehicle.benefits:
            self._add_benefits(terms)
        for tag in weapon.tags:
            terms = tag.to_hit(self, terms)
        self._plain = vehicle.modified("attack", terms) if vehicle.modifiers else terms
        return terms

    def _add_benefits(self, terms: Terms) -> None:
        vehicle, weapon = self.vehicle, self.weapon
        terms |= benefit_terms(vehicle, self.shooter, ATTACK_ROLL)
        for benefit in held(vehicle, ACCURACY, self.shooter, weapon.key):
            terms |= {benefit.name: benefit.value} if "Acc" in terms else {"Acc": weapon.acc}

    def _direct_fire_terms(self) -> Terms:
        vehicle, target, weapon, declaration = (
            self.vehicle,
            self.target,
            self.weapon,
            self.declaration,
        )
        sheet, pair = self.shooter.stats.sheet, vehicle.pairs.get(target)
        matched = pair is not None and pair.matched and pair.advantaged is vehicle
        terms = {"Guns": sheet.guns} if weapon.is_held else {"Gunner": sheet.gunner}
        terms["size"] = target.stats.sm
        if matched or self.fire >= WITH_ACC:
            terms["Acc"] = weapon.acc + (self.fire is WITH_ACC_PLUS_ONE)
        if matched:
            speed = declaration.mode.stall_bonus
        else:
            own_speed = (
                0 if vehicle.static or declaration.maneuver.static else declaration.mode.speed_bonus
            )
            speed = own_speed if own_speed > target.speed else target.speed
        distance = vehicle.chase.constants.band_penalties[self.band]
        if speed > -distance:
            terms["speed"] = -speed
        else:
            terms["range"] = distance
        return terms

    def _missile_terms(self) -> Terms:
        """R15."""
        target = self.target
        return {
            "Artillery": self.shooter.stats.sheet.artillery,
            "size": target.stats.sm,
            "Acc": self.weapon.acc,
            ECM: target.ecm,
            "half speed": -target.speed // 2,
            "air burst": AIR_BURST * self.weapon.bursts,
            "interference": self.vehicle.chase.missile_penalty,
        }

    def turn_on(self, target: Vehicle) -> None:
        """Another vehicle has got in the way."""
        self.target, self.face, self._plain = target, "", None
        self.number = sum(self._plain_terms().values())
        if self.aim not in self.aims():
            self.aim = HULL

    def faces(self) -> tuple[str, ...]:
        """The faces of the target that it may strike."""
        vehicle, target = self.vehicle, self.target
        pair = vehicle.pairs.get(target)
        helpless = (
            target.declaration is not None
            and target.declaration.maneuver.facing == OPPONENTS_CHOICE
        )
        if helpless or (pair is not None and pair.advantaged is vehicle):
            return FACES[:4] + exposed_faces(vehicle, target)
        has_route = (
            vehicle.stats.mobility and not target.flies and has_other_mobility(vehicle, target)
        )
        if has_route and self.declaration.maneuver.is_strafing:
            return tuple(dict.fromkeys((target.facing, *exposed_faces(vehicle, target))))
        return (target.facing,)

    def aims(self) -> tuple[str, ...]:
        target = self.target
        hole = (HOLE,) if ARMOR in target.faults else ()
        if self.weapon.missile or target is self.vehicle.chase.obstacle:
            return (HULL, *hole)  # R38
        crew = (CREW,) if target.is_fighter and not target.stats.on_foot else ()
        return (HULL, VITALS, *crew, *hole)

    @property
    def hidden_part(self) -> int:
        """What the target's own figures add. No menu may rest on it."""
        return sum(value for name, value in self.terms().items() if isinstance(name, Hidden))

    @property
    def looks_grave(self) -> bool:
        """Whether its target should fear it, going only by what the target can see."""
        size = 0 if self.weapon.is_held else self.vehicle.stats.sm
        return self.weapon.missile or size > self.target.stats.sm - _SHRUGS_OFF

    def hit(self) -> Hit:
        face, target = self.face, self.target
        if not face:
            faces = self.faces()
            face = faces[0]
            if len(faces) > 1:
                face = min(
                    faces, key=target.protection if target.angle else target.stats.dr.__getitem__
                )
        halved, damage = self.band > self.weapon.full_reach, self.weapon.damage
        if self.vehicle.benefits and self.weapon.is_mounted_gun:
            for benefit in held(self.vehicle, DAMAGE):
                damage = damage._replace(adds=damage.adds + benefit.value * damage.dice)
        return Hit(self.target, damage, face, self.aim, 1 + halved, self.weapon)


def exposed_faces(attacker: Vehicle, target: Vehicle) -> tuple[str, ...]:
    """Of the top and the underside, those that an attacker can get at."""
    submerged = "underwater" in attacker.mobility
    if target.flies or "underwater" in target.mobility:
        return (TOP, UNDER) if attacker.flies or submerged else (UNDER,) * target.flies
    return (TOP,) * attacker.flies + (UNDER,) * (submerged and "water" in target.mobility)


def fire_allowed(
    vehicle: Vehicle, declaration: Declaration, shooter: CrewMember, weapon: Weapon
) -> Fire:
    maneuver = declaration.maneuver
    fire = maneuver.fire_with(weapon, expert=shooter.stats.masters(weapon))
    return fire if fire or shooter is vehicle.operator else maneuver.passenger_fire


def is_jamming(vehicle: Vehicle, foe: Vehicle) -> bool:
    return bool(held(vehicle, JAMMING, subject=foe.index))


def possible_shots(
    vehicle: Vehicle,
    declaration: Declaration,
    shooter: CrewMember,
    weapons: Iterable[Weapon],
    locked: bool,
) -> list[Shot]:
    return list(each_shot(vehicle, declaration, shooter, weapons, locked))


def each_shot(
    vehicle: Vehicle,
    declaration: Declaration,
    shooter: CrewMember,
    weapons: Iterable[Weapon],
    locked: bool,
) -> Iterator[Shot]:
    """Every gun and target that would give a roll of 3 or more."""
    for weapon in weapons:
        if (fire := fire_allowed(vehicle, declaration, shooter, weapon)) and (
            rounds := vehicle.shots_left(weapon)
        ):
            for target, band in _in_sight(vehicle, declaration, weapon):
                has_lock = locked and target is declaration.target and not weapon.is_held
                if target.benefits and is_jamming(target, vehicle):
                    if weapon.missile:
                        continue
                    has_lock = False
                if band <= weapon.reach and (has_lock or band < BEYOND_VISUAL):
                    shot = Shot(
                        vehicle, declaration, shooter, weapon, target, band, fire, has_lock, rounds
                    )
                    shot.number = sum(shot._plain_terms().values())
                    if (
                        shot.number >= LOWEST_TARGET
                        or shot.number - shot.hidden_part >= LOWEST_TARGET
                    ):
                        yield shot


def _in_sight(
    vehicle: Vehicle, declaration: Declaration, weapon: Weapon
) -> list[tuple[Vehicle, int]]:
    """Fixed mounts bear only on the target, and only from the face that is shown to it."""
    chase, swivels = vehicle.chase, weapon.swivels
    if chase.obstacle and declaration.maneuver.is_strafing and not vehicle.static:
        return [(chase.obstacle, SHORT)] if swivels or weapon.mount == FRONT else []
    if swivels:
        return [(foe, chase.band(vehicle, foe)) for foe in chase.foes(vehicle)]
    target = declaration.target
    return (
        [(target, chase.band(vehicle, target))]
        if weapon.mount == declaration.facing and not target.fate
        else []
    )


def why_no_shot(
    vehicle: Vehicle, declaration: Declaration, shooter: CrewMember, weapons: Iterable[Weapon]
) -> str:
    """For someone who has no `possible_shots`: what stops the weapon that comes nearest."""
    stops = [_what_stops(vehicle, declaration, shooter, weapon) for weapon in weapons]
    return max(stops, key=lambda stop: stop[0], default=(0, "there is no weapon at hand"))[1]


def _what_stops(
    vehicle: Vehicle, declaration: Declaration, shooter: CrewMember, weapon: Weapon
) -> tuple[int, str]:
    """With how many of the conditions it met."""
    if weapon.is_held and vehicle.is_sealed:
        return -1, "a hand weapon cannot fire out of a ship in space"
    if not vehicle.shots_left(weapon):
        return 0, f"the {weapon} cannot fire now"
    if not fire_allowed(vehicle, declaration, shooter, weapon):
        return 1, f"{declaration.maneuver} allows no fire"
    if not (in_sight := _in_sight(vehicle, declaration, weapon)):
        if declaration.target.fate:
            return 2, f"{declaration.target} is out of the chase"
        shows = f"it shows its {declaration.facing}"
        return 2, f"{shows}, and has the {weapon} on its {weapon.mount}"
    target, band = min(in_sight, key=lambda seen: seen[1])
    if band > weapon.reach:
        return 3, f"{target} is out of range"
    if is_jamming(target, vehicle) and (weapon.missile or band >= BEYOND_VISUAL):
        return 4, f"{target} is jamming it"
    if band >= BEYOND_VISUAL and not vehicle.locked:
        return 4, f"it has no lock on {target}"
    return 5, f"{target} is too hard to hit"
