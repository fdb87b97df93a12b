"""Joining a formation, and leaving one."""

from collections.abc import Iterator
from dataclasses import dataclass

from chase.core.choice.options import Answer, Option, Param
from chase.core.choice.question import Question, StandingOrder
from chase.core.table.base import Table
from chase.rules.range_band.formations.ranks import close_ranks
from chase.rules.range_band.state.chase import ChaseState
from chase.rules.range_band.state.vehicle import Vehicle

ORDER = StandingOrder(
    "Whether to stay in a formation, leave it or join one",
    default="named",
    choices={"named": "ask a wingman with a named pilot or its own player; the rest stay in"},
)


@dataclass(slots=True)
class PickFormation(Question[str]):
    """The name of the formation to fly in this round, or none."""

    topic = "formation"
    actor: Vehicle

    def text(self) -> str:
        if formation := self.actor.formation:
            return f"{self.actor}: stay in {formation} this round?"
        return f"{self.actor}: join a formation this round?"

    def options(self) -> list[Option]:
        vehicle, names = self.actor, tuple(_open_to(self.actor))
        alone = "Declare and roll for yourself"
        if vehicle.formation:
            options = [Option("stay", f"Fly as {vehicle.wing[0]} does"), Option("leave", alone)]
        else:
            options = [Option("alone", alone)]
        if names:
            default = vehicle.home if vehicle.home in names else names[0]
            which = Param("formation", "choice", default=default, choices=names, bare=True)
            options.append(Option("join", "Fly as its leader does", (which,)))
        return options

    def decode(self, answer: Answer) -> str:
        return self.actor.formation if answer.option == "stay" else answer["formation"] or ""

    def encode(self, value: str) -> Answer:
        if value == self.actor.formation:
            return Answer("stay" if value else "alone")
        return Answer("join", {"formation": value}) if value else Answer("leave")

    @property
    def is_personal(self) -> bool:
        """It is a wingman, and no mook."""
        vehicle, sheet = self.actor, self.actor.entry.sheet
        follows = vehicle.wing[0] is not vehicle if vehicle.formation else bool(sheet.formation)
        return follows and not sheet.mook

    def follow(self, order: str) -> str | None:
        return None if self.is_personal and self.actor.has_named_pilot else self.rule_of_thumb()

    def rule_of_thumb(self) -> str:
        """One with a foe on its tail shakes that first, or it would only drop out again."""
        vehicle = self.actor
        if vehicle.formation or not _may_join(vehicle, vehicle.home):
            return vehicle.formation
        return "" if any(map(vehicle.is_tailed_by, vehicle.pairs)) else vehicle.home


def form_up(table: Table, chase: ChaseState) -> None:
    """Before anyone declares, each vehicle settles whom it flies with."""
    for vehicle in list(chase.active):
        if vehicle.fate or vehicle.declaration:
            continue
        if len(vehicle.wing) > 1 or any(_open_to(vehicle)):
            chosen = table.ask(PickFormation(vehicle))
            if chosen != vehicle.formation:
                transfer(table, vehicle, chosen)
    chase.declaration_order = None


def transfer(table: Table, vehicle: Vehicle, formation: str) -> None:
    """Put a vehicle in a formation from now on, or in none."""
    if vehicle.formation:
        table.tell("formation", vehicle, "{actor} leaves {formation}", formation=vehicle.formation)
    members = vehicle.chase.flying_in(formation)
    vehicle.leads = vehicle.leads and formation == vehicle.home
    vehicle.formation = vehicle.home = formation
    vehicle.chase.refresh_formations()
    if members:
        table.tell("formation", vehicle, "{actor} joins {formation}", formation=formation)
        close_ranks(members[0])


def drop_out(table: Table, vehicle: Vehicle) -> None:
    """It cannot stay with the others, but will want to get back to them."""
    if len(vehicle.wing) > 1:
        text = "{actor} drops out of {formation}"
        table.tell("formation", vehicle, text, formation=vehicle.formation)
        vehicle.formation = ""


def _open_to(vehicle: Vehicle) -> Iterator[str]:
    return (name for name in vehicle.chase.formations if _may_join(vehicle, name))


def _may_join(vehicle: Vehicle, formation: str) -> bool:
    """One of its side's at whose leader's band it is, or its own if nobody else is in that."""
    chase = vehicle.chase
    if vehicle.recovering or formation == vehicle.formation:
        return False
    if not (members := chase.flying_in(formation)):
        return formation == vehicle.home
    leader = members[0].wing[0]
    if leader.side != vehicle.side or leader.recovering:
        return False
    # Any foe that neither has met is at the usual band from both.
    foes = [leader.target] if leader.target else [*vehicle.pairs, *leader.pairs]
    return all(foe.fate or chase.band(vehicle, foe) is chase.band(leader, foe) for foe in foes)
