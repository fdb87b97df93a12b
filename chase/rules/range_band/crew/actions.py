"""Each person aboard has one action a round: an attack or a task (R32)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from chase.core.choice.options import Answer, Option, Param, Value
from chase.core.choice.question import ASK, Question, StandingOrder
from chase.core.errors import IllegalAnswer
from chase.core.table.base import Table
from chase.rules.range_band.circumstances.hazards import clear_broken_obstacle
from chase.rules.range_band.combat.attack import gets_lock, shoot
from chase.rules.range_band.combat.injury import HULL
from chase.rules.range_band.combat.to_hit import (
    LOWEST_DECEPTIVE,
    Shot,
    fire_allowed,
    possible_shots,
    why_no_shot,
)
from chase.rules.range_band.crew.base import HOLD, CrewAction, Task
from chase.rules.range_band.crew.stations import at_hand, take_up, vacant
from chase.rules.range_band.crew.wounds import can_act
from chase.rules.range_band.maneuvers.base import Declaration
from chase.rules.range_band.rolls.success import LOWEST_TARGET
from chase.rules.range_band.state.stats import Weapon
from chase.rules.range_band.state.vehicle import CrewMember, Vehicle

Action = Shot | Task

ORDER = StandingOrder(
    "What each person aboard fires or does; auto takes the most telling shot",
    choices={"guns": "take the surest shot that spends no ammunition", "hold": "do nothing"},
    own_seat=ASK,
)


@dataclass(slots=True)
class Act(Question[Action]):
    topic = "weapon"
    actor: Vehicle
    member: CrewMember
    shots: list[Shot]
    actions: Sequence[CrewAction]

    @property
    def person(self) -> CrewMember:
        return self.member

    def text(self) -> str:
        return f"{self.actor}: what does {self.member} do?"

    def options(self) -> list[Option]:
        others = [
            Option(
                action.name,
                action.summary_for(self.actor, self.member),
                action.params(self.actor, self.member),
            )
            for action in (*self.actions, HOLD.action)
        ]
        if not self.shots:
            return [Option("fire", barred=self._why_no_shot()), *others]
        return [Option("fire", self._needs(veiled=False), self._params()), *others]

    def veil(self, option: Option) -> Option:
        is_shot = option.name == "fire" and not option.barred
        return replace(option, summary=self._needs(veiled=True)) if is_shot else option

    def decode(self, answer: Answer) -> Action:
        if answer.option != "fire":
            action = next(it for it in (*self.actions, HOLD.action) if it.name == answer.option)
            return action.task(self.actor, self.member, answer.given)
        weapon, target = answer.given.get("weapon"), answer.given.get("at")
        shots = [
            _refined(shot, answer)
            for shot in self._by_preference()
            if weapon in (None, shot.weapon.name) and target in (None, shot.target.name)
        ]
        if not shots:
            raise IllegalAnswer(f"{weapon} has no shot at {target}.")
        for shot in shots:
            if not shot_objection(shot):
                return shot
        raise IllegalAnswer(f"{shots[0].weapon} cannot fire so: {shot_objection(shots[0])}.")

    def encode(self, value: Action) -> Answer:
        if isinstance(value, Task):
            return Answer(value.action.name, value.details)
        details: dict[str, Value] = {
            "weapon": value.weapon.name,
            "at": value.target.name,
            "face": value.face,
            "aim": value.aim != HULL and value.aim,
            "deceptive": value.deceptive,
            "shots": value.rounds < self.actor.shots_left(value.weapon) and value.rounds,
            "direct": value.direct,
        }
        return Answer("fire", {name: detail for name, detail in details.items() if detail})

    def follow(self, order: str) -> Action:
        # A weapon that was named in the declaration is meant to be fired.
        free = [
            s
            for s in self._by_preference()
            if s.weapon.shots is None or s.weapon is s.declaration.weapon
        ]
        return free[0] if free and order == "guns" else HOLD

    def _by_preference(self) -> list[Shot]:
        def rank(shot: Shot) -> tuple[bool, int]:
            return shot.target is not shot.declaration.target, shot.hidden_part - shot.number

        return sorted(self.shots, key=rank)

    def _why_no_shot(self) -> str:
        vehicle, member = self.actor, self.member
        if declaration := vehicle.declaration:
            return why_no_shot(
                vehicle, declaration, member, weapons_for(vehicle, declaration, member)
            )
        return "no weapon of theirs has a shot"

    def _needs(self, *, veiled: bool) -> str:
        needs: dict[str, str] = {}
        for shot in self._by_preference():
            number = str(shot.number)
            if veiled and shot.weapon.missile:
                number = f"{shot.number - shot.hidden_part}, less the target's ECM"
            needs.setdefault(shot.weapon.name, number)
        return ", ".join(f"{weapon} needs {number}" for weapon, number in needs.items())

    def _params(self) -> tuple[Param, ...]:
        shots = self._by_preference()
        weapons = tuple(dict.fromkeys(shot.weapon.name for shot in shots))
        targets = tuple(dict.fromkeys(shot.target.name for shot in shots))
        faces = tuple(dict.fromkeys(face for shot in shots for face in shot.faces()))
        aims = {
            aim: None for s in shots for aim in s.aims() if not shot_objection(replace(s, aim=aim))
        }
        feint = max(0 if s.weapon.missile else (s.number - LOWEST_DECEPTIVE) // 2 for s in shots)
        most = max(shot.rounds for shot in shots)
        fewest = next(
            n
            for n in range(1, most + 1)
            if any(not shot_objection(replace(s, rounds=n)) for s in shots)
        )
        params = [
            Param("weapon", "choice", default=weapons[0], choices=weapons, bare=True),
            Param("at", "choice", "The target", default=targets[0], choices=targets),
            Param("face", "choice", "The face to hit; the weakest if not given", choices=faces),
            Param("aim", "choice", "Vitals or crew −3; a hole −5", HULL, choices=tuple(aims)),
        ]
        if feint > 0:
            params.append(
                Param("deceptive", "number", "Each is −2 to hit, −1 to dodge", high=feint)
            )
        if most > fewest:
            params.append(Param("shots", "number", "All, if not given", low=fewest, high=most))
        if any(
            shot.weapon.bursts and not shot_objection(replace(shot, direct=True)) for shot in shots
        ):
            params.append(Param("direct", "flag", "Forgo the air burst's +4"))
        return tuple(params)


def _refined(shot: Shot, answer: Answer) -> Shot:
    return replace(
        shot,
        face=answer["face"] or "",
        aim=answer["aim"] or HULL,
        deceptive=answer["deceptive"] or 0,
        rounds=answer["shots"] or shot.rounds,
        direct=bool(answer["direct"]),
    )


def shot_objection(shot: Shot) -> str:
    number = sum(shot.terms().values()) - shot.hidden_part
    if shot.face and shot.face not in shot.faces():
        return f"it cannot get at the {shot.face} of {shot.target}"
    if shot.aim not in shot.aims():
        return f"it cannot be aimed at the {shot.aim}"
    if shot.rounds > (left := shot.vehicle.shots_left(shot.weapon)):
        return f"it has {left} shots this round"
    if shot.deceptive and shot.weapon.missile:
        return "a missile makes no deceptive attack"
    if shot.deceptive and number < LOWEST_DECEPTIVE:
        return f"a deceptive attack must leave {LOWEST_DECEPTIVE} or more to hit"
    return f"that leaves less than {LOWEST_TARGET} to hit" if number < LOWEST_TARGET else ""


def weapons_for(
    vehicle: Vehicle, declaration: Declaration, member: CrewMember
) -> tuple[Weapon, ...]:
    """Those at their hand, unless the operator has declared for one."""
    weapons = at_hand(vehicle, member)
    if declaration.weapon is None:
        return weapons
    is_operator = member is vehicle.operator
    return tuple(weapon for weapon in weapons if (weapon is declaration.weapon) == is_operator)


def actions_for(vehicle: Vehicle, member: CrewMember) -> list[CrewAction]:
    book = vehicle.chase.rulebook
    known = book.operator_actions if member is vehicle.operator else book.crew_actions.values()
    return [it for it in known if it.possible(vehicle, member) and it.name not in vehicle.busy]


def gunners(vehicle: Vehicle) -> list[tuple[CrewMember, Weapon]]:
    """The nameless crews of the weapons that have their own, and have not been relieved."""
    if not (batteries := vehicle.stats.batteries):
        return []
    return [(CrewMember(stats=it.gunner), it) for it in vacant(vehicle, batteries) if it.gunner]


def crews(vehicle: Vehicle, declaration: Declaration) -> list[tuple[CrewMember, Sequence[Weapon]]]:
    """Everyone aboard who could fire, with the weapons at their hand."""
    named = [(member, weapons_for(vehicle, declaration, member)) for member in vehicle.able_crew]
    return [*named, *((gunner, (weapon,)) for gunner, weapon in gunners(vehicle))]


def take_actions(
    table: Table, vehicle: Vehicle, declaration: Declaration, operator_acts: bool
) -> None:
    """The operator goes first, then the rest of the crew, then the gunners."""
    stats, operator = vehicle.stats, vehicle.operator
    if stats.locks_on:
        automatic = vehicle.chase.sensor_penalty >= 0
        vehicle.locked = automatic or (
            _may_fire(vehicle, declaration) and gets_lock(table, vehicle, declaration.target)
        )
    had_shot = not operator_acts or _act(table, vehicle, declaration, operator)
    if len(vehicle.crew) > 1 or stats.batteries:
        had_shot |= _crew_act(table, vehicle, declaration, operator)
    if not had_shot and declaration.maneuver.fire and not declaration.maneuver.threat:
        _tell_no_shot(table, vehicle, declaration)


def _crew_act(
    table: Table, vehicle: Vehicle, declaration: Declaration, operator: CrewMember
) -> bool:
    had_shot = False
    for member in vehicle.crew:
        if member is not operator:
            table.step()
            if _is_in_play(vehicle) and not member.out and can_act(table, vehicle, member):
                had_shot |= _act(table, vehicle, declaration, member)
    for gunner, weapon in gunners(vehicle):
        table.step()
        if not _is_in_play(vehicle) or weapon.key in vehicle.busy:
            continue
        if shots := possible_shots(vehicle, declaration, gunner, (weapon,), vehicle.locked):
            had_shot = True
            _carry_out(table, vehicle, gunner, table.ask(Act(vehicle, gunner, shots, ())))
    return had_shot


def _is_in_play(vehicle: Vehicle) -> bool:
    """Nobody is asked to act once the last foe has gone."""
    return not vehicle.fate and vehicle.chase.contested


def _may_fire(vehicle: Vehicle, declaration: Declaration) -> bool:
    return not declaration.target.fate and any(
        not weapon.is_held and fire_allowed(vehicle, declaration, member, weapon)
        for member, weapons in crews(vehicle, declaration)
        for weapon in weapons
    )


def _act(
    table: Table,
    vehicle: Vehicle,
    declaration: Declaration,
    member: CrewMember,
    done: CrewAction | None = None,
) -> bool:
    """Return whether they had a shot. `done` is a free action that they have just taken."""
    weapons = weapons_for(vehicle, declaration, member)
    shots = possible_shots(vehicle, declaration, member, weapons, vehicle.locked)
    actions = actions_for(vehicle, member)
    if done in actions:
        actions.remove(done)
    if not (shots or actions):
        return False
    action = table.ask(Act(vehicle, member, shots, actions))
    is_free = not done and isinstance(action, Task) and action.action.is_free(vehicle, member)
    _carry_out(table, vehicle, member, action)
    if is_free and isinstance(action, Task) and not vehicle.fate:
        return _act(table, vehicle, declaration, member, action.action)
    return bool(shots)


def _carry_out(table: Table, vehicle: Vehicle, member: CrewMember, action: Action) -> None:
    if isinstance(action, Shot):
        member.last_task = ""
        take_up(vehicle, member, action.weapon)
        shoot(table, action)
        if action.target is vehicle.chase.obstacle:
            clear_broken_obstacle(table, vehicle)
        return
    task, details = action
    if task.exclusive:
        vehicle.busy += (task.name,)
    task.perform(table, vehicle, member, details)
    member.last_task = task.name


def _tell_no_shot(table: Table, vehicle: Vehicle, declaration: Declaration) -> None:
    weapons = [weapon for _, theirs in crews(vehicle, declaration) for weapon in theirs]
    if weapons and not vehicle.fate and vehicle.chase.contested:
        why = why_no_shot(vehicle, declaration, vehicle.operator, weapons)
        table.tell("no shot", vehicle, "{actor} has no shot", "{why}", why=why)
