"""What a shot is worth, and the best way to take it."""

from collections.abc import Callable, Sequence
from heapq import nlargest
from math import fsum
from typing import NamedTuple

from chase.core.memo import memoize
from chase.core.table.odds import LoadedTable
from chase.rules.range_band.bots.quick.declare import worth
from chase.rules.range_band.bots.smart.models import models
from chase.rules.range_band.bots.smart.sparring import ground_of
from chase.rules.range_band.bots.smart.vehicle_value import Rough, fitness
from chase.rules.range_band.combat.attack import Volley, gets_lock
from chase.rules.range_band.combat.damage_table import strike
from chase.rules.range_band.combat.defense import Defend, choose_defense
from chase.rules.range_band.combat.to_hit import LOWEST_DECEPTIVE, Shot, possible_shots
from chase.rules.range_band.crew.actions import crews
from chase.rules.range_band.odds.attack import plain_volleys
from chase.rules.range_band.odds.damage import Blow, blow_of, blows_of, hit_on
from chase.rules.range_band.odds.sandbox import NO_DICE, default_policy
from chase.rules.range_band.odds.snapshot import Mark, shallow_copy
from chase.rules.range_band.rolls.success import LOWEST_TARGET
from chase.rules.range_band.state.stats import Weapon
from chase.rules.range_band.state.vehicle import Vehicle

_HITS_PLAYED_OUT = 3
"""Each further hit is taken to do what the last of these did."""
_AFTER_MISHAPS = 0.7
"""What is left of a vehicle's worth after an average trip to the damage table."""
_WORN_SCREEN = 0.15
"""For stripping a screen, since others may fire before it refills."""
_ANY_HIT = 0.001
"""A hit that does nothing on an ordinary roll is still better than none."""
_SURE = 17
"""Nobody needs this much to hit."""
_MOST_SHOTS = 4
"""Of more, only the best by rule of thumb are weighed."""
_LAST_SHOT = 0.06
"""What firing the last of some ammunition costs."""


class Firing(NamedTuple):
    harm: float
    """The worth that the target can expect to lose."""
    lands: float
    aim: str
    deceptive: int


def telling_rolls(dice: int) -> list[int]:
    """A low, a middling and a high total, each of which stands for a third of all rolls."""
    return [round(3.5 * dice + spread * dice**0.5) for spread in (-1.8, 0, 1.8)]


@memoize
def _harm_by_hits(body: Rough, blow: Blow, hits: int) -> list[float]:
    """The worth lost to none, one, two and so on."""
    target = body.build()
    mark, hit = Mark(target.chase), hit_on(target, blow)
    harm, whole = [0.0] * (hits + 1), fitness(target)
    rolls, screen = telling_rolls(hit.damage.dice), target.screen_on(hit.face)
    for rolled in rolls:
        table, spared = LoadedTable(default_policy, {"damage": rolled}), True
        for landed in range(1, hits + 1):
            if not target.fate:
                spared = strike(table, target, hit, may_roll=spared)
            left = fitness(target) * (1 if spared else _AFTER_MISHAPS)
            left *= 1 - _WORN_SCREEN * (screen - target.screen_on(hit.face)) / max(1, screen)
            harm[landed] += (whole - left) / len(rolls)
        mark.rewind()
    return harm


def best_firing(plain: Shot) -> Firing | None:
    """The best aim and feint, against the defense that the target would usually make."""
    target, shot, aims = plain.target, shallow_copy(plain), []
    defense = Defend(target, shot).target_number(choose_defense(NO_DICE, target, shot))
    body = Rough.of(target)
    shot.weapon = weapon = models(body.ground).weapons.get(shot.weapon, shot.weapon)
    blow = blow_of(shot.hit())
    graze = blows_of(shot, Volley(near_miss=True))[0][0] if weapon.bursts else None
    for aim in plain.aims():
        shot.aim = aim
        if (to_hit := sum(shot.terms().values())) >= LOWEST_TARGET:
            aims.append((aim, to_hit))
    return _best_firing(body, weapon, shot.rounds, blow, graze, tuple(aims), defense)


@memoize
def _best_firing(
    body: Rough,
    weapon: Weapon,
    rounds: int,
    blow: Blow,
    graze: Blow | None,
    aims: tuple[tuple[str, int], ...],
    defense: int,
) -> Firing | None:
    firings = []
    for aim, to_hit in aims:
        harm_of = _harm_of(body, tuple((dict(blow) | {"aim": aim}).items()), graze, rounds)
        most = 0 if weapon.missile else max(0, (to_hit - LOWEST_DECEPTIVE) // 2)
        for feint in range(min(most, max(0, (to_hit - _SURE) // 2 - 1)), most + 1):
            chances = plain_volleys(weapon, rounds, to_hit - 2 * feint, defense - feint)
            lands = fsum(chances.values())
            harm = fsum([chance * harm_of(volley) for volley, chance in chances.items()])
            firings.append(Firing(harm + _ANY_HIT * lands, lands, aim, feint))
    return max(firings, key=lambda firing: firing.harm, default=None)


def _harm_of(body: Rough, blow: Blow, graze: Blow | None, rounds: int) -> Callable[[Volley], float]:
    harm = _harm_by_hits(body, blow, min(rounds, _HITS_PLAYED_OUT))
    grazed = _harm_by_hits(body, graze, 1)[1] if graze else 0
    played, most = len(harm) - 1, _fitness(body)

    def harm_of(volley: Volley) -> float:
        more = max(0, volley.hits - played) * (harm[-1] - harm[-2])
        return min(most, harm[min(volley.hits, played)] + more + grazed * volley.near_miss)

    return harm_of


@memoize
def _fitness(body: Rough) -> float:
    return fitness(body.build())


def price(shot: Shot) -> float:
    """Of the ammunition: the less there is left, the dearer."""
    weapon = shot.weapon
    if weapon.shots is None:
        return 0.0
    left = weapon.shots - shot.vehicle.used.get(weapon.key, 0)
    return float(_LAST_SHOT * (shot.rounds / left) ** 0.5 * (1 if weapon.missile else 0.2))


class Pick(NamedTuple):
    value: float
    shot: Shot
    firing: Firing


def best_shot(shots: Sequence[Shot], stake: Callable[[Shot], float]) -> Pick | None:
    """The one that is worth most, if any is worth its ammunition. `stake` weighs the harm."""
    best = None
    for shot in shots if len(shots) <= _MOST_SHOTS else nlargest(_MOST_SHOTS, shots, key=worth):
        weight = shot.target is not shot.vehicle.chase.obstacle and stake(shot)
        if weight and (firing := best_firing(shot)):
            value = firing.harm * weight - price(shot)
            if value > (best.value if best else 0):
                best = Pick(value, shot, firing)
    return best


def broadside(vehicle: Vehicle, stake: Callable[[Shot], float]) -> list[Pick]:
    """The shot that each person aboard would take, under what it has declared."""
    declaration = vehicle.declaration
    assert declaration
    locked = gets_lock(NO_DICE, vehicle, declaration.target)
    picks: list[Pick] = []
    taken: set[Weapon] = set()
    kinds = models(ground_of(vehicle.chase)).weapons
    alike: dict[tuple[Weapon, int], Pick | None] = {}
    for member, weapons in crews(vehicle, declaration):
        free = [weapon for weapon in weapons if weapon not in taken and vehicle.shots_left(weapon)]
        if not free:
            continue
        # One gunner stands for all who are as good, and have only the same kind of weapon.
        gunner = kinds.get(free[0], free[0]), member.stats.skill_with(free[0])
        is_gunner = len(free) == 1 and member is not vehicle.operator
        if is_gunner and gunner in alike:
            pick = alike[gunner]
        else:
            pick = best_shot(possible_shots(vehicle, declaration, member, free, locked), stake)
            if is_gunner:
                alike[gunner] = pick
        if pick:
            picks.append(pick)
            taken.add(free[0] if is_gunner else pick.shot.weapon)
    return picks
