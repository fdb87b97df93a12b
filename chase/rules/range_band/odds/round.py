"""A whole round's odds for one vehicle, put together from each turn and each shot in it.

To follow every vehicle at once would cost too much. So each is followed alone, through the shots
that come at it, and whoever fires those is taken to be there as often as its own story says.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache, cached_property
from itertools import product
from math import fsum, prod
from typing import NamedTuple

from chase.core.choice.forecast import Decide
from chase.core.choice.options import Value
from chase.core.table.odds import thinned
from chase.rules.range_band.maneuvers.base import Declaration
from chase.rules.range_band.odds.contest import LINGERING, chase_shifts
from chase.rules.range_band.odds.crew import Crew, Scene, crew_odds
from chase.rules.range_band.odds.salvos import SLIGHT, Salvos, Ways
from chase.rules.range_band.odds.snapshot import Changes, Mark, combined, only, without
from chase.rules.range_band.odds.turn import Flights, flights, shares
from chase.rules.range_band.state.vehicle import Vehicle

_DEPTH = 1
"""How far back it asks whether whoever fires was shot down first."""
_MOST_ENDS = 8
_SPENT_ON_A_DODGE = frozenset({"benefits", "luck", "dodged"})

_Given = frozenset[Vehicle]
"""Those that surely take their turns."""


class Standing(NamedTuple):
    """How a vehicle may stand at some point of the round."""

    ways: Ways
    hit_early: float = 0.0
    """The chance that it has been hit before its turn."""
    hit: float = 0.0


class RoundOdds:
    """For a copy of a chase in which everyone has declared.

    The maneuver of `own` is taken to leave it flying, so that its details can still be varied.
    If the round is `harmless`, no crew's turn is worked out on what any shot does.
    """

    def __init__(
        self, own: Vehicle, order: list[Vehicle], orders: Decide, *, harmless: bool
    ) -> None:
        assert own.declaration
        self.own, self.target, self.orders = own, own.declaration.target, orders
        self.order = [vehicle for vehicle in order if vehicle.declaration and not vehicle.fate]
        self.mark = Mark(own.chase)
        self._harmless, self._sampled = harmless, False
        self._salvos = Salvos(self.mark, orders)
        self._flights = cache(self._fly)
        self._crews = cache(self._crew)
        self._standing = cache(self._stand)
        self.shifts = cache(self._shifts)

    @property
    def sampled(self) -> bool:
        return self._sampled or self._salvos.sampled

    def present(self, vehicle: Vehicle) -> float:
        """The chance that it gets to make its maneuver, given that `own` is still flying."""
        return self._acts(vehicle, frozenset({self.own}), _DEPTH)

    def there_for(self, vehicle: Vehicle, other: Vehicle) -> float:
        """The chance that it is still in the chase when another takes its turn."""
        return self._stays(vehicle, self.order.index(other), frozenset({self.own, other}), _DEPTH)

    def remains(self, vehicle: Vehicle) -> float:
        """The chance that it comes to the contest, given that `own` and its target do."""
        stays = self.crew(vehicle).stays if vehicle is self.own else 1.0
        return stays * self._stays(vehicle, len(self.order), self._both, _DEPTH)

    def reaches(self, foe: Vehicle) -> float:
        """That its maneuver at `own` comes off, given that both are there."""
        ways = self._before(foe, self.own)
        met = shares((only(changes, _SPENT_ON_A_DODGE), p) for (changes, _), p in ways.items())
        return fsum(p * self._meeting(foe, it).of(lambda it: it.came_off) for it, p in met.items())

    @cached_property
    def be_hit(self) -> Standing:
        return self._standing(self.own, len(self.order), frozenset({self.own}), _DEPTH)

    @cached_property
    def hit(self) -> float:
        """That any shot of `own` lands, given that it comes through its maneuver."""
        own, crew = self.own, self.missing()
        if not crew.shots:
            return 0.0
        first = max(crew.shots[0], key=lambda aimed: aimed.chance).shot.target
        there = self.there_for(first, own) if first in self.order else 1.0
        lands = there * self._any_lands(crew, first)
        others = (foe for foe in self.order if foe.side != own.side and foe is not first)
        if there < 1 - SLIGHT and any(_could_harm(own, foe) for foe in others):
            lands += (1 - there) * self._any_lands(self.missing(first), first)
        return lands * self.present(own)

    def _any_lands(self, crew: Crew, known: Vehicle) -> float:
        """Of the shots of `own`, given that one foe is there, or gone, as they take it to be."""
        spared = 1.0
        targets = dict.fromkeys(it.shot.target for shots in crew.shots for it in shots)
        states = {target: self._in_its_sights(target, known) for target in targets}
        for shots in crew.shots:
            lands = 0.0
            for target in dict.fromkeys(it.shot.target for it in shots):
                there, ways = states[target]
                aimed = [(it, it.chance) for it in shots if it.shot.target is target]
                ways, hit = self._salvos.fire(ways, aimed)
                lands += there * hit
                there *= (1 - hit) / (1 - there * hit) if there * hit < 1 else 0
                states[target] = there, shares(way for way in ways.items() if not way[0][1])
            spared *= 1 - lands
        return 1 - spared

    def _in_its_sights(self, target: Vehicle, known: Vehicle) -> tuple[float, Ways]:
        """The chance that `own` has it to fire at, and how it then stands."""
        own = self.own
        if target not in self.order:
            return 1.0, {((), ()): 1.0}
        before = self._standing(target, self.order.index(own), frozenset({own}), _DEPTH).ways
        there = 1.0 if target is known else self.there_for(target, own)
        if target is self.target:
            there *= 1 - self._ousts()
        return there, shares(((changes, ()), chance) for (changes, _), chance in before.items())

    def flights(self, vehicle: Vehicle) -> Flights:
        assert vehicle.declaration
        return self.flights_as(vehicle, vehicle.declaration)

    def flights_as(self, vehicle: Vehicle, declaration: Declaration) -> Flights:
        """If it had declared the same with other details."""
        return self._flights(vehicle, tuple(declaration.details.items()), ())

    def _meeting(self, vehicle: Vehicle, met: Changes) -> Flights:
        """If its target has come to stand so."""
        assert vehicle.declaration
        return self._flights(vehicle, tuple(vehicle.declaration.details.items()), met)

    def _fly(
        self, vehicle: Vehicle, details: tuple[tuple[str, Value], ...], met: Changes
    ) -> Flights:
        assert vehicle.declaration
        declaration = replace(vehicle.declaration, details=dict(details))
        found = flights(self.mark, vehicle, declaration, self.orders, met)
        self._sampled |= found.sampled
        return found

    def crew(self, vehicle: Vehicle, fallen: Vehicle | None = None) -> Crew:
        return self._crews(vehicle, fallen, _may_turn(vehicle) and not self._harmless)

    def missing(self, fallen: Vehicle | None = None) -> Crew:
        """The crew of `own`, for as long as every shot of theirs misses."""
        crew = self.crew(self.own, fallen)
        return self._crews(self.own, fallen, False) if crew.shots else crew

    def _crew(self, vehicle: Vehicle, fallen: Vehicle | None, lands: bool) -> Crew:
        scene = Scene(self._earlier(vehicle), self._damage(vehicle), fallen, lands)
        found = crew_odds(self.mark, vehicle, self.flights(vehicle), self.orders, scene)
        self._sampled |= found.sampled
        return found

    def _earlier(self, vehicle: Vehicle) -> dict[Vehicle, dict[Changes, float]]:
        """What the turns before its own may have done for it, or to put it off its shots."""
        before, target = self.order[: self.order.index(vehicle)], vehicle.target
        found: dict[Vehicle, dict[Changes, float]] = {}
        if target and target in before and len(target.crew) > 1:
            ends = self.crew(target).ends.items()
            against = shares((_aimed_at(vehicle, end), chance) for end, chance in ends)
            found |= {target: against} if any(against) else {}
        for other in before if vehicle.chase.has_formations else ():
            if other.side == vehicle.side:
                found |= {foe: {left: 1.0} for foe, left in self.crew(other).foes.items()}
                if any(gifts := self.crew(other).gifts.get(vehicle, {})):
                    found[vehicle] = gifts
        if target in self.order and target and not self._harmless:
            worn = self._salvos.wear(target, self._before(vehicle, target)).items()
            both = product(found.get(target, {(): 1.0}).items(), worn)
            found[target] = shares((combined(a, b), p * q) for (a, p), (b, q) in both)
        return found

    def _before(self, turn: Vehicle, vehicle: Vehicle) -> Ways:
        """How a vehicle may stand when its own or another's turn comes."""
        depth = _DEPTH if vehicle is self.own else 0
        return self._standing(vehicle, self.order.index(turn), frozenset({self.own}), depth).ways

    def _damage(self, vehicle: Vehicle) -> dict[Changes, float]:
        """What earlier shots may have broken."""
        if self._harmless:
            return {(): 1.0}
        found = shares(
            (faults, chance * share)
            for way, chance in self._before(vehicle, vehicle).items()
            for faults, share in self._salvos.after(vehicle, way).faults.items()
        )
        return found if found and found.get((), 0) < 1 - 5 * SLIGHT else {(): 1.0}

    def _ousts(self) -> float:
        """That the maneuver of `own` puts its target out, given that it flies on."""
        flown = self.flights(self.own)
        return (
            flown.flies_on and flown.of(lambda it: it.target_fate and not it.fate) / flown.flies_on
        )

    @property
    def _both(self) -> _Given:
        return frozenset({self.own, self.target})

    def _stays(self, vehicle: Vehicle, until: int, given: _Given, depth: int) -> float:
        ways = self._standing(vehicle, until, given, depth).ways
        return fsum(p * self._salvos.after(vehicle, way).stays for way, p in ways.items())

    def _acts(self, vehicle: Vehicle, given: _Given, depth: int) -> float:
        ways = self._standing(vehicle, self.order.index(vehicle), given, depth).ways
        return fsum(p * self._salvos.after(vehicle, way).goes_on for way, p in ways.items())

    def _shifts(self, vehicle: Vehicle) -> dict[int, float]:
        """What crews and damage add to its chase roll, given that it makes one."""
        ways = self._standing(vehicle, len(self.order), self._both, _DEPTH).ways
        states = shares(
            (combined(only(way[0], LINGERING), faults), chance * share)
            for way, chance in ways.items()
            for faults, share in self._salvos.after(vehicle, way).faults.items()
        )
        helps = [self.crew(member).bonuses for member in vehicle.wing if member in self.order]
        return chase_shifts(self.mark, vehicle, states, helps)

    def _stand(self, vehicle: Vehicle, until: int, given: _Given, depth: int) -> Standing:
        """After the first `until` turns."""
        last = next((it for it in self.order[:until][::-1] if _bears_on(it, vehicle)), None)
        if last is None:
            begun = [(it.begun, p) for it, p in self.flights(vehicle).chances.items()]
            return Standing(
                shares(((changes, ()), p) for changes, p in begun if changes is not None)
            )
        place = self.order.index(last)
        if place + 1 < until:
            return self._standing(vehicle, place + 1, given, depth)
        ways, early, hit = self._standing(vehicle, place, given, depth)
        if last is vehicle:
            return Standing(self._own_turn(vehicle, ways), hit, hit)
        ways, first_hit = self._foes_turn(last, vehicle, ways, given, depth)
        return Standing(ways, early, hit + first_hit)

    def _foes_turn(
        self, foe: Vehicle, vehicle: Vehicle, ways: Ways, given: _Given, depth: int
    ) -> tuple[Ways, float]:
        """How it leaves the vehicle, and the chance that it is the first to hit that."""
        there = 1.0 if foe in given or not depth else self._acts(foe, given, depth - 1)
        spares = foe is self.own and self.target in given  # The caller allows for it.
        if foe.target is vehicle and _threatens(foe) and not spares:
            ways = self._met_by(foe, ways, there)
        if foe is not self.own:
            there *= self._fires_on(foe, vehicle) * self._keeps_its_job(foe, given, depth)
        crews, hit = self._in_play(foe, vehicle, given, depth), 0.0
        for step in sorted({step for crew, _ in crews for step in crew.steps}):
            if aimed := [
                (it, there * share * it.chance)
                for crew, share in crews
                for it in crew.steps.get(step, ())
                if it.shot.target is vehicle
            ]:
                ways, first_hit = self._salvos.fire(ways, aimed)
                hit += first_hit
        return ways, hit

    def _in_play(
        self, vehicle: Vehicle, foe: Vehicle, given: _Given, depth: int
    ) -> list[tuple[Crew, float]]:
        """Its crew's turn and, if they might then turn on `foe`, the same with their mark gone."""
        crew = self.crew(vehicle)
        if depth and crew.shots:
            first = max(crew.shots[0], key=lambda aimed: aimed.chance).shot.target
            if first is not foe and first in self.order and first not in given:
                there = self._stays(first, self.order.index(vehicle), given, depth - 1)
                if there < 1 - 5 * SLIGHT:
                    return [(crew, there), (self.crew(vehicle, first), 1 - there)]
        return [(crew, 1.0)]

    def _met_by(self, foe: Vehicle, ways: Ways, there: float) -> Ways:
        """After a maneuver at it, which may put it out, or use up what it had ready."""
        after: Ways = defaultdict(float)
        for (changes, run), chance in ways.items():
            flown = self._meeting(foe, only(changes, _SPENT_ON_A_DODGE)).chances.items()
            kept = without(changes, _SPENT_ON_A_DODGE)
            after[changes, run] += chance * (1 - there)
            for flight, share in shares(
                it for it in flown if not (it[0].fate and foe is self.own)
            ).items():
                if not flight.target_fate:
                    left = combined(kept, only(flight.target, _SPENT_ON_A_DODGE))
                    after[left, run] += chance * there * share
        return after

    def _fires_on(self, vehicle: Vehicle, foe: Vehicle) -> float:
        """The chance that it flies on to fire, given that its maneuver has not put `foe` out."""
        flown, is_target = self.flights(vehicle), vehicle.target is foe
        left = flown.of(lambda it: not (is_target and it.target_fate))
        both = flown.of(lambda it: not it.fate and not (is_target and it.target_fate))
        return both / left if left else 0.0

    def _keeps_its_job(self, vehicle: Vehicle, given: _Given, depth: int) -> float:
        """If its leader takes no shot and is gone, the next in a formation leads in their place."""
        wing = [it for it in vehicle.wing if it in self.order]
        if not depth or vehicle is wing[0] or self.crew(wing[0]).shots:
            return 1.0
        ahead = wing[: wing.index(vehicle)]
        return 1 - prod(1 - self._acts(it, given, depth - 1) for it in ahead)

    def _own_turn(self, vehicle: Vehicle, ways: Ways) -> Ways:
        crew, stays = self.crew(vehicle), 1.0
        if vehicle is not self.own:
            stays = self.flights(vehicle).flies_on * crew.stays
        after: Ways = defaultdict(float)
        ends = crew.ends or {(): 1.0}
        if len(ends) > _MOST_ENDS:
            ends = thinned(list(ends.items()), 1 / _MOST_ENDS, 0.5)
        for (changes, run), chance in ways.items():
            hurt = self._salvos.after(vehicle, (changes, run))
            goes_on = hurt.goes_on / hurt.stays if hurt.stays else 0.0
            for end, share in ends.items():
                after[combined(changes, end), run] += chance * goes_on * stays * share
        return after


def _aimed_at(foe: Vehicle, changes: Changes) -> Changes:
    """Only the benefits that are held against one foe, such as jamming it."""
    held = (it for _, name, value in changes if name == "benefits" for it in value)
    against = tuple([it for it in held if it.subject == foe.index])
    return ((0, "benefits", against),) if against else ()


def _threatens(vehicle: Vehicle) -> bool:
    return vehicle.declaration is not None and bool(vehicle.declaration.maneuver.threat)


def _bears_on(other: Vehicle, vehicle: Vehicle) -> bool:
    return other is vehicle or (other.side != vehicle.side and _could_harm(other, vehicle))


def _could_harm(vehicle: Vehicle, foe: Vehicle) -> bool:
    if vehicle.target is foe or foe.formation:
        return True
    held = (weapon for member in vehicle.crew for weapon in member.stats.weapons)
    return any(it.swivels for it in (*vehicle.stats.weapons, *vehicle.stats.batteries, *held))


def _may_turn(vehicle: Vehicle) -> bool:
    """Whether one shot from it can change what someone else aboard then does."""
    is_crewed = len(vehicle.crew) > 1 or bool(vehicle.stats.batteries)
    return is_crewed and len(vehicle.chase.foes(vehicle)) > 1
