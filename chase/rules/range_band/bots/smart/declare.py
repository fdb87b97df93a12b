"""How the `smart` bot declares."""

from math import fsum, prod

from chase.core.memo import memoize
from chase.core.ruleset import Advice
from chase.rules.range_band.bots.quick.declare import (
    by_rule_of_thumb,
    is_legal,
    leaving,
    wants_out,
    with_usual_equipment,
)
from chase.rules.range_band.bots.smart.evaluate import Appraisal, Stance, appraisals, hopes, threat
from chase.rules.range_band.bots.smart.explain import why_declared
from chase.rules.range_band.bots.smart.models import models
from chase.rules.range_band.bots.smart.positions import Position, position_of, put
from chase.rules.range_band.bots.smart.rivalry import left_alone
from chase.rules.range_band.bots.smart.sparring import Choice, Matchup
from chase.rules.range_band.bots.smart.targets import targets, threats
from chase.rules.range_band.bots.smart.vehicle_value import CLOSE_CALL, is_high_g_cheap
from chase.rules.range_band.constants import EXTREME
from chase.rules.range_band.maneuvers.base import OFFER_BAND, OFFER_PARTING, PURSUE, Declaration
from chase.rules.range_band.maneuvers.declare import Declare
from chase.rules.range_band.maneuvers.embark import Transfer
from chase.rules.range_band.maneuvers.move import STOP
from chase.rules.range_band.state.vehicle import Vehicle

_SHORTLIST, _RUNNERS_SHORTLIST = 2, 3
"""How many declarations at each target are weighed against the other foes too."""
_EACH_THIRD_PARTY, _STEADINESS = 0.3, 0.05


def choose_declaration(question: Declare) -> Advice[Declaration]:
    """Weigh each maneuver at each likely target, and the best of them against the other foes."""
    vehicle = question.actor
    if way_out := leaving(vehicle):
        return Advice(way_out, "There is nothing more to be done as things are.")
    after_it = threats(vehicle)
    foes = targets(vehicle, after_it)
    matchups = Matchup.with_each(vehicle, {*foes, *after_it})
    stances = {foe: _stance(it, vehicle, foe, foe in after_it) for foe, it in matchups.items()}
    dangers = {foe: _under_fire(stances[foe]) for foe in after_it}
    weighed, fights = [], not wants_out(vehicle)
    for foe in foes:
        stance, others = stances[foe], [dangers[it] for it in after_it if it is not foe]
        fleeting = _fleeting(vehicle, foe, len(others)) if fights else 0
        lean = _lean(vehicle, foe, stance) if fights and len(foes) > 1 else 0
        for it in appraisals(stance)[: _SHORTLIST if fights else _RUNNERS_SHORTLIST]:
            weighed.append((_in_all(it, others) - fleeting * it.by_contest + lean, it, foe))
    for _, appraisal, foe in sorted(weighed, key=lambda each: -each[0]):
        declaration = _declaration(vehicle, appraisal.choice, foe)
        if _holds_up(vehicle, declaration):
            declaration.offer = _offer(vehicle, declaration)
            return Advice(declaration, why_declared(vehicle, declaration, appraisal))
    return Advice(by_rule_of_thumb(vehicle), "Nothing better is open to it.")


def _fleeting(vehicle: Vehicle, foe: Vehicle, other_foes: int) -> float:
    """The share of a better position that it will never enjoy, as others end the duel first."""
    friends = {*vehicle.wing, *(it for it in foe.pairs if it.target is foe)}
    return 1 - 1 / (1 + _EACH_THIRD_PARTY * (len(friends) - 1 + other_foes))


def _lean(vehicle: Vehicle, foe: Vehicle, stance: Stance) -> float:
    """It keeps to its target, and gets no credit for what a foe is worth if left alone."""
    lean = _STEADINESS if foe is vehicle.target else 0
    return lean if stance.hunted else lean - left_alone(stance.matchup, stance.position.band)


def favorite(vehicle: Vehicle, foe: Vehicle) -> Declaration | None:
    """The best declaration at one foe, with no thought for any other."""
    found = appraisals(_stance(Matchup.of(vehicle, foe), vehicle, foe, foe.target is vehicle))
    best = _declaration(vehicle, found[0].choice, foe) if found and not leaving(vehicle) else None
    return best if best and is_legal(vehicle, best) else None


def _holds_up(vehicle: Vehicle, declaration: Declaration) -> bool:
    """A third vehicle can rule out what two would allow, and damage can make it too rash."""
    maneuver = declaration.maneuver
    is_rash = maneuver.hazard and maneuver.warning(vehicle, declaration)
    return is_legal(vehicle, declaration) and not is_rash


def _declaration(vehicle: Vehicle, choice: Choice, foe: Vehicle) -> Declaration:
    """Its sparring copy was never tired, and may have had the modes of another of its kind."""
    declaration = choice.at(foe)
    declaration.mode = vehicle.stats.modes[choice.mode.name]
    if declaration.details.get("high-g") and not is_high_g_cheap(vehicle):
        declaration.details["high-g"] = False
    return with_usual_equipment(vehicle, declaration)


def _stance(matchup: Matchup, vehicle: Vehicle, foe: Vehicle, hunted: bool) -> Stance:
    declared = Choice.of(foe.declaration) if foe.declaration else None
    return _with_reply(matchup, position_of(vehicle, foe), declared, hunted)


@memoize
def _with_reply(matchup: Matchup, position: Position, reply: Choice | None, hunted: bool) -> Stance:
    setting, ground, own, other = matchup
    if reply:
        reply = reply._replace(mode=models(ground).modes.get(reply.mode, reply.mode))
    else:
        reply = _usual_reply(Matchup(setting, ground, own.lasting(), other), position)
    if isinstance(reply.maneuver, Transfer) and not reply.maneuver.threat:
        # Sparring copies have nothing to change to or dock with, so it may as well idle.
        reply = reply._replace(maneuver=STOP, details=())
    return Stance(Matchup(setting, ground, own, other.declared()), position, reply, hunted)


@memoize
def _under_fire(stance: Stance) -> Stance:
    """Against a foe that it is not shooting at."""
    setting, ground, own, foe = stance.matchup
    if setting.circumstances:
        # The rest hamper both alike, or have been weighed against its target.
        kept = tuple([it for it in setting.circumstances if it.bears_on_declarations])
        setting = setting._replace(circumstances=kept)
    matchup = Matchup(setting, ground, own.declared().unarmed(), foe._replace(crippled=False))
    return stance._replace(matchup=matchup)


@memoize
def _usual_reply(matchup: Matchup, position: Position) -> Choice:
    own, foe = matchup.spar()
    put(own, foe, position)
    own.evading = wants_out(own)
    return Choice.of(by_rule_of_thumb(foe))


def _in_all(appraisal: Appraisal, others: list[Stance]) -> float:
    if not others:
        return hopes(appraisal)
    flown = appraisal.flown
    parts = [appraisal, *(threat(other, appraisal.choice) for other in others)]
    gets_away = prod([part.gets_away for part in parts]) * fsum([part.if_away for part in parts])
    # It recovers under the guns of everyone who is after it.
    recovery = flown.close_call * CLOSE_CALL * len(others)
    from_others = fsum([part.value for part in parts[1:]])
    if from_others > 0:  # Wrecking is no way out of a losing fight.
        from_others *= 1 - flown.wreck
    return appraisal.value + from_others + gets_away - recovery


def _offer(vehicle: Vehicle, declaration: Declaration) -> str:
    if declaration.maneuver.static:
        return ""
    if declaration.intent == PURSUE:
        far = vehicle.chase.band(vehicle, declaration.target) > EXTREME
        return OFFER_BAND if far and not wants_out(vehicle) else ""
    return OFFER_PARTING if wants_out(vehicle) and wants_out(declaration.target) else ""
