"""What those aboard one vehicle do in its turn: the shots that they take, and their tasks."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple, TypeVar

from chase.core.choice.forecast import Decide
from chase.core.choice.question import Actor, Question
from chase.core.table.base import Check, Terms
from chase.core.table.odds import outcomes
from chase.rules.range_band.combat.to_hit import Shot
from chase.rules.range_band.crew.actions import Act, take_actions
from chase.rules.range_band.crew.base import Task
from chase.rules.range_band.odds.attack import ROUND_GRAIN, kill_odds, volleys
from chase.rules.range_band.odds.broad_rolls import kinds
from chase.rules.range_band.odds.contest import Bonuses, Ways
from chase.rules.range_band.odds.snapshot import (
    Changes,
    Mark,
    apply,
    combined,
    shallow_copy,
    without,
)
from chase.rules.range_band.odds.turn import (
    OF_THE_CONTEST,
    Flight,
    Flights,
    WatchingTable,
    collides,
    shares,
)
from chase.rules.range_band.rolls.success import GRADED, TO_HIT
from chase.rules.range_band.state.outcome import leave
from chase.rules.range_band.state.vehicle import DESTROYED, Vehicle
from chase.rules.range_band.turn import end_turn, turn_from_fallen_target

T = TypeVar("T")

_GRAIN, _CROWDED_GRAIN = 1 / 64, 1 / 12
"""Each roll of a large crew counts for less, and each path through their turn costs more."""
_A_FEW = 2
_HIT, _OUT = "hit", "out"
_OF_THE_TURN = OF_THE_CONTEST | {"busy", "boosts", "reserves_spent", "plotted", "locked"}
"""What bears on no shot at it."""


Covered = tuple[Vehicle, ...]
"""The foes that have taken a shot for another in this round, and cannot again."""


class Scene(NamedTuple):
    """How the turns before a vehicle's own may have left things."""

    others: Mapping[Vehicle, Ways]
    """Those that it fires at, and what its formation has done for the vehicle itself."""
    damage: Ways
    wear: Ways
    """Its target's, from the hits so far."""
    covered: Mapping[Covered, float]
    fallen: Vehicle | None = None
    shots_land: bool = False
    """Otherwise each of its own shots is taken to miss."""


_FRESH = Scene({}, {(): 1.0}, {(): 1.0}, {(): 1.0})


@dataclass(slots=True, eq=False)
class Aimed:
    """A shot that someone may take."""

    shot: Shot
    chance: float
    """Given that its target is still there."""
    if_unhurt: float = 0.0
    if_hit: float = 0.0
    """Given also whether that has been hit in this round."""


@dataclass(slots=True)
class Crew:
    """What those aboard do, given that the vehicle has come through its maneuver."""

    steps: dict[int, list[Aimed]]
    """For each shooter, by their place in the turn."""
    had_a_shot: bool
    """Whether or not anyone takes it."""
    stays: float
    ends: dict[Changes, float]
    """How the vehicle stands afterwards, given that it stays."""
    bonuses: dict[Bonuses, float]
    """What they add to its chase roll, or to its leader's."""
    gifts: dict[Vehicle, dict[Changes, float]]
    """How they leave each of the others in its formation."""
    covered: dict[Covered, float]
    sampled: bool
    shots_are_own_affair: bool
    """No shot comes after a roll that rests on a figure of another side's."""

    @property
    def shots(self) -> list[list[Aimed]]:
        return list(self.steps.values())

    @property
    def first_target(self) -> Vehicle | None:
        """The likeliest for the first shot."""
        return max(self.shots[0], key=lambda it: it.chance).shot.target if self.steps else None


class _CrewTable(WatchingTable):
    """Notes each shot and lets it miss, since what shots do is worked out apart.

    Where `shots_land`, each may then hurt or kill its target, for whoever acts next to see.
    """

    def __init__(self, decide: Decide, vehicle: Vehicle, *, shots_land: bool) -> None:
        self._are_few = len(vehicle.crew) <= _A_FEW
        grain = _GRAIN if self._are_few or collides(vehicle.declaration) else _CROWDED_GRAIN
        super().__init__(decide, grain, vehicle.side)
        self._shots_land = shots_land
        self.shots: dict[int, Shot] = {}
        """By step, of which everyone aboard has one."""
        self.struck: list[dict[Vehicle, str]] = []
        """At each step: those that are `_HIT`, and those that are `_OUT`."""
        self.had_a_shot = self.did_a_task = False
        self.shots_are_own_affair = True

    def start(self, hit: Iterable[Vehicle]) -> None:
        self.shots, self.struck = {}, [dict.fromkeys(hit, _HIT)]
        self.is_own_affair = True

    def step(self) -> None:
        shot, struck = self.shots.get(len(self.struck) - 1), self.struck[-1]
        if self._shots_land and shot and shot.target in shot.vehicle.chase.foes(shot.vehicle):
            worn = self.pick("shot", self.once(lambda: _effects(shot, self._decide)))
            if worn is None:
                leave(self, shot.target, DESTROYED, "")
                struck = struck | {shot.target: _OUT}
            elif worn:
                apply(shot.target, worn)
                struck = struck | {shot.target: _HIT}
        self.struck.append(struck)

    def ask(self, question: Question[T]) -> T:
        value: T = self.once(lambda: self._decide(question))
        self.had_a_shot |= isinstance(question, Act) and bool(question.shots)
        self.did_a_task |= isinstance(value, Task)
        if isinstance(value, Shot):
            self.shots_are_own_affair &= self.is_own_affair
            value = self.shots[len(self.struck) - 1] = shallow_copy(value)  # Cover may turn it.
        return value

    def check(
        self, actor: Actor, purpose: str, check: Check[T], terms: Terms, person: object = None
    ) -> T:
        number = sum(terms.values())
        if check is TO_HIT:
            return check[number][-2]
        self.watch(actor, terms)
        is_contest = isinstance(actor, Vehicle) and check is actor.chase.contest
        in_full = is_contest or (self._are_few and check is GRADED)
        outcome: T = self.pick(purpose, (outcomes if in_full else kinds)(check, number))
        return outcome


def _effects(shot: Shot, orders: Decide) -> list[tuple[Changes | None, float]]:
    """Roughly, on its target. None puts that out."""
    landing = volleys(Mark(shot.vehicle.chase), shot, orders)
    ordinary = shares((volley._replace(critical=False), p) for volley, p in landing.items())
    lands = fsum(landing.values())
    kill, left, _ = kill_odds(shot, ordinary, ROUND_GRAIN)
    worn = [(wear.on(shot.target), lands * share) for wear, share in left.items()]
    return [way for way in (((), 1 - lands), *worn, (None, lands * kill)) if way[1] > 0]


def crew_odds(
    mark: Mark, vehicle: Vehicle, flown: Flights, orders: Decide, scene: Scene = _FRESH
) -> Crew:
    declared = vehicle.declaration
    assert declared
    others = {it: [*ways.items()] for it, ways in scene.others.items() if it is not vehicle}
    damage = sorted(scene.damage.items(), key=lambda way: [change[:2] for change in way[0]])
    is_lost = declared.target is scene.fallen
    starts = shares(
        ((combined(gift, without(flight.own, OF_THE_CONTEST)), flight.able), chance * share)
        for flight, chance in _flown_so(flown, is_lost=is_lost)
        for gift, share in scene.others.get(vehicle, {(): 1.0}).items()
    )
    table, tally = _CrewTable(orders, vehicle, shots_land=scene.shots_land), _Tally(mark, vehicle)
    for _ in table.paths() if starts else ():
        broken = table.pick("damage", damage)
        changes, able = table.pick("flight", list(starts.items()))
        apply(vehicle, combined(changes, broken))
        for other, ways in others.items():
            apply(other, table.pick("earlier", ways))
        for foe in (covered := table.pick("cover", list(scene.covered.items()))):
            foe.covered = True
        if wear := table.pick("wear", list(scene.wear.items())):
            apply(declared.target, wear)
        if scene.fallen:
            leave(table, scene.fallen, DESTROYED, "")
        declaration = turn_from_fallen_target(vehicle, declared) if is_lost else declared
        table.start([declared.target] if wear else [])
        take_actions(table, vehicle, declaration, able)
        end_turn(table, vehicle, able=able)
        tally.add(table, broken)
        # A task can touch anyone, and a shot only its target.
        touched = (
            vehicle,
            declared.target,
            *(shot.target for shot in table.shots.values()),
            *others,
            *covered,
        )
        mark.rewind(*(() if table.did_a_task else touched))
    return tally.crew(table)


def _flown_so(flown: Flights, *, is_lost: bool) -> list[tuple[Flight, float]]:
    """The ways that it flies on which fit whether its target is lost, as it can be to a ram."""
    ways = [way for way in flown.chances.items() if not way[0].fate]
    return [way for way in ways if bool(way[0].target_fate) == is_lost] or ways


class _Tally:
    """Gathers the paths of one vehicle's crew."""

    def __init__(self, mark: Mark, vehicle: Vehicle) -> None:
        self._mark, self._vehicle, self._wing = mark, vehicle, vehicle.wing
        self._shots: dict[int, dict[Hashable, Aimed]] = defaultdict(dict)
        self._struck: dict[tuple[int, Vehicle, str], float] = defaultdict(float)
        self._ends: list[tuple[Changes, Bonuses, float]] = []
        self._gifts: dict[Vehicle, list[tuple[Changes, float]]] = {
            mate: [] for mate in self._wing[self._wing.index(vehicle) + 1 :]
        }
        self._escorts = [foe for foe in vehicle.chase.foes(vehicle) if foe.formation]
        self._covered: list[tuple[Covered, float]] = []
        self._sampled = False

    def add(self, table: _CrewTable, broken: Changes) -> None:
        mark, vehicle, chance = self._mark, self._vehicle, table.chance
        for step, shot in table.shots.items():
            alike = shot.weapon, shot.target, *shot.terms().items()
            aimed = self._shots[step].setdefault(alike, Aimed(shot, 0.0))
            aimed.chance += chance
            aimed.if_hit += chance if shot.target in table.struck[step] else 0
        for step, struck in enumerate(table.struck):
            for foe, state in struck.items():
                self._struck[step, foe, state] += chance
        if not vehicle.fate:
            end = [it for it in without(mark.changes(vehicle), _OF_THE_TURN) if it not in broken]
            self._ends.append((tuple(end), tuple((self._wing[0].bonuses or {}).items()), chance))
        for mate, ways in self._gifts.items():
            ways.append((mark.changes(mate) if table.did_a_task else (), chance))
        self._covered.append((tuple([foe for foe in self._escorts if foe.covered]), chance))
        self._sampled |= table.is_sample

    def crew(self, table: _CrewTable) -> Crew:
        steps = sorted(self._shots.items())
        return Crew(
            {step: [self._given(step, it) for it in own.values()] for step, own in steps},
            table.had_a_shot,
            fsum(chance for _, _, chance in self._ends),
            shares((end, chance) for end, _, chance in self._ends),
            shares((bonus, chance) for _, bonus, chance in self._ends),
            {mate: shares(ways) for mate, ways in self._gifts.items()},
            shares(self._covered),
            self._sampled,
            table.shots_are_own_affair,
        )

    def _given(self, step: int, aimed: Aimed) -> Aimed:
        shot, chance = aimed.shot, aimed.chance
        hit, out = (self._struck[step, shot.target, state] for state in (_HIT, _OUT))
        overall = chance / max(chance, 1 - out)
        if_unhurt = (
            (chance - aimed.if_hit) / unhurt if (unhurt := 1 - hit - out) > 1e-9 else overall
        )
        return Aimed(shot, overall, if_unhurt, aimed.if_hit / hit if hit else overall)
