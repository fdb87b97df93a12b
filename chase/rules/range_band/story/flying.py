"""Circumstances, declarations, control rolls and the crew's tasks."""

import re
from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from chase.core.story.action import Action, Scene, fact
from chase.core.story.prose import listed, named
from chase.core.view.events import Event
from chase.rules.range_band.story.damage import Damage

_INTENT = re.compile(r", (pursuing|evading) ")
_FACE = re.compile(r"(?:^|(?<=, ))(front|back|left|right|top|under) on(?=$|, )")
_FACES = {"left": "left side", "right": "right side", "under": "underside"}
_CONTROL_ROLLS = {
    "stunt": ("pulls off the stunt", "fails the stunt"),
    "avoid obstacle": ("gets past the obstacle", "fails to get past the obstacle"),
    "avoid bystander": ("avoids the bystander", "swerves to miss the bystander"),
    "control": ("keeps control", "loses control"),
}
_GO_WITHOUT_SAYING = ("Move", "Launch", "Evade")
_MOST_TARGETS = 3
_VERBS = {"pursuing": "pursue", "evading": "evade"}


class Declared(NamedTuple):
    maneuver: str = ""
    intent: str = ""
    target: str = ""
    details: str = ""

    @classmethod
    def read(cls, scene: Scene, event: Event) -> "Declared":
        """From words such as "Stunt at −4, evading Shrike, High-G", which every record has."""
        words = event.text.removeprefix(f"{event.actor}: ")
        if len(parts := _INTENT.split(words, maxsplit=1)) == 1:
            maneuver, _, details = words.partition(", ")
            return cls(maneuver, details=details)
        maneuver, intent, rest = parts
        # A name may have a comma in it.
        names = [*accumulate(rest.split(", "), "{}, {}".format)]
        target = next((name for name in reversed(names) if name in scene.vehicles), names[0])
        return cls(maneuver, _VERBS[intent], target, rest.removeprefix(target).removeprefix(", "))

    def deed(self, *, plural: bool) -> str:
        s = "" if plural else "s"
        if not self.intent:
            deed = f"stop{s}" if self.maneuver == "Stop" else f"choose{s} {self.maneuver}"
        elif self.maneuver in _GO_WITHOUT_SAYING:
            deed = f"{self.intent}{s} {self.target}"
        else:
            deed = f"{self.intent}{s} {self.target} with {self.maneuver}"
        details = _FACE.sub(lambda on: f"showing the {_FACES.get(on[1], on[1])}", self.details)
        return f"{deed} ({details})" if details else deed


def declared(scene: Scene, vehicle: str) -> Declared:
    """What a vehicle has declared this round, if anything."""
    events = [event for event in scene.by_actor[vehicle] if event.kind == "declare"]
    return Declared.read(scene, events[-1]) if events else Declared()


class Declarations(Action):
    kind = "declare"
    opened_by = includes = frozenset({"declare", "roll-off", "lucky break"})
    unspoken = frozenset({"declare", "roll-off"})

    def tell(self) -> None:
        super().tell()
        self.routine = True
        plans = [(it, Declared.read(self.scene, it)) for it in self.of_kind("declare")]
        targets: defaultdict[tuple[str, Declared], set[str]] = defaultdict(set)
        for event, plan in plans:
            targets[event.side, plan._replace(target="")].add(plan.target)
            self.cue("declare", event.actor, plan.target, plan.intent)
        alike: dict[Declared, list[str]] = {}
        for event, plan in plans:
            # In a melee, who is after whom is left to the board.
            many = len(targets[event.side, plan._replace(target="")]) > _MOST_TARGETS
            told = plan._replace(target="their foes") if many else plan
            alike.setdefault(told, []).append(event.actor)
        for declaration, vehicles in alike.items():
            if vehicles[1:] and {*vehicles} == {*self.scene.wing(vehicles[0])}:
                flight = f"{self.scene.flight(vehicles[0])} ({named(vehicles)})"
                self.prose.say(f"{flight} {declaration.deed(plural=False)}")
            else:
                self.prose.say(f"{named(vehicles)} {declaration.deed(plural=len(vehicles) > 1)}")

    def quote(self, event: Event) -> None:
        if event.kind != "roll-off":
            super().quote(event)
        elif event is self.events[0]:
            self.prose.say("A roll-off settles who declares first")


class Following(Action):
    """A chaser's change of maneuver, to match its target's escape."""

    kind = "declare"
    opened_by = frozenset({"follow"})

    def takes(self, event: Event) -> bool:
        return event.kind == "declare" and event.actor in self.scene.wing(self.beat.actor)

    def tell(self) -> None:
        self.routine = True
        chaser, foe = self.scene.flight(self.beat.actor), fact(self.events[0], "foe")
        self.prose.say(f"{chaser} changes course to follow {foe}")
        if declarations := self.of_kind("declare"):
            self.prose.add(f", with {Declared.read(self.scene, declarations[0]).maneuver}")
        for event in declarations:
            self.cue("declare", event.actor, foe, "pursue")


class Circumstance(Action):
    kind = "circumstance"
    opened_by = frozenset({"circumstances", "opportunity", "circumstance", "terrain"})
    unspoken = frozenset({"circumstances", "opportunity", "tight rounds", "obstacle size"})
    includes = unspoken | opened_by | {"beacon", "tip", "terrain ahead"}


class Blast(Damage):
    """One vehicle's dodge of what nobody fired, such as an explosion nearby."""

    kind = keeps_company = "circumstance"
    opened_by = frozenset({"dodge"})
    unspoken = Damage.unspoken | opened_by

    def takes(self, event: Event) -> bool:
        return (event.kind, event.actor) == ("dodge", self.beat.actor) or super().takes(event)

    def tell(self) -> None:
        vehicle, self.routine = self.beat.actor, self.rank("dodge") > 0
        self.cue("dodge", vehicle, value=self.routine)
        if self.routine:
            self.prose.does(vehicle, "dodges the blast")
        elif self.rank("dodge"):
            self.prose.does(vehicle, "is caught in the blast")
        super().tell()


class Control(Damage):
    """A control roll, which is a wipeout if it fails."""

    kind = "stunt"
    opened_by = frozenset(_CONTROL_ROLLS)
    unspoken = Damage.unspoken | opened_by

    def takes(self, event: Event) -> bool:
        first = self.events[0]
        return (event.kind, event.actor) == (first.kind, first.actor) or super().takes(event)

    def tell(self) -> None:
        beat, roll = self.beat, self.events[0].kind
        passed = self.routine = self.rank(roll) > 0
        beat.outcome = "success" if passed else "failure"
        deeds = _CONTROL_ROLLS[roll]
        if roll == "control" and (maneuver := declared(self.scene, beat.actor).maneuver):
            deeds = f"pulls off the {maneuver}", f"fails the {maneuver}"
        self.prose.does(beat.actor, deeds[not passed])
        self.cue("stunt", beat.actor, value=passed)
        super().tell()

    def on_fatigue(self, event: Event) -> None:
        if not self.routine:
            super().on_fatigue(event)
        elif (tolls := self.of_kind("fatigue"))[-1] is not event:
            return
        elif tolls[1:] or event.actor != self.beat.actor:  # Mooks share one roll for the stunt.
            pilots = listed([self.who(toll) for toll in tolls])
            self.prose.say(f"The High-G turn wears on {pilots}")
        elif lost := fact(event, "lost"):
            self.prose.add(f", at a cost of {lost} FP")
