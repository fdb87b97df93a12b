"""What a gunner can do in place of firing."""

from chase.core.choice.options import Param
from chase.core.table.base import Table
from chase.rules.range_band.combat.point_defense import interception_terms
from chase.rules.range_band.constants import EXTREME
from chase.rules.range_band.crew.base import CrewAction
from chase.rules.range_band.crew.job import in_contact, is_shooting, one_of, report
from chase.rules.range_band.crew.stations import at_hand, take_up
from chase.rules.range_band.hooks import Details
from chase.rules.range_band.rolls.success import PLAIN, passing
from chase.rules.range_band.state.benefits import ACCURACY, INTERCEPTION, grant
from chase.rules.range_band.state.stats import MISSILE_INTERCEPTION, Weapon
from chase.rules.range_band.state.vehicle import CrewMember, Vehicle

_AIMED = 2


class _WithWeapon(CrewAction):
    passengers_only, exclusive, can_be_urgent = True, False, False
    benefit, value, deed = "", 0, ""

    def weapons(self, vehicle: Vehicle, member: CrewMember) -> list[Weapon]:
        usable = (weapon for weapon in at_hand(vehicle, member) if vehicle.can_ever_fire(weapon))
        return [weapon for weapon in usable if not (weapon.is_held and vehicle.is_sealed)]

    def possible(self, vehicle: Vehicle, member: CrewMember) -> bool:
        return bool(self.weapons(vehicle, member))

    def params(self, vehicle: Vehicle, member: CrewMember) -> tuple[Param, ...]:
        return (one_of("weapon", "", [weapon.name for weapon in self.weapons(vehicle, member)]),)

    def perform(self, table: Table, vehicle: Vehicle, member: CrewMember, details: Details) -> bool:
        weapon = next(it for it in self.weapons(vehicle, member) if it.name == details["weapon"])
        take_up(vehicle, member, weapon)
        grant(vehicle, self.name, self.benefit, self.value, member, weapon.key)
        report(table, self, vehicle, member, self.deed, gun=weapon)
        return True


class Aim(_WithWeapon):
    name = "aim"
    summary = "Your next shot with this weapon adds Acc, or +2 if it would anyway"
    benefit, value, deed = ACCURACY, _AIMED, "{person} takes aim with the {gun}"

    def worth(self, vehicle: Vehicle, member: CrewMember) -> float:
        weapon = self.weapons(vehicle, member)[0]
        if not (member.stations or weapon.is_held):
            return 0
        gain = 0.003 * max(_AIMED, 0 if weapon.missile else weapon.acc)
        # A pilot who gives no shot this round, or left the last aim unused, may well do so again.
        if not is_shooting(vehicle):
            gain /= 3
        return gain / 3 if member.last_task == self.name else gain


class PointDefense(_WithWeapon):
    name = "point-defense"
    summary = "Watch for a missile at this vehicle or its formation, and shoot it down at −16"
    benefit, deed = INTERCEPTION, "{person} stands by the {gun} to shoot down missiles"

    def weapons(self, vehicle: Vehicle, member: CrewMember) -> list[Weapon]:
        usable = super().weapons(vehicle, member)
        return [it for it in usable if it.swivels and it.is_mounted_gun and it.interception is None]

    def worth(self, vehicle: Vehicle, member: CrewMember) -> float:
        if not member.stations:
            return 0
        turret = self.weapons(vehicle, member)[0]
        terms = interception_terms(vehicle, member, turret, MISSILE_INTERCEPTION)
        wing = vehicle.wing
        hunters = [foe for foe in in_contact(vehicle) if foe.target in wing]
        on_watch = sum(
            it.on == INTERCEPTION and it.round == vehicle.chase.round for it in vehicle.benefits
        )
        if sum(map(has_missiles, hunters)) > on_watch:
            return 0.08 * passing(PLAIN, sum(terms.values()))
        # Foes that stand off may have missiles that nobody has seen yet.
        stand_off = any(
            foe.stats.locks_on and vehicle.chase.band(vehicle, foe) >= EXTREME for foe in hunters
        )
        return 0.008 if stand_off and not on_watch and member.last_task != self.name else 0


def has_missiles(vehicle: Vehicle) -> bool:
    return any(it.interception and vehicle.can_ever_fire(it) for it in vehicle.stats.mounted)
