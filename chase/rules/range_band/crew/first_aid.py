"""First aid under way."""

from chase.core.choice.options import Param
from chase.core.table.base import Table, Terms
from chase.rules.range_band.crew.base import URGENT
from chase.rules.range_band.crew.job import Job, one_of, report
from chase.rules.range_band.hooks import Details
from chase.rules.range_band.rolls.luck import skill_roll
from chase.rules.range_band.rolls.success import ONE_DIE
from chase.rules.range_band.scenario.condition import DESTROYED_AT
from chase.rules.range_band.state.vehicle import CrewMember, Vehicle


class FirstAid(Job):
    name = "first-aid"
    summary = "First Aid: someone gets back 1d−2 HP, at least 1, once for each wound"
    success = "heal"
    exclusive, essential, can_be_urgent = False, True, True

    def possible(self, vehicle: Vehicle, member: CrewMember) -> bool:
        return bool(_patients(vehicle))

    def params(self, vehicle: Vehicle, member: CrewMember) -> tuple[Param, ...]:
        return (one_of("who", "", list(map(str, _patients(vehicle)))),)

    def terms(self, vehicle: Vehicle, member: CrewMember) -> Terms:
        return {"First Aid": member.stats.sheet.first_aid}

    def perform(self, table: Table, vehicle: Vehicle, member: CrewMember, details: Details) -> bool:
        patient = vehicle.member_named(str(details["who"]))
        whose = "their own" if patient is member else f"{patient}'s"
        if not skill_roll(table, vehicle, member, "first aid", self.terms(vehicle, member)).passed:
            text = "{person} fails to dress {whose} wound"
            report(table, self, vehicle, member, text, whose=whose, passed=False)
            return False
        healed = min(
            patient.wounds, max(1, table.roll(vehicle, "healing", ONE_DIE, None, member) - 2)
        )
        patient.wounds -= healed
        patient.untreated -= 1
        table.tell(
            "crew action",
            vehicle,
            "{person} dresses {whose} wound",
            "{healed} HP back, to {hp}",
            **{"person": member, "action": self.name, "whose": whose, "passed": True},
            **{"healed": healed, "hp": patient.hp},
        )
        return True

    def gain(self, vehicle: Vehicle, member: CrewMember) -> float:
        patient = _patients(vehicle)[0]
        if patient.out:
            return 0.002
        if patient is vehicle.operator and patient.hp <= 0:
            return URGENT
        return 0.1 * min(1, patient.wounds / patient.stats.sheet.hp) * self.chance(vehicle, member)


def _patients(vehicle: Vehicle) -> list[CrewMember]:
    """The worst hurt first, of those who are still on their feet."""
    hurt = [it for it in vehicle.crew if it.untreated and it.wounds]
    living = [it for it in hurt if it.hp > -DESTROYED_AT * it.stats.sheet.hp]
    return sorted(living, key=lambda patient: (patient.out, patient.hp))
