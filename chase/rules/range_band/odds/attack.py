"""The odds that a shot gets past the defense that will be made, and that it kills."""

from collections import defaultdict
from itertools import accumulate, pairwise, product
from math import fsum
from typing import Any, NamedTuple, TypeVar, cast

from chase.core.choice.forecast import Decide
from chase.core.choice.question import Actor
from chase.core.memo import memoize
from chase.core.table.base import Check, Hidden, Terms
from chase.core.table.odds import merged, outcomes
from chase.rules.range_band.combat.attack import Volley, roll_attack, volley_of
from chase.rules.range_band.combat.to_hit import Shot
from chase.rules.range_band.odds.broad_rolls import BroadTable, is_out, kind_of
from chase.rules.range_band.odds.damage import Body, Wear, aftermath, blows_of, in_order
from chase.rules.range_band.odds.snapshot import Changes, Mark, apply
from chase.rules.range_band.rolls.success import DEFENSE, TO_HIT, Outcome, passing
from chase.rules.range_band.state.stats import Weapon

T = TypeVar("T")

ROUND_GRAIN, PROMPT_GRAIN, FINE_GRAIN = 1 / 100, 1 / 300, 1 / 5000
"""How finely damage is followed: in a round's odds, for one shot, and for `chase odds`."""
_ATTACK_GRAIN = 1 / 2000
"""Only Luck on both sides gives an attack so many paths."""
_RARE = 4
"""Critical hits are few, so they are followed this many times less finely."""

Volleys = dict[Volley, float]


class Kill(NamedTuple):
    kill: float
    wear: dict[Wear, float]
    """Of a target that is hit, and stays in the chase."""
    sampled: float

    @property
    def crippled(self) -> float:
        return fsum(chance for wear, chance in self.wear.items() if not wear.hp)


class _Kept(NamedTuple):
    """A roll that stands for all of its kind."""

    number: int
    outcome: Outcome
    best_of: int
    """With Luck, it can be the best of several of that kind."""


class _AttackTable(BroadTable):
    """Notes the rolls, so that each can stand for all of its kind."""

    def __init__(self, decide: Decide) -> None:
        super().__init__(decide, _ATTACK_GRAIN)
        self.rolls: dict[Check[Any], tuple[str, int, list[Outcome]]] = {}
        """The last of each kind on the path: its purpose, its number, and each try at it."""

    def check(
        self, actor: Actor, purpose: str, check: Check[T], terms: Terms, person: object = None
    ) -> T:
        outcome = super().check(actor, purpose, check, terms)
        if not is_out(actor):
            number = sum(terms.values())
            if self.rolls.get(check, ())[:2] != (purpose, number):
                self.rolls[check] = purpose, number, []
            self.rolls[check][2].append(cast(Outcome, outcome))
        return outcome

    def kept(self, check: Check[Any], outcome: Outcome | None) -> "_Kept | None":
        if outcome is None:
            return None
        _, number, tries = self.rolls[check]
        alike = sum([kind_of(check, it) == kind_of(check, outcome) for it in tries])
        return _Kept(number, outcome, alike if check is DEFENSE else 1)


def _like(check: Check[Any], roll: _Kept | None) -> list[tuple[Any, float]]:
    """Each outcome of the same kind, with its share of that kind."""
    if roll is None:
        return [(None, 1.0)]
    kind, every = kind_of(check, roll.outcome), outcomes(check, roll.number)
    ways = sorted([it for it in every if kind_of(check, it[0]) == kind], key=lambda it: it[0].merit)
    up_to = [0.0, *accumulate(share for _, share in ways)]
    steps = pairwise([(share / up_to[-1]) ** roll.best_of for share in up_to])
    return [(other, high - low) for (other, _), (low, high) in zip(ways, steps, strict=True)]


@memoize
def _volleys(weapon: Weapon, rounds: int, rolls: tuple[_Kept | None, ...]) -> Volleys:
    """What lands, given the kind of the roll to hit and of the defense."""
    found: Volleys = defaultdict(float)
    attacks, defenses = map(_like, (TO_HIT, DEFENSE), rolls)
    for (attack, chance), (defense, share) in product(attacks, defenses):
        found[volley_of(weapon, rounds, attack, defense)] += chance * share
    return dict(found)


@memoize
def plain_volleys(weapon: Weapon, rounds: int, to_hit: int, to_defend: int) -> Volleys:
    """Those that land, if these two rolls are all there is to it."""
    found: Volleys = defaultdict(float)
    attacks = [
        it for it in outcomes(TO_HIT, to_hit) if lands(volley_of(weapon, rounds, it[0], None))
    ]
    for (attack, chance), (defense, share) in product(attacks, outcomes(DEFENSE, to_defend)):
        if lands(volley := volley_of(weapon, rounds, attack, None if attack.critical else defense)):
            found[volley] += chance * share
    return dict(found)


def lands(volley: Volley) -> bool:
    return bool(volley.hits or volley.near_miss)


def attack_odds(
    mark: Mark, shot: Shot, orders: Decide, before: Changes = ()
) -> dict[tuple[Volley, Changes], float]:
    """Each volley, with how defending leaves the target, which starts as `before`."""
    found: dict[tuple[Volley, Changes], float] = defaultdict(float)
    table = _AttackTable(orders)
    for _ in table.paths():
        apply(shot.target, before)
        table.rolls.clear()
        rolls = roll_attack(table, shot)
        after = () if shot.target is mark.chase.obstacle else mark.changes(shot.target)
        if shot.target.fate:  # Its pilot has blacked out in dodging.
            rolls = None, None
        kept = tuple(map(table.kept, (TO_HIT, DEFENSE), rolls))
        for volley, share in _volleys(shot.weapon, shot.rounds, kept).items():
            found[volley, after] += table.chance * share
        mark.rewind(shot.vehicle, shot.target)
    return found


def volleys(mark: Mark, shot: Shot, orders: Decide) -> Volleys:
    """Those in which something lands."""
    found: Volleys = defaultdict(float)
    for (volley, _), chance in attack_odds(mark, shot, orders).items():
        if lands(volley):
            found[volley] += chance
    return found


def kill_odds(shot: Shot, chances: Volleys, grain: float) -> Kill:
    """That this attack alone puts its target out of the chase."""
    body = Body.of(shot.target)
    ends = [
        (chance, aftermath(body, blows_of(shot, it), grain * _RARE if it.critical else grain))
        for it, chance in chances.items()
    ]
    left = [(wear, chance * share) for chance, end in ends for wear, share in end.wear.items()]
    return Kill(
        max(0.0, fsum(chance * (1 - end.stays) for chance, end in ends)),
        in_order(merged([wear for wear, _ in left], [chance for _, chance in left])),
        fsum(chance * end.sampled for chance, end in ends),
    )


def to_hit_chance(shot: Shot) -> float:
    """That the attacker's own roll passes."""
    return passing(TO_HIT, sum(shot.terms().values()))


def is_secret(shot: Shot) -> bool:
    """Whether its number to hit rests on a figure of the target's."""
    return any(isinstance(name, Hidden) for name in shot.terms())
