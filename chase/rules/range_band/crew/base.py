"""What someone aboard can do in place of attacking."""

from __future__ import annotations

from typing import NamedTuple

from chase.core.choice.options import Param
from chase.core.table.base import Table
from chase.rules.range_band.hooks import Details
from chase.rules.range_band.state.vehicle import CrewMember, Vehicle

URGENT = 1.0
"""The `worth` of what should come before any shot."""


class CrewAction:
    """An action holds its own conditions, details and effect."""

    name: str
    summary: str
    success = ""
    """What a forecast calls the chance that it comes off."""
    passengers_only = False
    """The operator is never offered it, which spares asking `possible`."""
    exclusive = True
    """Only one person aboard can take it in a round."""
    can_be_urgent = True
    """If not, a bot that has a shot to take is spared asking its `worth`."""

    def possible(self, vehicle: Vehicle, member: CrewMember) -> bool:
        return member is not vehicle.operator

    def summary_for(self, vehicle: Vehicle, member: CrewMember) -> str:
        """Its line on their menu."""
        return self.summary

    def params(self, vehicle: Vehicle, member: CrewMember) -> tuple[Param, ...]:
        return ()

    def is_free(self, vehicle: Vehicle, member: CrewMember) -> bool:
        """Whether they still have their action after it."""
        return False

    def perform(self, table: Table, vehicle: Vehicle, member: CrewMember, details: Details) -> bool:
        """Return whether it came off."""
        return True

    def worth(self, vehicle: Vehicle, member: CrewMember) -> float:
        """A rule of thumb for bots, where losing a vehicle costs 1. A fair shot is about 0.05."""
        return 0.01

    def rule_of_thumb(self, vehicle: Vehicle, member: CrewMember) -> Details:
        """The details that a bot gives, where they are not the defaults."""
        return {}

    def task(self, vehicle: Vehicle, member: CrewMember, given: Details | None = None) -> Task:
        """With the details that are given, or else a bot's, and the defaults of the rest."""
        params = self.params(vehicle, member)
        defaults = {it.name: it.default for it in params if it.default is not None}
        return Task(
            self, defaults | (self.rule_of_thumb(vehicle, member) if given is None else given)
        )


class Task(NamedTuple):
    action: CrewAction
    details: Details


class Hold(CrewAction):
    name = "hold"
    summary = "Do nothing"
    exclusive = False


HOLD = Task(Hold(), {})
