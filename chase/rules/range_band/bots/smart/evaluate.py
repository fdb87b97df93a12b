"""What a declaration is worth against one foe: this round's shots and risks, and the contest."""

from collections.abc import Iterable
from math import fsum, prod
from typing import NamedTuple

from chase.core.memo import memoize
from chase.rules.range_band.bots.quick.declare import with_usual_equipment
from chase.rules.range_band.bots.smart.candidates import Candidate, candidates, variations
from chase.rules.range_band.bots.smart.evaluate_contest import expected
from chase.rules.range_band.bots.smart.evaluate_maneuver import (
    Flown,
    RollsAfter,
    flown,
    rolls_after,
)
from chase.rules.range_band.bots.smart.evaluate_shot import broadside
from chase.rules.range_band.bots.smart.position_values import PATIENCE, outlook
from chase.rules.range_band.bots.smart.positions import (
    FOUND,
    PARTED,
    Position,
    after_settling,
    position_of,
    put,
)
from chase.rules.range_band.bots.smart.rivalry import Rivalry, values
from chase.rules.range_band.bots.smart.sparring import Choice, Matchup
from chase.rules.range_band.bots.smart.vehicle_value import CLOSE_CALL, fitness, high_g_cost
from chase.rules.range_band.contest.quick_contest import sets_range, settle_static_advantage
from chase.rules.range_band.maneuvers.declare import declare
from chase.rules.range_band.maneuvers.move import MOVE
from chase.rules.range_band.odds.contest import contest_odds, shifted
from chase.rules.range_band.odds.sandbox import NO_DICE
from chase.rules.range_band.odds.snapshot import Changes, Mark, apply
from chase.rules.range_band.state.vehicle import Vehicle

_LIMITED_MODE, _LUCKY_BREAK, _CAPTURE = 0.01, 0.04, 0.5
_MOST_SPARED = 0.6
_WORTH_MENTIONING = 0.03


class Appraisal(NamedTuple):
    choice: Choice
    value: float
    by_contest: float
    """The part of `value` that comes of bettering its position."""
    gets_away: float
    """For a maneuver that sets the range: the chance that it beats this foe."""
    if_away: float
    """What beating every foe would add to `value`."""
    flown: Flown
    weapon: str
    """The one that promises most, if that is much."""


class Stance(NamedTuple):
    """How things stand with a foe."""

    matchup: Matchup
    position: Position
    reply: Choice
    """What the foe has declared, or is expected to."""
    hunted: bool


class _Fire(NamedTuple):
    gained: float
    dealt: float
    taken: float
    weapon: str


@memoize
def appraisals(stance: Stance) -> list[Appraisal]:
    """Of all that is worth declaring at this foe, the best first."""
    bout = _Bout(stance, hunts=True)
    own, foe = bout.own, bout.foe
    undeclared, weighed = Mark(own.chase), list[tuple[Appraisal, Candidate]]()

    def weigh(found: Iterable[Candidate]) -> None:
        for candidate in found:
            weighed.append((bout.appraise(candidate), candidate))
            undeclared.rewind()

    weigh(candidates(own, foe))
    if weighed:
        weigh(variations(own, max(weighed, key=lambda each: hopes(each[0]))[1]))
    return sorted((appraisal for appraisal, _ in weighed), key=hopes, reverse=True)


@memoize
def threat(stance: Stance, choice: Choice) -> Appraisal:
    """What a foe that is not its target adds to a declaration, or takes from it."""
    bout = _Bout(stance, hunts=False)
    return bout.appraise([choice.at(bout.foe)])


def hopes(appraisal: Appraisal) -> float:
    return appraisal.value + appraisal.gets_away * appraisal.if_away


class _Bout:
    """Sparring copies of the two, once the foe has declared."""

    def __init__(self, stance: Stance, *, hunts: bool) -> None:
        self._stance, self._hunts = stance, hunts
        self.own, self.foe = own, foe = stance.matchup.spar()
        put(own, foe, stance.position)
        declare(NO_DICE, foe, stance.reply.at(own))
        if not stance.hunted:
            foe.aim_at(None)
        self._stake = outlook(stance.matchup.lasting()).stake
        self._fired: dict[Changes, _Fire] = {}

    def appraise(self, candidate: Candidate) -> Appraisal:
        """One declaration, or the best of the same at several risks."""
        own, foe, stance = self.own, self.foe, self._stance
        choices = list(map(Choice.of, candidate))
        declare(NO_DICE, own, with_usual_equipment(own, choices[0].at(foe)))
        if not self._hunts:
            own.aim_at(None)
        for vehicle in (own, foe):
            if vehicle.static:
                settle_static_advantage(NO_DICE, vehicle)
        reply = stance.reply if stance.hunted else _harmless(stance.reply)
        theirs = flown(stance.matchup.reversed(), reply, choices[0])
        rivalry = Rivalry.of(stance.matchup, own, foe)
        self._fired.clear()
        contests = rolls_after(own, foe, theirs)
        return max([self._appraise(it, theirs, rivalry, contests) for it in choices], key=hopes)

    def _fire_after(self, begun: Changes) -> _Fire:
        """The risk of a stunt changes no shot, so a candidate's declarations share this."""
        if begun not in self._fired:
            mark = Mark(self.own.chase) if begun else None
            apply(self.own, begun)
            self._fired[begun] = self._fire()
            if mark:
                mark.rewind(self.own)
        return self._fired[begun]

    def _fire(self) -> _Fire:
        own, foe, stake = self.own, self.foe, self._stake
        shots = broadside(own, lambda shot: stake) if self._hunts else []
        incoming = broadside(foe, lambda shot: 1) if self._stance.hunted else []
        best = max(shots, key=lambda pick: pick.value, default=None)
        harms, whole = [pick.firing.harm for pick in shots], fitness(foe)
        # Each gunner can take only a share of what the others leave.
        dealt = whole * (1 - prod([1 - min(1.0, harm / whole) for harm in harms]))
        return _Fire(
            fsum([pick.value for pick in shots]) - stake * (fsum(harms) - dealt),
            dealt,
            fsum([pick.firing.harm for pick in incoming]),
            best.shot.weapon.name if best and best.value > _WORTH_MENTIONING else "",
        )

    def _appraise(
        self, choice: Choice, theirs: Flown, rivalry: Rivalry, contests: RollsAfter
    ) -> Appraisal:
        own, foe, stance, worths = self.own, self.foe, self._stance, values(rivalry)
        ours = flown(stance.matchup, choice if self._hunts else _harmless(choice), stance.reply)
        fired = [(self._fire_after(begun), share) for begun, share in ours.begun.items()]
        dealt = ours.harm + fsum([it.dealt * share for it, share in fired])
        taken = theirs.harm + fsum([it.taken * share for it, share in fired])
        taken = min(fitness(own), taken + (theirs.takes + theirs.trades) * fitness(own))
        rolls = contests(ours)
        gets_away = if_away = by_contest = 0.0
        if sets_range(own):
            chances = contest_odds(own.chase.contest, shifted(rolls))
            ends = zip(after_settling(own, foe), chances, strict=True)
            gets_away = fsum([chance for end, chance in ends if end == PARTED])
            later = _discounted(worths[FOUND], taken)
            if_away = _discounted(worths[PARTED], taken) - later
        else:
            left = max(0.0, 1 - dealt / fitness(foe))
            ahead = expected(rivalry, own, foe, rolls)
            later = _discounted(left * ahead, taken)
            by_contest = left * (ahead - worths[stance.position])
        total = later - taken + fsum([it.gained * share for it, share in fired])
        if self._hunts:
            standing = worths[position_of(own, foe)]
            total = self._with_its_rolls(total, ours, standing) - _price(own, choice)
        return Appraisal(
            choice, total, by_contest, gets_away, if_away, ours, fired[0][0].weapon if fired else ""
        )

    def _with_its_rolls(self, flying_on: float, ours: Flown, standing: float) -> float:
        own, stake = self.own, self._stake
        captures = own.goal == "capture"
        prize = stake * fitness(self.foe) + (_CAPTURE if captures else 0)
        # Wrecking is no way out of a losing fight.
        wrecked = min(0.0, standing, flying_on) - fitness(own)
        return (
            max(0.0, 1 - ours.wreck - ours.takes - ours.trades) * flying_on
            + ours.harm * stake
            + ours.takes * prize
            + ours.trades * (prize if captures else prize - fitness(own))
            + ours.wreck * wrecked
            - ours.hurt
            - ours.close_call * CLOSE_CALL
        )


def _harmless(choice: Choice) -> Choice:
    """What a vehicle does to its own target is no concern of another foe's."""
    return choice._replace(maneuver=MOVE) if choice.maneuver.threat else choice


def _discounted(later: float, taken: float) -> float:
    """Harm now leaves less to win or lose later, but must never look like a relief."""
    return PATIENCE * (later - taken * max(later, -_MOST_SPARED))


def _price(vehicle: Vehicle, choice: Choice) -> float:
    strain = high_g_cost(vehicle) if dict(choice.details).get("high-g") else 0
    return strain + _LIMITED_MODE * bool(choice.mode.limits) + _LUCKY_BREAK * choice.lucky
