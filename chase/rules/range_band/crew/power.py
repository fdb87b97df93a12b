"""Putting the vehicle's reserves of power to one use."""

from typing import NamedTuple

from chase.core.choice.options import Param
from chase.core.table.base import Table, Terms
from chase.rules.range_band.combat.damage_table import break_system
from chase.rules.range_band.crew.base import URGENT
from chase.rules.range_band.crew.job import (
    CHASE_POINT,
    Job,
    danger,
    dodge_point,
    hit_point,
    one_of,
    report,
)
from chase.rules.range_band.hooks import Details
from chase.rules.range_band.rolls.luck import skill_roll
from chase.rules.range_band.state.benefits import DAMAGE, DODGE_ROLL, MORE_SCREEN, grant
from chase.rules.range_band.state.vehicle import (
    CONTROLS,
    ENGINE,
    SCREEN,
    WEAPONS,
    CrewMember,
    Vehicle,
)

_STRAIN = -4
_SAFE_ENOUGH = 0.6


class Use(NamedTuple):
    system: str
    fault: str
    gives: str
    benefit: str = ""
    value: int = 0


USES = {
    "engines": Use("engines", ENGINE, "+2 on the chase roll", value=2),
    "evasion": Use("controls", CONTROLS, "+2 on one dodge", DODGE_ROLL, 2),
    "guns": Use("guns", WEAPONS, "+1 a die on one attack", DAMAGE, 1),
    "screen": Use("screen", SCREEN, "half as much screen again", MORE_SCREEN),
}


class Power(Job):
    name = "power"
    summary = "Mechanic or Electrician, and a reserve: boost the engines, evasion, guns or screen"
    success = "power"
    can_be_urgent = True

    def possible(self, vehicle: Vehicle, member: CrewMember) -> bool:
        return vehicle.reserves > 0 and vehicle.has_power and not vehicle.stats.on_foot

    def params(self, vehicle: Vehicle, member: CrewMember) -> tuple[Param, ...]:
        gains = self._gains(vehicle, member)
        uses = sorted(gains, key=gains.__getitem__, reverse=True)
        summary = "; ".join(f"{use}: {USES[use].gives}" for use in uses)
        return (one_of("use", f"{summary}. Each earlier success at a use is −4", uses),)

    def terms(self, vehicle: Vehicle, member: CrewMember) -> Terms:
        sheet = member.stats.sheet
        if sheet.electrician > sheet.mechanic:
            return {"Electrician": sheet.electrician}
        return {"Mechanic": sheet.mechanic}

    def perform(self, table: Table, vehicle: Vehicle, member: CrewMember, details: Details) -> bool:
        name = str(details["use"])
        use, terms = USES[name], self.terms(vehicle, member) | {"strain": _strain(vehicle, name)}
        vehicle.reserves_spent += 1
        roll = skill_roll(table, vehicle, member, "power", terms)
        if roll.passed:
            vehicle.boosts += (name,)
            if use.benefit:
                grant(vehicle, self.name, use.benefit, use.value)
            else:
                vehicle.help_chase_roll(self.name, use.value)
            text = "{person} gives {actor}'s {system} more power: {gives}"
        elif roll.critical:
            text = "{person} overloads {actor}'s {system}, and something breaks"
        else:
            text = "{person} fails to get more out of {actor}'s {system}"
        report(
            table,
            self,
            vehicle,
            member,
            text,
            system=use.system,
            gives=use.gives,
            passed=roll.passed,
        )
        if roll.critical and not roll.passed:
            break_system(table, vehicle, use.fault)
        return roll.passed

    def gain(self, vehicle: Vehicle, member: CrewMember) -> float:
        """With foes all over it, staying in one piece comes before any long job."""
        gain = max(self._gains(vehicle, member).values())
        is_pressed = danger(vehicle) >= 1 and member.last_task != self.name
        return 1.5 * URGENT if is_pressed and gain > 2 * CHASE_POINT else gain

    def _gains(self, vehicle: Vehicle, member: CrewMember) -> dict[str, float]:
        gains = {"engines": 2 * CHASE_POINT, "evasion": 2 * dodge_point(vehicle)}
        if any(weapon.is_mounted_gun for weapon in vehicle.stats.mounted):
            gains["guns"] = 1.6 * hit_point(vehicle)
        if vehicle.screen_is_up:
            gains["screen"] = 0.05 * danger(vehicle)
        chances = {use: self.chance(vehicle, member, _strain(vehicle, use)) for use in gains}
        return {use: gains[use] * p if p >= _SAFE_ENOUGH else 0 for use, p in chances.items()}


def _strain(vehicle: Vehicle, use: str) -> int:
    return _STRAIN * vehicle.boosts.count(use)
