"""The forecast of a declaration: a row for each maneuver, found by running the round."""

from collections import Counter
from functools import cached_property
from math import fsum, prod
from typing import Any

from chase.core.choice.forecast import Forecast, Inquiry, Odds
from chase.core.choice.grammar import spell
from chase.core.choice.options import Answer, Option
from chase.core.choice.question import Question
from chase.core.errors import IllegalAnswer
from chase.core.text import either
from chase.rules.range_band.bots.quick.declare import by_rule_of_thumb
from chase.rules.range_band.combat.to_hit import Shot, why_no_shot
from chase.rules.range_band.contest.victory import GOOD_WIN
from chase.rules.range_band.crew.actions import crews
from chase.rules.range_band.maneuvers.base import Maneuver
from chase.rules.range_band.maneuvers.declare import Declare
from chase.rules.range_band.odds.attack import is_secret, to_hit_chance
from chase.rules.range_band.odds.contest import (
    at_least,
    chase_rolls,
    contest_odds,
    rolled_margins,
    shifted,
    stragglers,
    unless_alone,
    unless_gone,
)
from chase.rules.range_band.odds.crew import Aimed
from chase.rules.range_band.odds.declarations import Declarations, alike
from chase.rules.range_band.odds.own import RoundOdds
from chase.rules.range_band.odds.sandbox import Sandbox, default_policy, forgo_unwanted_luck
from chase.rules.range_band.odds.snapshot import Mark
from chase.rules.range_band.odds.turn import Flight, Flights, shares
from chase.rules.range_band.state.vehicle import DESTROYED, Vehicle

OWN_ROLLS = "The foe's figures are hidden, so these are your own rolls alone."
RESTS_ON_THE_FOE = "its odds rest on the foe's figures"
_RESTS_ON_ECM = "its odds rest on the foe's ECM"
_MOST_FOR_A_MENU, _MOST_FOR_ONE_ANSWER = 40, 100
_CROWDED = "With over {} pilots and crew in the chase, these are your own rolls alone."
_MOST_VALUES = 10
"""A maneuver's first number has a row for each of its values, if it has no more than these."""


def forecast_maneuvers(question: Declare, inquiry: Inquiry) -> Forecast:
    vehicle, options = question.actor, question.options()
    box = Sandbox(vehicle.chase.vehicles)
    forgo_unwanted_luck(box.chase, inquiry.orders)
    basis, brief = _limits(sum(len(it.crew) for it in vehicle.chase.active), inquiry)
    # What a foe's bot would really answer is not for a player to know.
    replies = _plainly if basis else inquiry.orders
    undeclared, rows, guesses = Mark(box.chase), [], []
    for option in options:
        answers = _answers(option, inquiry.answer)
        card: _Card | None = None
        for answer in answers:
            try:
                declaration = box.declaration(question.decode(answer))
            except IllegalAnswer:
                if inquiry.answer:
                    raise
                continue
            if card is None or card.plan.provokes or not alike(declaration, card.plan.own):
                undeclared.rewind()
                plan = Declarations.made(box[vehicle], declaration, replies)
                if card is None or not plan.is_like(card.plan):
                    card = _Card(box[vehicle], plan, inquiry, own_rolls=bool(basis))
            else:
                plan = card.plan.varied(declaration)
            rows.append(card.row(option.name, spell(answer, [option]), plan))
            guesses.append(plan.guess)
    usual = max(guesses, key=Counter(guesses).__getitem__, default="")
    for row, guess in zip(rows, guesses, strict=True):
        if guess != usual:
            row.notes.append(f"assumes {guess}")
    assumption = basis or (f"Assumes {usual}." if usual else "Under the orders in force.")
    return Forecast(assumption, rows, brief)


def _limits(people: int, inquiry: Inquiry) -> tuple[str, bool]:
    """Why the rows have only own rolls, if so, and whether one answer's would have more."""
    if inquiry.hidden:
        return OWN_ROLLS, False
    if people > _MOST_FOR_ONE_ANSWER:
        return _CROWDED.format(_MOST_FOR_ONE_ANSWER), False
    if people > _MOST_FOR_A_MENU and not inquiry.answer:
        return f"{_CROWDED.format(_MOST_FOR_A_MENU)} The odds of one answer have the rest.", True
    return "", False


def _plainly(question: Question[Any]) -> Any:
    """With no thought for house maneuvers, which cost much to weigh."""
    if isinstance(question, Declare):
        return by_rule_of_thumb(question.actor)
    return default_policy(question)


def _answers(option: Option, wanted: Answer | None) -> list[Answer]:
    if wanted:
        return [wanted] if wanted.option == option.name else []
    if option.barred or any(param.required for param in option.params):
        return []
    number = next((param for param in option.params if param.kind == "number"), None)
    if number is None or len(number.numbers) > _MOST_VALUES:
        return [Answer(option.name)]
    return [Answer(option.name, {number.name: value}) for value in number.numbers]


class _Card:
    """One maneuver, declared on a copy of the chase, with everyone else's reply."""

    def __init__(
        self, own: Vehicle, plan: Declarations, inquiry: Inquiry, *, own_rolls: bool
    ) -> None:
        self._own_rolls = own_rolls
        self._own, self._declared, self._inquiry, self.plan = own, plan.own, inquiry, plan
        self._round = RoundOdds(own, plan.order, inquiry.orders, harmless=own_rolls)

    def row(self, option: str, answer: str, plan: Declarations) -> Odds:
        """For these declarations, or for others that differ only in their details."""
        round_, maneuver = self._round, plan.own.maneuver
        round_.mark.rewind()
        flown = round_.own_flights(plan.own)
        row = Odds(option, answer, {}, notes=self._notes(), warnings=self._warnings())
        if plan.may_follow and not self._own_rolls:
            row.notes.append("if you do not change it to follow an escape")
        if flown.is_own_affair or not self._inquiry.hidden:
            present = 1.0 if flown.is_own_affair or self._own_rolls else self._meeting()
            if maneuver.success and not maneuver.sets_range:
                tried = flown.of(lambda it: it.tried) if maneuver.is_stunt else 1.0
                row.chances[maneuver.success] = present * flown.comes_off / (tried or 1)
            if (wreck := flown.of(_is_lost)) or maneuver.is_stunt:
                row.chances["wreck"] = present * wreck
        if gives_out := flown.of(_gives_out):  # Rolled before the maneuver, so no foe bears on it.
            row.chances["be disabled"] = gives_out
        row.about = list(row.chances) if flown.sampled else []
        if self._own_rolls:
            row.chances |= self._own_shots
            row.about += self._own_shots if round_.missing(self._own).sampled else []
            return row
        later = self._shooting(flown) | self._contest(plan, flown) | self._threats(flown)
        row.chances |= later
        row.about += later if round_.sampled or flown.sampled else []
        return row

    def _meeting(self) -> float:
        """That it and its target are both still there when its turn comes."""
        return self._round.present(self._own) * self._round.there_for(
            self._declared.target, self._own
        )

    def _notes(self) -> list[str]:
        own = self._own
        shots = [_usual(ways, own) for ways in self._round.missing(self._own).shots]
        if not shots:
            return self._why_no_shot()
        targets = {shot.target for shot in shots}
        fired = Counter(shot.weapon.name for shot in shots)
        named = either(fired, "and") if len(fired) <= 3 else f"{len(shots)} weapons"
        at = "" if targets == {own.target} else f" at {either(sorted(map(str, targets)), 'and')}"
        notes = [f"fires {named}{at}"]
        if self._own_rolls and not self._own_shots:
            notes.append(_RESTS_ON_ECM if all(map(is_secret, shots)) else RESTS_ON_THE_FOE)
        return notes

    def _why_no_shot(self) -> list[str]:
        own, declared = self._own, self._declared
        if self._round.missing(self._own).had_a_shot:
            return ["no shot: under your orders, nobody takes the one there is"]
        weapons = [weapon for _, theirs in crews(own, declared) for weapon in theirs]
        if not (weapons and declared.maneuver.fire):
            return ["no shot"] if weapons else []
        own.locked = own.stats.locks_on
        why = why_no_shot(own, declared, own.operator, weapons)
        self._round.mark.rewind(own)
        return [f"no shot: {why}"]

    def _threatening(self) -> list[tuple[Vehicle, Maneuver]]:
        declared = [(foe, foe.declaration) for foe in self._own.seekers(None)]
        at_it = [(foe, it.maneuver) for foe, it in declared if it and it.target is self._own]
        return [(foe, maneuver) for foe, maneuver in at_it if maneuver.threat]

    def _warnings(self) -> list[str]:
        known = [
            it
            for it in self._threatening()
            if not (self._inquiry.hidden and it[0] in self.plan.guessed)
        ]
        return [f"you may be {maneuver.threat} by {foe}" for foe, maneuver in known]

    def _threats(self, flown: Flights) -> dict[str, float]:
        round_, own = self._round, self._own
        found: dict[str, float] = {}
        for name in dict.fromkeys(maneuver.threat for _, maneuver in self._threatening()):
            spared = {True: 1.0, False: 1.0}
            for foe, maneuver in self._threatening():
                if maneuver.threat == name:
                    early = round_.order.index(foe) < round_.order.index(own)
                    meets = round_.present(foe) * round_.there_for(own, foe)
                    spared[early] *= 1 - meets * round_.flights(foe).comes_off
            stays = flown.flies_on * round_.crew(own).stays
            late = spared[True] * stays * (1 - spared[False])
            found[f"be {name}"] = 1 - spared[True] + late
        return found

    @cached_property
    def _own_shots(self) -> dict[str, float]:
        """That a roll to hit passes, of those whose number it knows."""
        crew = self._round.missing(self._own)
        known = [shots for shots in crew.shots if not any(is_secret(it.shot) for it in shots)]
        if not (known and crew.shots_are_own_affair):
            return {}
        misses = (1 - fsum(it.chance * to_hit_chance(it.shot) for it in shots) for shots in known)
        return {"on target": 1 - prod(misses)}

    def _shooting(self, flown: Flights) -> dict[str, float]:
        round_, hit = self._round, self._round.be_hit
        begins, flies_on = (
            flown.of(lambda it: it.begun is not None),
            flown.flies_on,
        )
        late = flies_on * round_.crew(self._own).stays * (hit.hit - hit.hit_early)
        chances = {"hit": flies_on * round_.hit, "be hit": begins * hit.hit_early + late}
        return {name: chance for name, chance in chances.items() if chance > 0}

    def _contest(self, plan: Declarations, flown: Flights) -> dict[str, float]:
        round_, own, target = self._round, self._own, self._declared.target
        maneuver = plan.own.maneuver
        comes = flown.flies_on * round_.remains(own)
        if maneuver.sets_range:
            return {maneuver.success: comes * self._beats_all(plan)}
        if not comes or target not in round_.order:
            return {}
        spares = flown.of(lambda it: not (it.fate or it.target_fate)) / flown.flies_on
        both = comes * spares * self._remains(plan, target)
        chances = contest_odds(own.chase.contest, self._numbers(plan, target))
        if own.is_tailed_by(target):
            return {"shake off": both * at_least(chances, 1)}
        return {f"win by {GOOD_WIN}": both * at_least(chances, GOOD_WIN)}

    def _remains(self, plan: Declarations, foe: Vehicle) -> float:
        """Allowing for its own details in this row, such as a harder stunt to follow."""
        round_ = self._round
        if foe not in round_.order:
            return 0.0
        usual = round_.flights(foe).flies_on
        return usual and round_.remains(foe) * round_.flights_as(foe, plan.by[foe]).flies_on / usual

    def _numbers(self, plan: Declarations, foe: Vehicle) -> dict[tuple[int, int], float]:
        round_, own = self._round, self._own
        leader, quarry = foe.wing[0], foe.target
        slow = [it for wing in (own.wing, foe.wing) for it in stragglers(round_.mark, wing[0])]
        slow = [it for it in slow if it in plan.by and it is not own]
        concerned = [it for it in dict.fromkeys((own, leader, foe, quarry, *slow)) if it in plan.by]
        ways = {it: round_.flights_as(it, plan.by[it]).flying_on() for it in concerned}
        for other in concerned:
            if other in slow:
                ways[other] = unless_alone(ways[other], round_.unshaken(other))
            # A quarry cuts the foe off only if it is still there.
            if other in slow or (other is quarry and other is not own and other.evading):
                ways[other] = unless_gone(ways[other], self._remains(plan, other))
        return shares(
            (numbers, roll.chance * share)
            for roll in chase_rolls(round_.mark, own, foe, ways)
            for mine in [round_.shifts(own, roll.alone[0])]
            for theirs in [round_.shifts(foe if roll.alone[1] else leader, roll.alone[1])]
            for numbers, share in shifted([roll], mine.items(), theirs.items()).items()
        )

    def _beats_all(self, plan: Declarations) -> float:
        own, check, maneuver = self._own, self._own.chase.contest, plan.own.maneuver
        foes = [foe for foe in maneuver.must_beat(own) if foe in self._round.order]
        numbers = {foe: self._numbers(plan, foe) for foe in foes}
        wings = {foe.wing[0]: foe for foe in reversed(foes)}
        there = {
            leader: 1 - prod(1 - self._remains(plan, it) for it in foes if it.wing[0] is leader)
            for leader in wings
        }
        theirs = {
            leader: rolled_margins(check, shares((n[1], p) for n, p in numbers[foe].items()))
            for leader, foe in wings.items()
        }

        def beats(leader: Vehicle, margin: int) -> float:
            ways = theirs[leader].items()
            wins = fsum(p for it, p in ways if maneuver.beats(own, wings[leader], margin - it))
            return 1 - there[leader] + there[leader] * wins

        mine = shares((n[0], p) for pairs in numbers.values() for n, p in pairs.items())
        nobody = prod(1 - chance for chance in there.values())
        return fsum(
            chance * (prod(beats(leader, margin) for leader in wings) - nobody)
            for margin, chance in rolled_margins(check, mine).items()
        )


def _usual(ways: list[Aimed], own: Vehicle) -> Shot:
    return max(ways, key=lambda it: (round(it.chance, 1), it.shot.target is own.target)).shot


def _is_lost(flight: Flight) -> bool:
    """Put out by its own maneuver, and not by choice."""
    is_choice = flight.came_off and flight.fate not in (DESTROYED, "wrecked")
    return bool(flight.fate) and not (is_choice or _gives_out(flight))


def _gives_out(flight: Flight) -> bool:
    """Put out by the roll to keep going, or to stay awake, before it has flown at all."""
    return bool(flight.fate) and flight.begun is not None and not flight.able
