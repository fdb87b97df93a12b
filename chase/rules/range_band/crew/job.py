"""What the crew actions that rest on a skill have in common, and how bots weigh them."""

from collections.abc import Iterator

from chase.core.choice.options import Param
from chase.core.table.base import Table, Terms
from chase.rules.range_band.constants import LOST
from chase.rules.range_band.crew.base import URGENT, CrewAction
from chase.rules.range_band.rolls.success import PLAIN, Outcome, passing
from chase.rules.range_band.scenario.vehicle import UNTRAINED
from chase.rules.range_band.state.vehicle import CrewMember, Vehicle

CHASE_POINT = 0.012
"""What +1 on the chase roll is worth."""
_STALE = 0.5
"""A bot turns to other small help before it repeats itself."""


class Job(CrewAction):
    """Left to the game, it goes to whoever does it best."""

    passengers_only, can_be_urgent = True, False
    essential = False
    """Someone untrained will try it, if nobody aboard is better."""

    def terms(self, vehicle: Vehicle, member: CrewMember) -> Terms:
        """Their skill first, and then whatever else holds for any details."""
        raise NotImplementedError

    def gain(self, vehicle: Vehicle, member: CrewMember) -> float:
        """What it is worth for them to try, leaving aside who else could."""
        raise NotImplementedError

    def worth(self, vehicle: Vehicle, member: CrewMember) -> float:
        terms = self.terms(vehicle, member).values()
        trained = next(iter(terms)) > UNTRAINED
        if not (trained or self.essential):
            return 0
        # One who is better and has acted already has left the job to anyone who is trained.
        others = vehicle.crew[vehicle.crew.index(member) + 1 :] if trained else vehicle.crew
        own, operator = sum(terms), vehicle.operator
        for other in others:
            is_better = not (other.out or other is operator) and self.number(vehicle, other) > own
            if is_better and (self.essential or not _is_needed(vehicle, other)):
                return 0
        gain = self.gain(vehicle, member)
        return gain * _STALE if member.last_task == self.name and gain < URGENT else gain

    def number(self, vehicle: Vehicle, member: CrewMember) -> int:
        return sum(self.terms(vehicle, member).values())

    def chance(self, vehicle: Vehicle, member: CrewMember, modifier: int = 0) -> float:
        return passing(PLAIN, self.number(vehicle, member) + modifier)


def _is_needed(vehicle: Vehicle, member: CrewMember) -> bool:
    """Whether an urgent job will keep them from any lesser one."""
    return any(
        job.possible(vehicle, member) and job.worth(vehicle, member) >= URGENT
        for job in vehicle.chase.rulebook.crew_actions.values()
        if isinstance(job, Job) and job.essential
    )


def report(
    table: Table,
    action: CrewAction,
    vehicle: Vehicle,
    member: CrewMember,
    text: str,
    **facts: object,
) -> None:
    """Tell what came of an action, in a sentence about `{person}`."""
    table.tell("crew action", vehicle, text, person=member, action=action.name, **facts)


def complementary(vehicle: Vehicle, roll: Outcome) -> int:
    best, good, bad, worst = vehicle.chase.constants.complementary
    on_success, on_failure = (best, worst) if roll.critical else (good, bad)
    return on_success if roll.passed else on_failure


def one_of(name: str, summary: str, choices: list[str]) -> Param:
    """A detail whose first choice is its default."""
    return Param(name, "choice", summary, choices[0], choices=tuple(choices), bare=True)


def within_sight(vehicle: Vehicle) -> Iterator[Vehicle]:
    chase = vehicle.chase
    return (foe for foe in chase.foes(vehicle) if chase.band(vehicle, foe) is not LOST)


def in_contact(vehicle: Vehicle) -> list[Vehicle]:
    """Its foes, the most pressing first."""
    chase = vehicle.chase
    return sorted(
        within_sight(vehicle),
        key=lambda foe: (
            foe.target is not vehicle,
            not vehicle.is_tailed_by(foe),
            chase.band(vehicle, foe),
            foe is not vehicle.target,
        ),
    )


def danger(vehicle: Vehicle) -> float:
    """From 0 to 1: how hard it is pressed, going only by what anyone can see."""
    hunters = [
        foe for foe, pair in vehicle.pairs.items() if foe.target is vehicle and pair.band < LOST
    ]
    return min(1, sum(0.6 if vehicle.is_tailed_by(foe) else 0.25 for foe in hunters))


def dodge_point(vehicle: Vehicle) -> float:
    """What +1 on one dodge is worth."""
    return 0.022 * danger(vehicle)


def hit_point(vehicle: Vehicle) -> float:
    """What +1 on one attack is worth. A vehicle that is shooting is likely to go on."""
    armed = vehicle.stats.mounted or any(member.stats.weapons for member in vehicle.crew)
    return 0.016 if armed and is_shooting(vehicle) else 0


def is_shooting(vehicle: Vehicle) -> bool:
    return vehicle.declaration is not None and bool(vehicle.declaration.maneuver.fire)
