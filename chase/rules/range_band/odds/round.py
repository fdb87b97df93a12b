"""How each vehicle may stand at each point of a round, put together from each turn and each shot.

To follow every vehicle at once would cost too much. So each is followed alone, through the shots
that come at it, and whoever fires those is taken to be there as often as its own story says.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from math import fsum
from operator import attrgetter
from typing import NamedTuple

from chase.core.choice.forecast import Decide
from chase.core.choice.options import Value
from chase.core.table.odds import thinned_apart
from chase.rules.range_band.maneuvers.base import Declaration
from chase.rules.range_band.odds.contest import LINGERING, unless_alone
from chase.rules.range_band.odds.crew import Covered, Crew, Scene, crew_odds
from chase.rules.range_band.odds.damage import DENTS, Aftermath
from chase.rules.range_band.odds.salvos import SLIGHT, Salvos, Ways
from chase.rules.range_band.odds.snapshot import Changes, Mark, combined, only, without
from chase.rules.range_band.odds.turn import (
    UNCHANGED,
    Flight,
    Flights,
    Met,
    collides,
    flights,
    mixed,
    shares,
)
from chase.rules.range_band.state.vehicle import Vehicle

DEPTH = 1
"""How far back it asks whether whoever fires was shot down first."""
_MOST_ENDS = 8
_RARE = 0.02
"""What is less likely than this is not worth running a crew's turn again for."""
SPENT_ON_A_DODGE = frozenset({"benefits", "luck", "dodged"})

_Given = frozenset[Vehicle]
"""Those that surely take their turns."""


class Standing(NamedTuple):
    """How a vehicle may stand at some point of the round."""

    ways: Ways
    hit_early: float = 0.0
    """The chance that it has been hit before its turn."""
    hit: float = 0.0
    turned_on: float = 0.0
    """That it has been hit by those who would have fired at another, had that not fallen."""


class Round:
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
        self._finds = cache(self._target_found)
        self._crews = cache(self._crew)
        self._covered = cache(self._cover_spent)
        self._standing = cache(self._stand)

    @property
    def sampled(self) -> bool:
        return self._sampled or self._salvos.sampled

    def flights(self, vehicle: Vehicle) -> Flights:
        assert vehicle.declaration
        return self.flights_as(vehicle, vehicle.declaration)

    def flights_as(self, vehicle: Vehicle, declaration: Declaration) -> Flights:
        """If it had declared the same with other details."""
        return self._flights(vehicle, tuple(declaration.details.items()), self._finds(vehicle))

    def _meeting(self, vehicle: Vehicle, met: Changes) -> Flights:
        """If its target has come to stand so."""
        assert vehicle.declaration
        return self._flights(vehicle, tuple(vehicle.declaration.details.items()), ((met, 1.0),))

    def _fly(self, vehicle: Vehicle, details: tuple[tuple[str, Value], ...], met: Met) -> Flights:
        assert vehicle.declaration
        declaration = replace(vehicle.declaration, details=dict(details))
        found = flights(self.mark, vehicle, declaration, self.orders, met)
        self._sampled |= found.sampled
        return found

    def _target_found(self, vehicle: Vehicle) -> Met:
        """How the turns before may have left the one that it means to ram or board."""
        target = vehicle.target
        if self._harmless or not (target and target in self.order and threatens(vehicle)):
            return UNCHANGED
        found = shares(
            (combined(way[0], wear), stays * chance * share)
            for way, chance in self._before(vehicle, target).items()
            if (stays := self._salvos.after(target, way).stays)
            for wear, share in self._wear(vehicle).items()
        )
        return tuple(found.items()) or UNCHANGED

    def crew(self, vehicle: Vehicle, fallen: Vehicle | None = None) -> Crew:
        return self._crews(vehicle, fallen, _may_turn(vehicle) and not self._harmless)

    def missing(self, vehicle: Vehicle, fallen: Vehicle | None = None) -> Crew:
        """Its crew's turn, for as long as every shot of theirs misses."""
        crew = self.crew(vehicle, fallen)
        return self._crews(vehicle, fallen, False) if crew.shots else crew

    def _crew(self, vehicle: Vehicle, fallen: Vehicle | None, lands: bool) -> Crew:
        damage = self._damage(vehicle, attrgetter("at_turn"))
        scene = Scene(self._earlier(vehicle), damage, self._wear(vehicle), {(): 1.0}, fallen, lands)
        # If no foe would cover against its shots, its friends' turns need not be worked out.
        if self._harmless and not any((found := self._crew_in(vehicle, scene)).covered):
            return found
        return self._crew_in(vehicle, scene._replace(covered=self._covered(vehicle)))

    def _crew_in(self, vehicle: Vehicle, scene: Scene) -> Crew:
        found = crew_odds(self.mark, vehicle, self.flights(vehicle), self.orders, scene)
        self._sampled |= found.sampled
        return found

    def _earlier(self, vehicle: Vehicle) -> dict[Vehicle, dict[Changes, float]]:
        """What the turns before its own may have done for it, or to put it off its shots."""
        before = self.order[: self.order.index(vehicle)]
        found: dict[Vehicle, dict[Changes, float]] = {}
        for foe in before:
            may_change = len(foe.crew) > 1 or collides(foe.declaration)
            if may_change and foe.side != vehicle.side and could_harm(vehicle, foe):
                ends = self._ends(foe, self.missing).items()  # Or it would not be there to fire.
                ready = shares((_ready_for(vehicle, foe, end), chance) for end, chance in ends)
                found |= {foe: ready} if any(ready) else {}
        for foe in vehicle.target.wing if vehicle.target and vehicle.target.formation else ():
            if foe in before and (kept := self.flights(foe).of(_keeps_formation)) < 1 - _RARE:
                found[foe] = unless_alone(found.get(foe, {(): 1.0}), kept)
        for other in before if vehicle.chase.formations else ():
            is_mate = other.formation and other.formation == vehicle.formation
            if is_mate and any(gifts := self.crew(other).gifts.get(vehicle, {})):
                found[vehicle] = gifts
        return found

    def _cover_spent(self, vehicle: Vehicle) -> dict[Covered, float]:
        """On the shots of its friends, as far as they were there to fire."""
        before = self.order[: self.order.index(vehicle)]
        friend = next((it for it in reversed(before) if it.side == vehicle.side), None)
        if friend is None or not any(foe.formation for foe in vehicle.chase.foes(vehicle)):
            return {(): 1.0}
        is_there = self._harmless or friend is self.own
        there = 1.0 if is_there else self._acts(friend, frozenset({self.own}), 0)
        earlier, spent = self._covered(friend), self.crew(friend).covered
        ways = mixed((spent if any(spent) else earlier, there), (earlier, 1 - there))
        return {it: p for it, p in ways.items() if p > SLIGHT} or {(): 1.0}

    def _wear(self, vehicle: Vehicle) -> dict[Changes, float]:
        """What earlier shots may have done to its target."""
        if self._harmless or not (target := vehicle.target) or target not in self.order:
            return {(): 1.0}
        return self._salvos.wear(target, self._before(vehicle, target))

    def _before(self, turn: Vehicle, vehicle: Vehicle) -> Ways:
        """How a vehicle may stand when its own or another's turn comes."""
        depth = DEPTH if vehicle is self.own else 0
        return self._standing(vehicle, self.order.index(turn), frozenset({self.own}), depth).ways

    def _damage(
        self,
        vehicle: Vehicle,
        states: Callable[[Aftermath], dict[Changes, float]],
        spent: frozenset[str] = frozenset(),
    ) -> dict[Changes, float]:
        """What earlier shots may have broken, or have cost it of the things `spent`."""
        if self._harmless:
            return {(): 1.0}
        found = shares(
            (combined(only(way[0], spent), faults), chance * share)
            for way, chance in self._before(vehicle, vehicle).items()
            for faults, share in states(self._salvos.after(vehicle, way)).items()
        )
        return found if found and found.get((), 0) < 1 - _RARE else {(): 1.0}

    def _stays(self, vehicle: Vehicle, until: int, given: _Given, depth: int) -> float:
        ways = self._standing(vehicle, until, given, depth).ways
        return fsum(p * self._salvos.after(vehicle, way).stays for way, p in ways.items())

    def _acts(self, vehicle: Vehicle, given: _Given, depth: int) -> float:
        ways = self._standing(vehicle, self.order.index(vehicle), given, depth).ways
        return fsum(p * self._salvos.after(vehicle, way).goes_on for way, p in ways.items())

    def _stand(self, vehicle: Vehicle, until: int, given: _Given, depth: int) -> Standing:
        """After the first `until` turns."""
        last = next((it for it in self.order[:until][::-1] if _bears_on(it, vehicle)), None)
        if last is None:
            begun = [(it.begun, p) for it, p in self._meeting(vehicle, ()).chances.items()]
            return Standing(shares(((it, ()), p) for it, p in begun if it is not None))
        place = self.order.index(last)
        if place + 1 < until:
            return self._standing(vehicle, place + 1, given, depth)
        before = self._standing(vehicle, place, given, depth)
        if last is vehicle:
            ways = self._own_turn(vehicle, before.ways, given)
            return before._replace(ways=ways, hit_early=before.hit)
        return self._foes_turn(last, vehicle, before, given, depth)

    def _foes_turn(
        self, foe: Vehicle, vehicle: Vehicle, before: Standing, given: _Given, depth: int
    ) -> Standing:
        ways, early, hit, turned_on = before
        there = 1.0 if foe in given or not depth else self._acts(foe, given, depth - 1)
        spares = foe is self.own and self.target in given  # The caller allows for it.
        if foe.target is vehicle and threatens(foe) and not spares:
            ways = self._met_by(foe, ways, there)
        if foe is not self.own:
            there *= self._flies_on(foe, vehicle) * self._keeps_its_job(foe, given, depth)
        crews = [(self.crew(foe), there)]
        if depth and (first := self.crew(foe).first_target) and first is not vehicle:
            gone = self._has_fallen(first, foe, given, depth - 1)
            # Where it has, those before may have hit this one already.
            if (gone := (gone - turned_on) / (1 - turned_on) if gone > turned_on else 0) > _RARE:
                crews = [(crews[0][0], there * (1 - gone)), (self.crew(foe, first), there * gone)]
        for step in sorted({step for crew, _ in crews for step in crew.steps}):
            shots = [(it, share) for crew, share in crews for it in crew.steps.get(step, ())]
            if aimed := [(it, share) for it, share in shots if it.shot.target is vehicle]:
                ways, first_hit = self._salvos.fire(ways, aimed)
                hit += first_hit
                turned_on += first_hit if len(crews) > 1 else 0
        return Standing(ways, early, hit, turned_on)

    def _has_fallen(self, vehicle: Vehicle, turn: Vehicle, given: _Given, depth: int) -> float:
        """By the time that another's crew act."""
        if vehicle in given or vehicle not in self.order:
            return 0.0
        spared = 1 - self._ousts(turn) if turn.target is vehicle else 1.0
        return 1 - spared * self._stays(vehicle, self.order.index(turn), given, depth)

    def _ousts(self, vehicle: Vehicle) -> float:
        """That its maneuver puts its target out, given that it flies on."""
        flown = self.flights(vehicle)
        return flown.of(lambda it: it.target_fate and not it.fate) / (flown.flies_on or 1)

    def _met_by(self, foe: Vehicle, ways: Ways, there: float) -> Ways:
        """After a maneuver at it, which may put it out, or use up what it had ready."""
        after: Ways = defaultdict(float)
        for (changes, run), chance in ways.items():
            flown = self._meeting(foe, only(changes, SPENT_ON_A_DODGE)).chances.items()
            kept = without(changes, SPENT_ON_A_DODGE)
            after[changes, run] += chance * (1 - there)
            flies_on = shares(it for it in flown if not (it[0].fate and foe is self.own))
            for flight, share in flies_on.items():
                if not flight.target_fate:
                    left = combined(kept, only(flight.target, SPENT_ON_A_DODGE))
                    after[left, run] += chance * there * share
        return after

    def _flies_on(self, vehicle: Vehicle, foe: Vehicle | None) -> float:
        """The chance that it comes through its maneuver, given that `foe` does too."""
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
        return max(self._acts(it, given, depth) for it in ahead)

    def _ends(
        self, vehicle: Vehicle, crew: Callable[[Vehicle, Vehicle | None], Crew]
    ) -> dict[Changes, float]:
        """How its turn may leave it, whether or not its maneuver has put its target out."""
        ends = crew(vehicle, None).ends or {(): 1.0}
        if (ousts := self._ousts(vehicle)) <= _RARE:
            return ends
        return mixed((ends, 1 - ousts), (crew(vehicle, vehicle.target).ends, ousts))

    def _own_turn(self, vehicle: Vehicle, ways: Ways, given: _Given) -> Ways:
        stays = 1.0
        if vehicle is not self.own:
            spared = vehicle.target if vehicle.target in given else None
            stays = self._flies_on(vehicle, spared) * self.crew(vehicle).stays
        after: Ways = defaultdict(float)
        ends = self._ends(vehicle, self.crew)
        if len(ends) > _MOST_ENDS:
            ends = thinned_apart(ends.items(), partial(only, names=LINGERING), 1 / _MOST_ENDS)
        for (changes, run), chance in ways.items():
            hurt = self._salvos.after(vehicle, (changes, run))
            goes_on = hurt.goes_on / hurt.stays if hurt.stays else 0.0
            for end, share in ends.items():
                after[combined(changes, end), run] += chance * goes_on * stays * share
        return after


def _ready_for(shooter: Vehicle, vehicle: Vehicle, end: Changes) -> Changes:
    """Of how its turn leaves it, what could change a shooter's mind: jamming, or a collision."""
    hurt = only(end, DENTS)
    if _swivels(shooter) and len(shooter.chase.foes(shooter)) > 1:
        return (*hurt, *only(end, LINGERING))
    after = next((value for _, name, value in end if name == "benefits"), vehicle.benefits)
    was, now = (
        tuple([it for it in benefits if it.subject == shooter.index])
        for benefits in (vehicle.benefits, after)
    )
    return (*hurt, (0, "benefits", now)) if now != was else hurt


def _keeps_formation(flight: Flight) -> bool:
    return not (flight.fate or only(flight.own, frozenset({"formation"})))


def threatens(vehicle: Vehicle) -> bool:
    return vehicle.declaration is not None and bool(vehicle.declaration.maneuver.threat)


def _bears_on(other: Vehicle, vehicle: Vehicle) -> bool:
    return other is vehicle or (other.side != vehicle.side and could_harm(other, vehicle))


def could_harm(vehicle: Vehicle, foe: Vehicle) -> bool:
    return vehicle.target is foe or bool(foe.formation) or _swivels(vehicle)


def _swivels(vehicle: Vehicle) -> bool:
    held = (weapon for member in vehicle.crew for weapon in member.stats.weapons)
    return any(it.swivels for it in (*vehicle.stats.mounted, *held))


def _may_turn(vehicle: Vehicle) -> bool:
    """Whether one shot from it can change what someone else aboard then does."""
    is_crewed = len(vehicle.crew) > 1 or bool(vehicle.stats.batteries)
    return is_crewed and len(vehicle.chase.foes(vehicle)) > 1
