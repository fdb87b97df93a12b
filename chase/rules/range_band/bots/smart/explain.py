"""The bot's reasons, in plain words. The odds are on the cards, and not here."""

from chase.rules.range_band.bots.quick.declare import wants_out
from chase.rules.range_band.bots.smart.evaluate import Appraisal
from chase.rules.range_band.bots.smart.evaluate_shot import Pick
from chase.rules.range_band.bots.smart.positions import MATCHED, position_of
from chase.rules.range_band.combat.injury import HULL
from chase.rules.range_band.crew.actions import Act
from chase.rules.range_band.crew.base import CrewAction
from chase.rules.range_band.maneuvers.base import Declaration
from chase.rules.range_band.state.vehicle import Vehicle


def why_declared(vehicle: Vehicle, declaration: Declaration, best: Appraisal) -> str:
    maneuver, target = declaration.maneuver, declaration.target
    if maneuver.sets_range:
        return f"{maneuver} is your best chance to get away."
    if maneuver.threat:
        return f"{target} may be {maneuver.threat}, which is worth more than any shot."
    if vehicle.recovering:
        return "You must recover from the close call, and this costs you least."
    if best.flown.bonus > 0:
        shoots = f", and {best.weapon} still gets a shot" if best.weapon else ""
        return f"The risk is worth it for a better chance to {_aim(vehicle, target)}{shoots}."
    if best.weapon:
        return f"{best.weapon} has a shot at {target} that is worth more than a better chase roll."
    if maneuver.static:
        return "That is the safest course this round."
    return f"With no telling shot to be had, this is your best chance to {_aim(vehicle, target)}."


def _aim(vehicle: Vehicle, target: Vehicle) -> str:
    edge = position_of(vehicle, target).edge
    if edge < 0:
        return f"shake off {target}"
    if wants_out(vehicle):
        return f"pull away from {target}"
    return f"stay on the tail of {target}" if edge == MATCHED else f"gain on {target}"


def why_task(question: Act, action: CrewAction, *, urgent: bool = False) -> str:
    what = action.summary_for(question.actor, question.member)
    if urgent:
        return f"It cannot wait. {what}."
    if question.shots:
        return f"It should do more good than any shot of yours. {what}."
    return f"It is the most use that you can be this round. {what}."


def why_shot(pick: Pick) -> str:
    firing, shot = pick.firing, pick.shot
    aim = f", aimed at the {firing.aim}," if firing.aim != HULL else ""
    feint = ": it has enough to spare for a deceptive attack" if firing.deceptive else ""
    return f"{shot.weapon} at {shot.target}{aim} promises the most harm{feint}."
