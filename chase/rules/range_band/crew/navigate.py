"""Plotting a jump to hyperspace (R27)."""

from chase.core.choice.options import Param
from chase.core.table.base import Table, Terms
from chase.rules.range_band.crew.base import URGENT
from chase.rules.range_band.crew.job import Job, report
from chase.rules.range_band.hooks import Details
from chase.rules.range_band.rolls.luck import skill_roll
from chase.rules.range_band.rolls.success import PLAIN
from chase.rules.range_band.state.outcome import leave
from chase.rules.range_band.state.vehicle import CrewMember, Vehicle

BEACON_SAVES = 2
_HURRY = -2
_WORTH_A_TRY = 11


class Navigate(Job):
    name = "navigate"
    summary = "Work on a hyperspace jump, and roll Navigation to make it when the course is ready"
    success = "jump"
    passengers_only, essential, can_be_urgent = False, True, True

    def possible(self, vehicle: Vehicle, member: CrewMember) -> bool:
        if not (vehicle.stats.jumps and vehicle.has_power):
            return False
        # The operator has their hands full, unless there is nobody else.
        alone = len(vehicle.able_crew) == 1 and not vehicle.recovering
        return member is not vehicle.operator or alone

    def summary_for(self, vehicle: Vehicle, member: CrewMember) -> str:
        if not _rounds_short(vehicle):
            return "The course is ready: roll Navigation to jump to hyperspace"
        return f"Plot a jump to hyperspace: round {vehicle.plotted + 1} of {rounds_needed(vehicle)}"

    def params(self, vehicle: Vehicle, member: CrewMember) -> tuple[Param, ...]:
        summary = "Roll this many rounds early, at −2 each. A hurried failure wastes the round"
        most = rounds_needed(vehicle) - 1
        return (Param("hurry", "number", summary, 0, high=most),) if most else ()

    def terms(self, vehicle: Vehicle, member: CrewMember) -> Terms:
        return {"Navigation": member.stats.sheet.navigation}

    def perform(self, table: Table, vehicle: Vehicle, member: CrewMember, details: Details) -> bool:
        short = _rounds_short(vehicle)
        if short > int(details.get("hurry", 0)):
            vehicle.plotted += 1
            text, count = "{actor}: {member} works on a jump", "{done} of {needed} rounds"
            done, needed = vehicle.plotted, rounds_needed(vehicle)
            table.tell(
                "plot", vehicle, text, count, member=member, person=member, done=done, needed=needed
            )
            return False
        terms = self.terms(vehicle, member) | {"hurry": _HURRY * short}
        if jumped := skill_roll(table, vehicle, member, "navigation", terms, PLAIN).passed:
            leave(table, vehicle, "jumped", "escapes into hyperspace")
        else:
            text = "{person} cannot yet make the course for {actor}'s jump come out"
            report(table, self, vehicle, member, text, passed=False)
        return jumped

    def gain(self, vehicle: Vehicle, member: CrewMember) -> float:
        return URGENT if vehicle.goal == "escape" else 0

    def rule_of_thumb(self, vehicle: Vehicle, member: CrewMember) -> Details:
        short = _rounds_short(vehicle)
        hurries = short and self.number(vehicle, member) + _HURRY * short >= _WORTH_A_TRY
        return {"hurry": short} if hurries else {}


def rounds_needed(vehicle: Vehicle) -> int:
    chase = vehicle.chase
    return max(1, chase.constants.hyperspace_rounds - (BEACON_SAVES if chase.beacon else 0))


def _rounds_short(vehicle: Vehicle) -> int:
    """How many rounds of work would still be owed after this one."""
    return max(0, rounds_needed(vehicle) - vehicle.plotted - 1)
