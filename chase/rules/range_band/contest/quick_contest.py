"""Chase rolls, and the contest of each vehicle with its target."""

from chase.core.choice.question import GM
from chase.core.table.base import Table, Terms
from chase.rules.range_band.constants import LOST
from chase.rules.range_band.contest.victory import (
    GOOD_WIN,
    choices,
    claim_victory,
    offer_free_band,
    shift_by_agreement,
)
from chase.rules.range_band.formations.ranks import keep_together, opposite
from chase.rules.range_band.maneuvers.base import Declaration, Maneuver
from chase.rules.range_band.rolls.control import handling_terms
from chase.rules.range_band.rolls.luck import Reroll
from chase.rules.range_band.state.benefits import benefit_terms, use_up
from chase.rules.range_band.state.chase import ChaseState
from chase.rules.range_band.state.outcome import leave
from chase.rules.range_band.state.vehicle import Vehicle


def chase_terms(vehicle: Vehicle, declaration: Declaration) -> Terms:
    """A formation has its leader's skill, and the worst Handling and speed among its members."""
    handling, speed = handling_terms(vehicle, declaration.mode), vehicle.speed
    if vehicle.formation:
        leader, *others = vehicle.wing
        if leader is not vehicle and leader.declaration:
            return chase_terms(leader, leader.declaration)
        for other in others:
            handling = min(handling, handling_terms(other, other.mode), key=_total)
            speed = min(speed, other.speed)
    maneuver = declaration.maneuver
    skill_name, skill = maneuver.chase_skill(vehicle)
    terms = {skill_name: skill} | handling
    terms["speed"] = speed
    if vehicle.stats.chase_offset:
        terms["as stated"] = vehicle.stats.chase_offset
    terms |= maneuver.chase_terms(vehicle)
    for feature in vehicle.features:
        terms |= feature.chase_terms(vehicle)
    if vehicle.bonuses:
        terms |= vehicle.bonuses
    if vehicle.benefits:
        terms |= benefit_terms(vehicle, vehicle.operator)
    return vehicle.modified("chase", terms) if vehicle.modifiers else terms


def _total(terms: Terms) -> int:
    return sum(terms.values())


def roll_chase(table: Table, vehicle: Vehicle, declaration: Declaration) -> int:
    check, terms = vehicle.chase.contest, chase_terms(vehicle, declaration)
    roll = table.check(vehicle, "chase", check, terms)
    if vehicle.benefits:
        use_up(vehicle, vehicle.operator)
    if vehicle.operator.luck:
        roll = Reroll(vehicle, "chase", check, terms, roll).best_of_three(table, vehicle.operator)
    return roll.margin


def cut_off_if_outflown(table: Table, chaser: Vehicle) -> None:
    """A chaser that cannot follow its target's escape counts as static."""
    quarry = chaser.target
    if not (quarry and quarry.evading and quarry.declaration) or chaser.static or chaser.evading:
        return
    if not quarry.static and quarry.declaration.maneuver.cuts_off(quarry, chaser):
        for member in chaser.wing:
            member.static, member.speed = True, 0
        text = "{actor} cannot follow {foe}, and counts as static"
        table.tell("cut off", chaser, text, foe=quarry)


def settle_static_advantage(table: Table, vehicle: Vehicle) -> None:
    """A static vehicle loses Matched Speed, unless its target is static too (R1)."""
    if not (vehicle.target and vehicle.has_advantage):
        return
    pair = vehicle.pairs[vehicle.target]
    if vehicle.chase.scenario.house_rules.static_loses_advantage:
        pair.clear_advantage()
        text = "{actor} is static, and loses Advantage"
    elif pair.matched and not vehicle.target.static:
        pair.lose_matched_speed()
        text = "{actor} is static, and loses Matched Speed"
    else:
        return
    if vehicle.wing[0] is vehicle:
        table.tell("edge lost", vehicle, text)


def run_contests(table: Table, chase: ChaseState, order: list[Vehicle]) -> None:
    """`order` is that of action, so that whoever holds Advantage chooses first."""
    table.step()
    leaders = [it for it in order if it.wing[0] is it] if chase.formations else order
    evaders = [vehicle for vehicle in order if vehicle.evading]
    for vehicle in leaders if evaders else ():
        cut_off_if_outflown(table, vehicle)
    for vehicle in order:
        if vehicle.static and vehicle.declaration and not vehicle.fate:
            settle_static_advantage(table, vehicle)
    for vehicle in leaders:
        if vehicle.declaration and not vehicle.fate and (vehicle.target or vehicle.seekers(None)):
            vehicle.margin = roll_chase(table, vehicle, vehicle.declaration)
            for member in vehicle.wing if vehicle.formation else ():
                member.margin = vehicle.margin
    settled: set[Vehicle] = set()
    for vehicle in leaders:
        # The first contest is one step with the chase rolls, so a late modifier still counts.
        if settled:
            table.step()
        if foe := vehicle.target:
            foe = foe.wing[0] if foe.formation else foe
            if not (foe in settled and foe.target is opposite(foe, vehicle)):
                settled.add(vehicle)
                _contest(table, vehicle, foe)
    _settle_maneuvers(table, leaders)
    for vehicle in [vehicle for vehicle in evaders if vehicle.evading and _is_clear(vehicle)]:
        leave(table, vehicle, "escaped", "escapes")


def sets_range(vehicle: Vehicle) -> bool:
    return vehicle.declaration is not None and vehicle.declaration.maneuver.sets_range


def _settle_maneuvers(table: Table, order: list[Vehicle]) -> None:
    """All are judged before any pair moves, so that the order of action does not matter."""
    verdicts = [
        (vehicle, declared.maneuver, _unbeaten(vehicle, declared.maneuver))
        for vehicle in order
        if (declared := vehicle.declaration) and declared.maneuver.sets_range and not vehicle.fate
    ]
    for vehicle, maneuver, unbeaten in verdicts:
        table.step()
        if not vehicle.fate:
            maneuver.settle(table, vehicle, [foe for foe in unbeaten if not foe.fate])


def _unbeaten(vehicle: Vehicle, maneuver: Maneuver) -> list[Vehicle]:
    def is_beaten(foe: Vehicle) -> bool:
        if vehicle.margin is None:
            return False
        # One that joined during this round has made no roll, and loses by the least.
        by = 1 if foe.margin is None else vehicle.margin - foe.margin
        return maneuver.beats(vehicle, foe, by)

    return [foe for foe in maneuver.must_beat(vehicle) if not is_beaten(foe)]


def _contest(table: Table, a: Vehicle, b: Vehicle) -> None:
    """Each leads its formation, if it has one."""
    if a.margin is None or b.margin is None or not (a.declaration and b.declaration):
        return  # One of them joined during this round.
    chase = a.chase
    range_is_set = (sets_range(a) or sets_range(b)) and chase.band(a, b) is not LOST
    if a.margin == b.margin:
        table.tell("tie", a, "{actor} and {foe} tie", foe=b)
    else:
        winner, loser = (a, b) if a.margin > b.margin else (b, a)
        reward(table, winner, opposite(winner, loser), abs(a.margin - b.margin), range_is_set)
    if range_is_set:
        return
    if a.static != b.static:
        mover, sitter = (b, opposite(b, a)) if a.static else (a, opposite(a, b))
        offer_free_band(table, mover, sitter, chase.pair(mover, sitter))
        keep_together(mover, sitter)
    elif (a.declaration.offer or b.declaration.offer) and b.target is opposite(b, a):
        shift_by_agreement(table, a, b, chase.pair(a, b))
        keep_together(a, b)


def reward(table: Table, winner: Vehicle, loser: Vehicle, margin: int, range_is_set: bool) -> None:
    pair = winner.chase.pair(winner, loser)
    # The margin would give away either side's number, so it is the GM's secret.
    text = "{winner} outflies {foe}"
    table.tell("contest", GM, text, "by {margin}", winner=winner, foe=loser, margin=margin)
    if _strip(winner, loser):
        table.tell("edge lost", loser, "{actor} loses Advantage over {foe}", foe=winner)
    if margin >= GOOD_WIN and not sets_range(winner):
        offered = choices(winner, loser, pair, margin)
        if range_is_set:
            offered = tuple(choice for choice in offered if not choice.shift)
        claim_victory(table, winner, loser, offered, margin)
        keep_together(winner, loser)


def _strip(winner: Vehicle, loser: Vehicle) -> bool:
    """The loser's formation forfeits any Advantage over the winner's. Return whether it had any."""
    if not (winner.formation or loser.formation):
        held = [pair] if (pair := winner.pairs[loser]).advantaged is loser else []
    else:
        winners = winner.wing
        holders = (member for member in loser.wing if member.has_advantage)
        held = [it.pairs[it.target] for it in holders if it.target and it.target in winners]
    for pair in held:
        pair.clear_advantage()
    return bool(held)


def _is_clear(vehicle: Vehicle) -> bool:
    """Whether an evader is out of contact with its target and with all who target it."""
    if vehicle.fate or not vehicle.declaration:
        return False
    if vehicle.target and vehicle.pairs[vehicle.target].band is not LOST:
        return False
    # One whose target has just left the chase must be clear of everyone else.
    hunters = vehicle.seekers(vehicle.target) if vehicle.target else vehicle.chase.foes(vehicle)
    return bool(hunters) and all(vehicle.chase.band(vehicle, foe) is LOST for foe in hunters)
