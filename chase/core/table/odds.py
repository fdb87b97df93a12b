"""Odds: run a rule once for every way that its dice can fall."""

from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, count
from math import fsum
from statistics import NormalDist
from typing import Any, Generic, TypeVar

from chase.core.choice.forecast import Decide
from chase.core.choice.question import Actor, Question
from chase.core.dice import Dice
from chase.core.memo import memoize
from chase.core.table.base import Check, Table, Terms

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

_LARGE_POOL, _SLICES = 40, 64
_GOLDEN = (5**0.5 - 1) / 2
_STRIDES = [n**0.5 % 1 for n in range(2, 400) if all(n % (d * d) for d in range(2, 20))]
"""Roots of numbers with no square factor, so that no two streams keep in step."""


@dataclass(slots=True)
class Distribution(Generic[H]):
    """The probability of each result."""

    chances: defaultdict[H, float] = field(default_factory=lambda: defaultdict(float))
    sampled: float = 0.0
    """The share of the whole that stands for paths which were not followed one by one."""

    def of(self, wanted: Callable[[H], bool]) -> float:
        return fsum(chance for result, chance in self.chances.items() if wanted(result))

    def add(self, branch: "Distribution[H]", chance: float) -> None:
        """Merge in what follows from something that has this chance."""
        self.sampled += chance * branch.sampled
        for result, share in branch.chances.items():
            self.chances[result] += chance * share


def explore(
    rule: Callable[[Table], H],
    decide: Decide,
    only: Container[str] | None = None,
    grain: float = 0.0,
) -> Distribution[H]:
    """The distribution of what `rule` returns. It must start from fresh state on every call.

    Paths multiply with each roll, so split a long rule into stages and merge equal states
    between them. `only` names the purposes of the rolls that bear on the result; any other falls
    on its middle total.

    Paths less likely than `grain` are sampled with fixed dice, one for each `grain` of their
    chance. So nothing is dropped, and the rule runs not much more than 1 / `grain` times.
    """
    found: Distribution[H] = Distribution()
    table = OddsTable(decide, grain, only)
    for _ in table.paths():
        result = rule(table)
        found.chances[result] += table.chance
        found.sampled += table.chance if table.is_sample else 0
    return found


def merged(outcomes: Iterable[T], chances: Iterable[float]) -> dict[T, float]:
    """Add up the chances of equal outcomes."""
    total: defaultdict[T, float] = defaultdict(float)
    for outcome, chance in zip(outcomes, chances, strict=True):
        total[outcome] += chance
    return total


def thinned(ways: Sequence[tuple[H, float]], grain: float, offset: float) -> dict[H, float]:
    """Evenly spaced picks, one for each `grain` of chance, which share the whole between them."""
    ends = list(accumulate(chance for _, chance in ways))
    samples = max(1, round(ends[-1] / grain))
    share = ends[-1] / samples
    picks = (ways[bisect_left(ends, (pick + offset) * share)][0] for pick in range(samples))
    return merged(picks, [share] * samples)


def thinned_apart(
    ways: Iterable[tuple[H, float]], kind: Callable[[H], Hashable], grain: float
) -> dict[H, float]:
    """As `thinned`, but each `kind` keeps its exact chance."""
    kinds: defaultdict[Hashable, list[tuple[H, float]]] = defaultdict(list)
    for way in ways:
        kinds[kind(way[0])].append(way)
    return {it: p for alike in kinds.values() for it, p in thinned(alike, grain, 0.5).items()}


@memoize
def outcomes(check: Check[T], target: int) -> list[tuple[T, float]]:
    """Each outcome of a check with its chance."""
    return [*merged(check[target], check.dice.chances).items()]


class LoadedTable(Table):
    """Plays a single path. A roll comes out as `given` for its purpose, or on its middle total."""

    def __init__(self, decide: Decide, given: Mapping[str, Any] | None = None) -> None:
        self._decide = decide
        self._given = given or {}

    def ask(self, question: Question[T]) -> T:
        value: T = self._decide(question)
        return value

    def check(
        self, actor: Actor, purpose: str, check: Check[T], terms: Terms, person: object = None
    ) -> T:
        outcome: T | None = self._given.get(purpose)
        return _middle(check[sum(terms.values())]) if outcome is None else outcome

    def roll(
        self,
        actor: Actor,
        purpose: str,
        dice: Dice,
        alike: Callable[[int], Hashable] | None = None,
        person: object = None,
    ) -> int:
        total: int = self._given.get(purpose) or _middle(dice.totals)
        return total


def _middle(things: Sequence[T]) -> T:
    return things[(len(things) - 1) // 2]


class OddsTable(LoadedTable):
    """Follows one path of rolls, and notes each fork that it passes for a later run."""

    def __init__(
        self,
        decide: Decide,
        grain: float = 0.0,
        only: Container[str] | None = None,
    ) -> None:
        super().__init__(decide)
        self._grain, self._only = grain, only
        self._waiting: list[tuple[list[Any], float, bool]] = [([], 1.0, False)]
        self._path: list[Any] = []
        self._depth = 0
        self._streams: dict[tuple[str, int], Iterator[float]] = {}
        self.chance = 1.0
        """Of the path in hand, once the rule has run."""
        self.is_sample = False

    def paths(self) -> Iterator[None]:
        """Run the rule afresh each time that this yields."""
        while self._waiting:
            self._path, self.chance, self.is_sample = self._waiting.pop()
            self._depth = 0
            yield

    def pick(self, purpose: str, ways: Sequence[tuple[T, float]]) -> T:
        """Fork over any outcomes with their shares. Like outcomes should stand side by side."""
        if self._depth == len(self._path):
            self._fork(purpose, ways)
        self._depth += 1
        outcome: T = self._path[self._depth - 1]
        return outcome

    def once(self, work: Callable[[], T]) -> T:
        """For work with no roll in it: every path that has come this far shares its result."""
        if self._depth == len(self._path):
            self._path.append(work())
        self._depth += 1
        result: T = self._path[self._depth - 1]
        return result

    def check(
        self, actor: Actor, purpose: str, check: Check[T], terms: Terms, person: object = None
    ) -> T:
        if self._only is not None and purpose not in self._only:
            return super().check(actor, purpose, check, terms)
        return self.pick(purpose, outcomes(check, sum(terms.values())))

    def roll(
        self,
        actor: Actor,
        purpose: str,
        dice: Dice,
        alike: Callable[[int], Hashable] | None = None,
        person: object = None,
    ) -> int:
        if self._only is not None and purpose not in self._only:
            return super().roll(actor, purpose, dice)
        sliced = self._grain > 0 and dice.count > _LARGE_POOL and dice.keep == dice.count
        self.is_sample |= sliced
        ways = _slices(dice) if sliced else _totals(dice)
        if alike and self._depth == len(self._path) and self.chance > 2 * self._grain:
            first_of: dict[Hashable, int] = {}
            totals = (first_of.setdefault(alike(total), total) for total, _ in ways)
            ways = [*merged(totals, (share for _, share in ways)).items()]
        return self.pick(purpose, ways)

    def _fork(self, purpose: str, branches: Sequence[tuple[Any, float]]) -> None:
        if self.chance < 1.5 * self._grain and len(branches) > 1:
            ends = list(accumulate([share for _, share in branches]))
            self._path.append(branches[bisect(ends, self._draw(purpose) * ends[-1])][0])
            self.is_sample = True
            return
        weighed = [(outcome, self.chance * share) for outcome, share in branches]
        ways = [(*way, self.is_sample) for way in weighed if way[1] >= self._grain]
        if slight := [way for way in weighed if way[1] < self._grain]:
            picks = thinned(slight, self._grain, self._draw(purpose))
            ways += [(*way, self.is_sample or len(slight) > 1) for way in picks.items()]
        outcome, self.chance, self.is_sample = ways.pop()
        self._waiting += [([*self._path, way[0]], way[1], way[2]) for way in ways]
        self._path.append(outcome)

    def _draw(self, purpose: str) -> float:
        """Fixed dice that spread more evenly than random ones, with a stride for each roll."""
        key = purpose, self._depth
        if key not in self._streams:
            place = len(self._streams)
            self._streams[key] = count(0.5 + place * _GOLDEN, _STRIDES[place % len(_STRIDES)])
        return next(self._streams[key]) % 1


@memoize
def _totals(dice: Dice) -> list[tuple[int, float]]:
    return list(zip(dice.totals, dice.chances, strict=True))


@memoize
def _slices(dice: Dice) -> list[tuple[int, float]]:
    """A large pool is as good as normal, and its exact table is slow to build."""
    variance = dice.count * (dice.sides**2 - 1) / 12
    total = NormalDist(dice.count * (dice.sides + 1) / 2, variance**0.5)
    return [(round(total.inv_cdf((n + 0.5) / _SLICES)), 1 / _SLICES) for n in range(_SLICES)]
