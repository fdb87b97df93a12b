"""Repairs under way (R31)."""

from chase.core.table.base import Table, Terms
from chase.rules.range_band.crew.base import URGENT
from chase.rules.range_band.crew.job import Job, report
from chase.rules.range_band.hooks import Details
from chase.rules.range_band.rolls.luck import skill_roll
from chase.rules.range_band.rolls.success import PLAIN
from chase.rules.range_band.state.vehicle import (
    CONTROLS,
    ENGINE,
    SCREEN,
    WEAPONS,
    CrewMember,
    Vehicle,
)

_LONG_SHOT = 0.25


class Repair(Job):
    success = "repair"
    exclusive, essential, can_be_urgent = False, True, True

    def __init__(self, fault: str, roll: str = "A hard Mechanic roll") -> None:
        self.fault = fault
        self.name = f"repair-{fault}"
        self.summary = f"{roll}: get the {fault} working again"

    def possible(self, vehicle: Vehicle, member: CrewMember) -> bool:
        return self.fault in vehicle.faults

    def terms(self, vehicle: Vehicle, member: CrewMember) -> Terms:
        return {"Mechanic": member.stats.sheet.mechanic, "repair": vehicle.chase.constants.repair}

    def perform(self, table: Table, vehicle: Vehicle, member: CrewMember, details: Details) -> bool:
        if not skill_roll(
            table, vehicle, member, "repair", self.terms(vehicle, member), PLAIN
        ).passed:
            text = "{person} fails to repair {actor}'s {fault}"
            report(table, self, vehicle, member, text, fault=self.fault, passed=False)
            return False
        mend(vehicle, self.fault)
        text = "{actor}: {member} repairs the {fault}"
        table.tell("repaired", vehicle, text, member=member, person=member, fault=self.fault)
        return True

    def gain(self, vehicle: Vehicle, member: CrewMember) -> float:
        """A long shot is not worth leaving a gun for, unless the engine is dead."""
        chance = self.chance(vehicle, member)
        return 2 * URGENT if chance >= _LONG_SHOT or not vehicle.has_power else 0.1 * chance


class RestoreEngine(Repair):
    def possible(self, vehicle: Vehicle, member: CrewMember) -> bool:
        equipment = vehicle.stats.equipment
        return super().possible(vehicle, member) and any(it.reaches_engine for it in equipment)

    def terms(self, vehicle: Vehicle, member: CrewMember) -> Terms:
        sheet = member.stats.sheet
        ways: list[Terms] = [
            {"Spacer": sheet.spacer},
            {"Electrician": sheet.electrician},
            {"Piloting": sheet.piloting, "repair": -4},
        ]
        return max(ways, key=lambda terms: sum(terms.values()))


REPAIRS = (
    RestoreEngine(ENGINE, "Spacer, Electrician or Piloting −4"),
    Repair(CONTROLS),
    Repair(WEAPONS),
    Repair(SCREEN),
)


def mend(vehicle: Vehicle, fault: str) -> None:
    vehicle.faults = tuple(other for other in vehicle.faults if other != fault)
    if fault == WEAPONS:
        vehicle.dead_guns = ()
