"""Everyone's declaration on a copy of the chase, once one vehicle has made its own."""

from dataclasses import dataclass, replace
from typing import Any

from chase.core.choice.forecast import Decide
from chase.core.choice.question import Question
from chase.core.table.odds import LoadedTable
from chase.rules.range_band.contest.quick_contest import settle_static_advantage
from chase.rules.range_band.declarations import declare_all
from chase.rules.range_band.maneuvers.base import Declaration
from chase.rules.range_band.maneuvers.declare import Declare, declare
from chase.rules.range_band.maneuvers.follow import Follow
from chase.rules.range_band.maneuvers.order import action_order
from chase.rules.range_band.state.vehicle import Vehicle


@dataclass(frozen=True, slots=True)
class Declarations:
    own: Declaration
    by: dict[Vehicle, Declaration]
    order: list[Vehicle]
    """Of action."""
    guessed: list[Vehicle]
    """The foes that had yet to declare."""
    guess: str
    """What is assumed of those that matter most, in words."""
    provokes: bool
    """Someone was offered a second thought, so their answer may hang on the details."""
    may_follow: bool
    """It will be offered one itself, which it is taken to refuse."""

    @classmethod
    def made(cls, own: Vehicle, declaration: Declaration, orders: Decide) -> "Declarations":
        asked: list[Question[Any]] = []

        def decide(question: Question[Any]) -> Any:
            if isinstance(question, Declare) and question.actor is own:
                return declaration
            asked.append(question)
            if isinstance(question, Follow) and question.actor is own:
                return question.choices[0]
            return orders(question)

        table = LoadedTable(decide)
        order = action_order(declare_all(table, own.chase))
        if own.declaration is None or own.declaration.maneuver is not declaration.maneuver:
            declare(table, own, declaration)  # It is choosing ahead, or following its leader.
        for vehicle in order:
            if vehicle.static:
                settle_static_advantage(table, vehicle)
        by = {it: it.declaration for it in order if it.declaration and not it.fate}
        foes = [it.actor for it in asked if isinstance(it, Declare) and it.actor.side != own.side]
        provokes = not all(isinstance(question, Declare) for question in asked)
        may_follow = any(isinstance(it, Follow) and it.actor is own for it in asked)
        return cls(by[own], by, list(by), foes, _guess(own, foes), provokes, may_follow)

    def is_like(self, other: "Declarations") -> bool:
        return self.order == other.order and all(alike(self.by[it], other.by[it]) for it in self.by)

    def varied(self, own: Declaration) -> "Declarations":
        by = {vehicle: own if made is self.own else made for vehicle, made in self.by.items()}
        return replace(self, own=own, by=by)


def alike(one: Declaration, other: Declaration) -> bool:
    """But for their details."""
    return replace(one, details=other.details) == other


def _guess(own: Vehicle, guessed: list[Vehicle]) -> str:
    foes = [foe for foe in guessed if foe is own.target or foe.target is own]
    foes.sort(key=lambda foe: foe is not own.target)
    if not foes:
        return ""
    more = f", and a like guess for {len(foes) - 1} more" if len(foes) > 1 else ""
    return f"{foes[0]} picks {foes[0].declaration}{more}"
