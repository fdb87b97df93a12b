"""The figures on the cards, against what then happens in play."""

import os
from concurrent.futures import ProcessPoolExecutor
from random import Random

import chase
from tests.benchmark.strength import UNTUNED_SHIPS, momentum_duel, wing_fight
from tests.benchmark.timing import bundled
from tests.rules.momentum import generated as momentum
from tests.rules.momentum.odds.played import played as played_turn
from tests.rules.range_band import generated as range_band
from tests.rules.range_band.odds.played import OF_THE_ROUND, played

PLAYS, MORE_PLAYS = 2000, 10_000
"""The first leave a point of noise, so a card that looks two points off gets the second too."""
DOUBTFUL, CLOSE_ENOUGH = 0.02, 0.03
OFTEN_ENOUGH = 0.25
"""A stunt that is seldom reached is tried too few times to show its chance."""
ROUNDS = {"range-band": (1, 3), "momentum": sorted([*range(1, 8)] * 2)}
KINDS = {
    "range-band": ("maneuver", wing_fight, range_band.generated_scenario),
    "momentum": ("turn", momentum_duel, momentum.generated_scenario),
}


def scenarios(rules="range-band"):
    _, even_fight, generated = KINDS[rules]
    yield from bundled(rules).items()
    yield from ((f"even fight {seed}", even_fight(seed)) for seed in UNTUNED_SHIPS[:3])
    yield from ((f"generated {seed}", generated(Random(seed))) for seed in range(6))


def prompts(scenario, seed):
    """The game at some of the first side's declarations, against `smart`."""
    game = chase.Game(scenario, seed=seed, bots=dict.fromkeys(scenario.sides[1:], "smart"))
    topic = KINDS[scenario.rules][0]
    for round_ in ROUNDS[scenario.rules]:
        while game.prompt and (game.round < round_ or game.prompt.topic != topic):
            game.answer(game.hint().answer)
        if game.prompt:
            yield game
            game.answer(game.hint().answer)


def cards(game):
    """The hinted one, and the first of each of the commonest kinds."""
    listed = {row.option: row.answer for row in reversed(game.forecast().odds)}
    kinds = ("move-and-attack", "stunt", "fire", "strike", "ram", "board", "chase", "punch-it")
    return dict.fromkeys((game.hint().answer, *(listed[it] for it in kinds if it in listed)))


def compared(game, answer, plays, seed=1):
    """Each figure of a card, as shown and as played. No card may leave out a hit."""
    shown = game.forecast(answer=answer).odds[0].chances
    if game.scenario.rules == "momentum":
        real = played_turn(game, answer, plays, seed) if shown else {}
        return {name: (chance, real[name]) for name, chance in shown.items()}
    real = played(game, answer, plays, seed)
    names = [it for it in OF_THE_ROUND if it in shown or (it in ("hit", "be hit") and it in real)]
    if "stunt" in names and real["tries a stunt"] < OFTEN_ENOUGH:
        names.remove("stunt")
    return {name: (shown.get(name, 0), real.get(name, 0)) for name in names}


def gaps(data, seed=3):
    found = []
    for game in prompts(chase.read_scenario(data), seed):
        for answer in cards(game):
            figures = compared(game, answer, PLAYS)
            if any(abs(shown - real) > DOUBTFUL for shown, real in figures.values()):
                figures = compared(game, answer, MORE_PLAYS, seed=2)
            for name, (shown, real) in figures.items():
                what = f"round {game.round}, {answer}: {name} {shown:.1%} against {real:.1%}"
                found.append((abs(shown - real), what))
    return found


def forecasts():
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        for rules in KINDS:
            named, every = dict(scenarios(rules)), []
            found = pool.map(gaps, [scenario.data() for scenario in named.values()])
            for name, own in zip(named, found, strict=True):
                if own:
                    every += own
                    yield f"the worst of {len(own)} figures in {name}", max(own)[1]
            close = sum(gap <= CLOSE_ENOUGH for gap, _ in every)
            yield f"{rules}: figures within 3 points of play", f"{close} of {len(every)}"
