"""The odds that go with a prompt, worded once for every interface."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from chase.core.choice.options import Answer, Value
from chase.core.choice.question import Question
from chase.core.view.board import Preview

Decide = Callable[[Question[Any]], Any]
"""Gives the value of any question that comes up while odds are worked out."""

_NEGLIGIBLE = 1e-9


@dataclass(slots=True)
class Odds:
    """What one answer is worth: named chances, such as {"stunt": 0.74, "hit": 0.21}."""

    option: str
    answer: str
    chances: dict[str, float]
    given: dict[str, Value] = field(default_factory=dict)
    """The details of `answer`. `Game.forecast` fills them in, and `shown`."""
    about: list[str] = field(default_factory=list)
    """The names of the chances that were sampled, where exact working would cost too much."""
    shown: dict[str, str] = field(default_factory=dict)
    """Each chance as people read it: "35%", or "about 35%"."""
    notes: list[str] = field(default_factory=list)
    """What would happen, such as which weapon fires, or that none does."""
    warnings: list[str] = field(default_factory=list)
    """What threatens, such as being rammed."""
    preview: Preview | None = None
    """On a map: where the answer leads."""


@dataclass(slots=True)
class Forecast:
    """The odds of a prompt's options, and what they take for granted about the opponent."""

    assumption: str
    odds: list[Odds]
    brief: bool = False
    """Its rows leave out figures that the forecast of one answer has."""


@dataclass(frozen=True, slots=True)
class Inquiry:
    """What a rule set is told when it is asked for a forecast."""

    orders: Decide
    """Answers each later question as play would: by bot, by standing order, or by rule of thumb."""
    hidden: bool = False
    """The question is masked, so no chance may be given that rests on another side's figures."""
    answer: Answer | None = None
    """Give one row, for this answer. Without it, give the usual rows for every legal option."""


def percent(chance: float, *, about: bool = False) -> str:
    """Never rounded to a certainty that it is not."""
    is_certain = not (about or _NEGLIGIBLE < chance < 1 - _NEGLIGIBLE)
    if chance < 0.005 and not is_certain:
        return "<1%"
    if chance >= 0.995 and not is_certain:
        return ">99%"
    return f"about {chance:.0%}" if about else f"{chance:.0%}"
