"""Who can get at which weapon (R32), and moving from one to another."""

from collections.abc import Iterable

from chase.core.choice.options import Param
from chase.core.table.base import Table
from chase.rules.range_band.crew.base import CrewAction
from chase.rules.range_band.crew.job import one_of, report
from chase.rules.range_band.hooks import Details
from chase.rules.range_band.scenario.vehicle import UNTRAINED
from chase.rules.range_band.state.stats import Weapon
from chase.rules.range_band.state.vehicle import CrewMember, Vehicle

_CRAMPED_SM = 6


def at_hand(vehicle: Vehicle, member: CrewMember) -> tuple[Weapon, ...]:
    """Their own station, any vacant one that they can reach at once, and what they carry."""
    stats = vehicle.stats
    if len(vehicle.crew) == 1 and not member.stations:
        return stats.weapons + member.stats.weapons
    own, is_operator = member.stations, member is vehicle.operator
    mounted = [weapon for weapon in stats.mounted if weapon.key in own] if own else []
    if is_operator or moves_freely(vehicle, member):
        mounted += [it for it in vacant(vehicle, stats.weapons) if is_operator or it.mannable]
    if busy := vehicle.busy:
        mounted = [weapon for weapon in mounted if weapon.key not in busy]
    return (*mounted, *member.stats.weapons)


def vacant(vehicle: Vehicle, weapons: Iterable[Weapon]) -> list[Weapon]:
    """Those that no named person mans."""
    manned = {key for member in vehicle.crew if not member.out for key in member.stations}
    return [weapon for weapon in weapons if weapon.key not in manned]


def moves_freely(vehicle: Vehicle, member: CrewMember) -> bool:
    return vehicle.stats.sm <= _CRAMPED_SM or not member.stations


def take_up(vehicle: Vehicle, member: CrewMember, weapon: Weapon) -> None:
    """They use a weapon this round. If they had no station, it becomes theirs."""
    vehicle.busy += (weapon.key,)
    if not (member.stations or member is vehicle.operator or weapon.is_held or weapon.gunner):
        member.stations = (weapon.key,)


class TakeStation(CrewAction):
    name = "station"
    summary = "Move to a vacant weapon, or relieve its crew. Above SM +6 that takes the round"
    passengers_only, exclusive, can_be_urgent = True, False, False

    def possible(self, vehicle: Vehicle, member: CrewMember) -> bool:
        return bool(self._choices(vehicle, member))

    def params(self, vehicle: Vehicle, member: CrewMember) -> tuple[Param, ...]:
        return (one_of("weapon", "", [it.name for it in self._choices(vehicle, member)]),)

    def is_free(self, vehicle: Vehicle, member: CrewMember) -> bool:
        return moves_freely(vehicle, member)

    def perform(self, table: Table, vehicle: Vehicle, member: CrewMember, details: Details) -> bool:
        weapon = next(it for it in vehicle.stats.mounted if it.name == details["weapon"])
        member.stations = (weapon.key,)
        report(table, self, vehicle, member, "{person} takes over {actor}'s {gun}", gun=weapon)
        return True

    def worth(self, vehicle: Vehicle, member: CrewMember) -> float:
        """Only for a good shot who has nothing left to fire."""
        weapon = self._choices(vehicle, member)[0]
        rival = weapon.gunner.skill_with(weapon) if weapon.gunner else UNTRAINED
        is_idle = not any(vehicle.can_ever_fire(it) for it in at_hand(vehicle, member))
        is_better = vehicle.can_ever_fire(weapon) and member.stats.skill_with(weapon) > rival
        return 0.03 if is_idle and is_better else 0

    def _choices(self, vehicle: Vehicle, member: CrewMember) -> list[Weapon]:
        """Those that they could not simply fire, the most useful first."""
        others = vehicle.stats.batteries if moves_freely(vehicle, member) else vehicle.stats.mounted
        weapons = [it for it in vacant(vehicle, others) if it.mannable] if others else []
        return sorted(weapons, key=lambda it: (not vehicle.can_ever_fire(it), not it.swivels))
