"""Getting more out of the others: by Tactics, or by Leadership."""

from chase.core.choice.options import Param
from chase.core.table.base import Table, Terms
from chase.core.text import signed
from chase.rules.range_band.crew.base import URGENT
from chase.rules.range_band.crew.job import (
    CHASE_POINT,
    Job,
    complementary,
    danger,
    dodge_point,
    hit_point,
    one_of,
    report,
)
from chase.rules.range_band.hooks import Details
from chase.rules.range_band.rolls.luck import skill_roll
from chase.rules.range_band.scenario.vehicle import UNTRAINED
from chase.rules.range_band.state.benefits import ANY_ROLL, ATTACK_ROLL, DODGE_ROLL, grant
from chase.rules.range_band.state.vehicle import CrewMember, Vehicle

_CHASE = "chase"
_PLANS = {
    _CHASE: (2, "+2 on the chase roll"),
    DODGE_ROLL: (1, "+1 on the next dodge"),
    ATTACK_ROLL: (2, "+2 on the next attack"),
}


class Coordinate(Job):
    name = "coordinate"
    summary = "Tactics, for the vehicle or its formation: +2 to chase, +1 to dodge or +2 to hit"
    success = "coordinate"
    passengers_only = False

    def possible(self, vehicle: Vehicle, member: CrewMember) -> bool:
        """An operator may, in place of firing, if they have a crew or a formation to lead."""
        if member is not vehicle.operator:
            return True
        if member.stats.sheet.tactics <= UNTRAINED or vehicle.recovering:
            return False
        wing = vehicle.wing
        return wing[0] is vehicle and (len(wing) > 1 or len(vehicle.able_crew) > 1)

    def params(self, vehicle: Vehicle, member: CrewMember) -> tuple[Param, ...]:
        gains = _plan_gains(vehicle)
        return (one_of("on", "", sorted(gains, key=gains.__getitem__, reverse=True)),)

    def terms(self, vehicle: Vehicle, member: CrewMember) -> Terms:
        return {"Tactics": member.stats.sheet.tactics}

    def perform(self, table: Table, vehicle: Vehicle, member: CrewMember, details: Details) -> bool:
        on, wing = str(details["on"]), vehicle.wing
        value, gives = _PLANS[on]
        passed = skill_roll(table, vehicle, member, "tactics", self.terms(vehicle, member)).passed
        if passed and on == _CHASE:
            vehicle.help_chase_roll(self.name, value)
        elif passed:
            for flyer in wing:
                grant(flyer, self.name, on, value)
        text = (
            "{person} coordinates {whom}: {gives}"
            if passed
            else "{person} fails to coordinate {whom}"
        )
        whom = vehicle.formation if len(wing) > 1 else vehicle.name
        report(table, self, vehicle, member, text, whom=whom, gives=gives, passed=passed)
        return passed

    def worth(self, vehicle: Vehicle, member: CrewMember) -> float:
        others = (it for it in vehicle.able_crew if it is not member)
        if member is vehicle.operator and any(it.stats.sheet.tactics > UNTRAINED for it in others):
            return 0
        return super().worth(vehicle, member)

    def gain(self, vehicle: Vehicle, member: CrewMember) -> float:
        return max(_plan_gains(vehicle).values()) * self.chance(vehicle, member)


def _plan_gains(vehicle: Vehicle) -> dict[str, float]:
    wing = vehicle.wing
    return {
        _CHASE: 2 * CHASE_POINT * len(wing),
        DODGE_ROLL: sum(map(dodge_point, wing)),
        ATTACK_ROLL: 2 * sum(map(hit_point, wing)),
    }


class Command(Job):
    name = "command"
    summary = "Leadership: +1 on another person's next roll, or −1 if you fail"
    success = "command"
    can_be_urgent = True

    def params(self, vehicle: Vehicle, member: CrewMember) -> tuple[Param, ...]:
        others = [other for other in vehicle.able_crew if other is not member]
        others.sort(key=lambda other: other is not vehicle.operator)
        return (one_of("who", "", list(map(str, others))),)

    def terms(self, vehicle: Vehicle, member: CrewMember) -> Terms:
        return {"Leadership": member.stats.sheet.leadership}

    def perform(self, table: Table, vehicle: Vehicle, member: CrewMember, details: Details) -> bool:
        other = vehicle.member_named(str(details["who"]))
        roll = skill_roll(table, vehicle, member, "leadership", self.terms(vehicle, member))
        bonus = complementary(vehicle, roll)
        grant(vehicle, self.name, ANY_ROLL, bonus, other)
        deed = "urges {other} on" if roll.passed else "only distracts {other}"
        text = f"{{person}} {deed}: {{bonus}} on their next roll"
        report(
            table, self, vehicle, member, text, other=other, bonus=signed(bonus), passed=roll.passed
        )
        return roll.passed

    def gain(self, vehicle: Vehicle, member: CrewMember) -> float:
        """A pilot who is recovering, with foes all over them, needs it before any long job."""
        if vehicle.recovering and danger(vehicle) >= 1:
            return 1.2 * URGENT
        return (CHASE_POINT + dodge_point(vehicle) / 2) * (2 * self.chance(vehicle, member) - 1)
