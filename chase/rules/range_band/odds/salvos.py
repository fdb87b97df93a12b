"""The shots that come at one vehicle in a round, and the runs of hits that they leave."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, partial
from math import fsum

from chase.core.choice.forecast import Decide
from chase.core.table.odds import merged, thinned, thinned_apart
from chase.rules.range_band.combat.attack import Volley
from chase.rules.range_band.combat.to_hit import Shot
from chase.rules.range_band.odds.attack import ROUND_GRAIN, attack_odds, lands
from chase.rules.range_band.odds.contest import LINGERING
from chase.rules.range_band.odds.crew import Aimed
from chase.rules.range_band.odds.damage import (
    UNHURT,
    Aftermath,
    Blow,
    Blows,
    Body,
    aftermath,
    blows_of,
    evened,
    hit_on,
    usual_wear,
)
from chase.rules.range_band.odds.snapshot import Changes, Mark, apply, only
from chase.rules.range_band.odds.turn import shares
from chase.rules.range_band.state.vehicle import Vehicle

SLIGHT = 0.004
_MOST_RUNS, _MOST_STATES, _WORN_STATES, _WORTH_HEEDING = 40, 12, 3, 0.1
LUCK, _FATE = frozenset({"luck"}), frozenset({"fate"})

Run = tuple[int, ...]
"""Hits, each as its place among all those of the round, so that like runs are one."""
Way = tuple[Changes, Run]
"""How a vehicle may stand, with the hits that it has taken, whether or not they put it out."""
Ways = dict[Way, float]


class Salvos:
    def __init__(self, mark: Mark, orders: Decide) -> None:
        self._mark, self._orders = mark, orders
        self._blows: list[tuple[Blow, bool]] = []
        self._weights: list[int] = []
        self._salvo = cache(self._salvo_odds)
        self._body = cache(self._body_after)
        self.after = cache(self._aftermath)
        self.sampled = False

    def fire(self, ways: Ways, shots: Iterable[tuple[Aimed, float]]) -> tuple[Ways, float]:
        """After someone, who is there so often, takes one of these shots or none.

        With the chance that it is the first to hit.
        """
        after: Ways = defaultdict(float, ways)
        first_hit = 0.0
        for aimed, there in shots:
            for (changes, run), chance in ways.items():
                if not (share := there * (aimed.if_hit if run else aimed.if_unhurt)):
                    continue
                after[changes, run] -= chance * share
                for (end, more), p in self._salvo(aimed, changes).items():
                    after[end, tuple(sorted(run + more)) if more else run] += chance * share * p
                    first_hit += chance * share * p if more and not run else 0
        return self._fewer({way: p for way, p in after.items() if p > 1e-12}), first_hit

    def wear(self, vehicle: Vehicle, ways: Ways) -> dict[Changes, float]:
        """A few states that stand for all that the hits so far may have left it in."""
        runs = sorted([way for way in ways.items() if way[0][1]], key=self._gravity)
        hit = fsum(chance for _, chance in runs)
        if hit < _WORTH_HEEDING:
            return {(): 1.0}
        found: list[tuple[Changes, float]] = [((), fsum(ways.values()) - hit)]
        for (_, run), chance in thinned(runs, 1 / _WORN_STATES, 0.5).items():
            if wear := usual_wear(self._body(vehicle, ()), self._evened(run)):
                found.append((wear.on(vehicle), chance))
        return shares(way for way in found if way[1] > SLIGHT) or {(): 1.0}

    def _salvo_odds(self, aimed: Aimed, before: Changes) -> Ways:
        shot = aimed.shot
        found: Ways = defaultdict(float)
        run = cache(partial(self._run, shot))
        for (volley, end), chance in attack_odds(self._mark, shot, self._orders, before).items():
            if not only(end, _FATE):
                found[end, run(volley) if lands(volley) else ()] += chance
        return found

    def _run(self, shot: Shot, volley: Volley) -> Run:
        blows = blows_of(shot, volley._replace(critical=False))
        for blow in dict.fromkeys(blows):
            if blow not in self._blows:
                hit = hit_on(shot.target, blow[0])
                usual = hit.effect(3.5 * hit.damage.dice)
                self._blows.append(blow)
                self._weights.append(usual.screened + usual.injury)
        return tuple(sorted(map(self._blows.index, blows)))

    def _gravity(self, way: tuple[Way, float]) -> tuple[int, int, Run]:
        """Samples are spread along this, so that no grave run stands for slight ones."""
        (_, run), _ = way
        return sum([self._weights[blow] for blow in run]), len(run), run

    def _fewer(self, ways: Ways) -> Ways:
        """Once there are many runs they are sampled: each costs many paths, and they multiply."""
        ways = self._fewer_states(ways)
        hit = [way for way in ways.items() if way[0][1]]
        if len(hit) <= _MOST_RUNS:
            return ways
        self.sampled = True
        grain = fsum(chance for _, chance in hit) / _MOST_RUNS
        runs = thinned_apart(
            sorted(hit, key=self._gravity), lambda way: only(way[0], LINGERING), grain
        )
        return {way: chance for way, chance in ways.items() if not way[1]} | runs

    def _fewer_states(self, ways: Ways) -> Ways:
        """Each costs a run of the next attack, so the rarest count as the nearest of the others."""
        states = Counter(merged([changes for changes, _ in ways], ways.values()))
        if len(states) <= _MOST_STATES:
            return ways
        self.sampled = True
        kept = [changes for changes, _ in states.most_common(_MOST_STATES)]
        nearest = {it: min(kept, key=partial(_unlikeness, it)) for it in states}
        return merged([(nearest[changes], run) for changes, run in ways], ways.values())

    def _aftermath(self, vehicle: Vehicle, way: Way) -> Aftermath:
        changes, run = way
        if not run:
            return UNHURT
        body = self._body(vehicle, only(changes, LUCK))
        found = aftermath(body, self._evened(run), ROUND_GRAIN)
        self.sampled |= found.sampled > 0 and found.goes_on < 1 - SLIGHT
        # Rolls that it owed anyway are counted with its maneuver.
        anyway = aftermath(body, (), ROUND_GRAIN).goes_on
        return found._replace(goes_on=min(found.stays, found.goes_on / anyway)) if anyway else found

    def _evened(self, run: Run) -> Blows:
        kinds = Counter(run).items()
        return tuple([self._blows[kind] for kind, hits in kinds for _ in range(evened(hits))])

    def _body_after(self, vehicle: Vehicle, changes: Changes) -> Body:
        """Luck that goes on a dodge is not there for the rolls to survive."""
        apply(vehicle, changes)
        body = Body.of(vehicle)
        self._mark.rewind(vehicle)
        return body


def _unlikeness(one: Changes, other: Changes) -> int:
    return len(set(one) ^ set(other))
