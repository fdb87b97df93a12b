"""Answers that nobody is asked for: those of bots and of standing orders."""

from dataclasses import dataclass
from typing import Any, TypeVar

from chase.core.choice.options import Answer
from chase.core.choice.question import ASK, AUTO, GM, Question
from chase.core.choice.random_bot import random_bot
from chase.core.dice import Key, seeded_chance
from chase.core.table.setup import Setup
from chase.core.view.seats import PERSON, Seating

T = TypeVar("T")


@dataclass(slots=True)
class Autopilot:
    setup: Setup
    seating: Seating

    def order_for(self, question: Question[Any], person: str) -> str:
        standing = self.setup.rules.orders.get(question.topic)
        if standing is None or self.seating.flown_by(question.actor, person) != PERSON:
            return ASK
        vehicle = question.actor.name
        order = self.seating.order(vehicle, person, question.topic, standing)
        is_players_own = self.seating.vehicles.get(vehicle) == PERSON
        if order == standing.default and is_players_own and question.is_personal:
            return ASK
        return order

    def by_bot(self, bot: str, question: Question[Any], person: str, key: Key) -> Answer:
        chance = self.setup.source.chance(key) or seeded_chance(self.setup.seed, key)
        seen = self._seen(question, person)
        return seen.encode(self.setup.rules.bots[bot](seen, chance))

    def by_order(self, question: Question[Any], person: str, key: Key) -> Answer | None:
        order = self.order_for(question, person)
        if order == AUTO:
            return self.by_bot("quick", question, person, key)
        value = None if order == ASK else question.follow(order)
        return None if value is None else question.encode(value)

    def expect(self, question: Question[T], person: str) -> T:
        """What play would answer with nobody asked. A choice left open goes by rule of thumb."""
        bots, pilot = self.setup.rules.bots, self.seating.flown_by(question.actor, person)
        order = self.order_for(question, person)
        if order not in (ASK, AUTO) and (ordered := question.follow(order)) is not None:
            return ordered
        bot = bots[pilot] if bots.get(pilot, random_bot) is not random_bot else bots["quick"]
        seen = self._seen(question, person)
        value: T = bot(seen, lambda: 0.5)
        return value if seen is question else question.decode(seen.encode(value))

    def _seen(self, question: Question[T], person: str) -> Question[T]:
        """The question as a bot may know it. One that answers for a person knows no more."""
        seating = self.seating
        for_person = seating.flown_by(question.actor, person) == PERSON
        masked = seating.secrecy != "open" if for_person else seating.masks_bots
        if masked and question.actor is not GM:
            return self.setup.rules.masked(question)
        return question
