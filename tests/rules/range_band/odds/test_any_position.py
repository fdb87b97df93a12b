"""Whatever position random play reaches, the forecast comes, and its figures are chances."""

from random import Random

import pytest

import chase
from tests.rules.range_band.generated import generated_scenario
from tests.support.play import answer_at_random, shortened

BLACKOUTS = (21, 46, 5026)
"""A pilot may black out in a High-G dodge and crash, which has no end of paths."""


@pytest.mark.parametrize("seed", [*range(6), *BLACKOUTS])
def test_every_figure_is_a_chance(seed):
    rng = Random(seed)
    scenario = shortened(generated_scenario(rng), 6)
    game = chase.Game(scenario, seed=seed, bots=dict.fromkeys(scenario.sides[1:], "random"))
    chances = []
    while game.prompt and len(chances) < 500:
        if forecast := game.forecast():
            chances += [chance for row in forecast.odds for chance in row.chances.values()]
        answer_at_random(game, rng)
    assert all(-1e-9 < chance < 1 + 1e-9 for chance in chances)
    assert chances or seed not in BLACKOUTS
