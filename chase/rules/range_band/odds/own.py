"""A round's figures for the one vehicle whose card they go on."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from math import fsum
from operator import attrgetter, itemgetter

from chase.rules.range_band.maneuvers.base import Declaration
from chase.rules.range_band.odds.broad_rolls import alike_merged
from chase.rules.range_band.odds.contest import LINGERING, chase_shifts
from chase.rules.range_band.odds.crew import Crew
from chase.rules.range_band.odds.damage import WEAR
from chase.rules.range_band.odds.round import (
    DEPTH,
    Round,
    Standing,
    could_harm,
    threatens,
)
from chase.rules.range_band.odds.salvos import LUCK, SLIGHT, Ways
from chase.rules.range_band.odds.snapshot import Changes, apply, combined, only, without
from chase.rules.range_band.odds.turn import Flights, flights, shares
from chase.rules.range_band.rolls.control import control_terms
from chase.rules.range_band.state.vehicle import Vehicle


class RoundOdds(Round):
    @cached_property
    def shifts(self) -> Callable[[Vehicle, bool], dict[int, float]]:
        return cache(self._shifts)

    def present(self, vehicle: Vehicle) -> float:
        """The chance that it gets to make its maneuver, given that `own` is still flying."""
        return self._acts(vehicle, frozenset({self.own}), DEPTH)

    def there_for(self, vehicle: Vehicle, other: Vehicle) -> float:
        """The chance that it is still in the chase when another takes its turn."""
        return self._stays(vehicle, self.order.index(other), frozenset({self.own, other}), DEPTH)

    def remains(self, vehicle: Vehicle) -> float:
        """The chance that it comes to the contest, given that `own` and its target do."""
        stays = self.crew(vehicle).stays if vehicle is self.own else 1.0
        return stays * self._stays(vehicle, len(self.order), self._both, DEPTH)

    def unshaken(self, vehicle: Vehicle) -> float:
        """That no hit gives it a close call, given that it comes to the contest."""
        ways = self._standing(vehicle, len(self.order), self._both, DEPTH).ways
        ends = [(self._salvos.after(vehicle, way), chance) for way, chance in ways.items()]
        stays = fsum(chance * end.stays for end, chance in ends)
        return stays and 1 - fsum(chance * end.shaken for end, chance in ends) / stays

    @cached_property
    def be_hit(self) -> Standing:
        return self._standing(self.own, len(self.order), frozenset({self.own}), DEPTH)

    @cached_property
    def hit(self) -> float:
        """That any shot of `own` lands, given that it comes through its maneuver."""
        own, crew = self.own, self.missing(self.own)
        if not (first := crew.first_target):
            return 0.0
        ousts = self._ousts(own) * self.there_for(self.target, own) if self._ousts(own) else 0.0
        there = self.there_for(first, own) if first in self.order else 1.0
        there = there - ousts if first is self.target else there * (1 - ousts)
        lands = there * self._any_lands(crew, first)
        for fallen, chance in ((first, 1 - there - ousts), (self.target, ousts)):
            others = (foe for foe in self.order if foe.side != own.side and foe is not fallen)
            if chance > SLIGHT and any(could_harm(own, foe) for foe in others):
                lands += chance * self._any_lands(self.missing(own, fallen), fallen)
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
                at_it = (it for it in shots if it.shot.target is target)
                aimed = [(replace(it, if_unhurt=it.chance), 1.0) for it in at_it]
                ways, hit = self._salvos.fire(ways, aimed)
                lands += there * hit
                missed = [way for way in ways.items() if not way[0][1]]
                there *= fsum(p for _, p in missed) / (1 - there * hit) if there * hit < 1 else 0
                states[target] = there, shares(missed)
            spared *= 1 - lands
        return 1 - spared

    def _in_its_sights(self, target: Vehicle, known: Vehicle) -> tuple[float, Ways]:
        """The chance that `own` has it to fire at, and how it then stands."""
        own = self.own
        if target not in self.order:
            return 1.0, {((), ()): 1.0}
        before = self._standing(target, self.order.index(own), frozenset({own}), DEPTH).ways
        there = 1.0 if target is known else self.there_for(target, own)
        if target is self.target and threatens(own):
            before = self._met_by(own, before, 1.0)
        return there, shares(((changes, ()), chance) for (changes, _), chance in before.items())

    def own_flights(self, declaration: Declaration) -> Flights:
        """For a stunt, allowing for what may have been done to its controls or its pilot."""
        broken = self._handicaps if declaration.maneuver.is_stunt else {}
        if not any(broken):
            return self.flights_as(self.own, declaration)
        return flights(self.mark, self.own, declaration, self.orders, broken=broken)

    @cached_property
    def _handicaps(self) -> dict[Changes, float]:
        """Of the ways that leave `own` with each control roll, and Luck or none, the likeliest."""
        own, ways = self.own, []
        for damage, chance in self._damage(own, attrgetter("faults"), LUCK).items():
            apply(own, changes := without(damage, WEAR - LUCK))
            number = sum(control_terms(own, own.mode).values())
            ways.append(((changes, (number, own.operator.luck > 0)), chance))
            self.mark.rewind(own)
        alike = alike_merged(ways, itemgetter(1))
        return {changes: chance for (changes, _), chance in alike} if len(alike) > 1 else {(): 1.0}

    @property
    def _both(self) -> frozenset[Vehicle]:
        return frozenset({self.own, self.target})

    def _shifts(self, vehicle: Vehicle, alone: bool) -> dict[int, float]:
        """What crews and damage add to its chase roll, given that it makes one."""
        ways, early, hit, _ = self._standing(vehicle, len(self.order), self._both, DEPTH)
        states = shares(
            (combined(only(way[0], LINGERING), faults), chance * share)
            for way, chance in ways.items()
            for end in [self._salvos.after(vehicle, way)]
            for faults, share in (end.at_turn if 2 * early > hit else end.faults).items()
        )
        wing = [vehicle] if alone else vehicle.wing
        helps = [self.crew(member).bonuses for member in wing if member in self.order]
        return chase_shifts(self.mark, vehicle, states, helps)
