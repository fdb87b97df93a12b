"""Each figure on a card against what then happens in play. tests/benchmark does more of this."""

from math import sqrt
from random import Random

import pytest

import chase
from chase.analysis import odds
from chase.core.memo import checking_caches
from chase.rules.range_band.maneuvers.standard import STANDARD_MANEUVERS
from tests.rules.range_band.generated import generated_scenario
from tests.rules.range_band.odds.played import OF_THE_ROUND, played
from tests.rules.range_band.rig import MATE, MISSILE, TURRET, armed, scenario_data
from tests.support.play import answer_at_random, asking_everything, shortened

ROUNDS = 1200
GUNS = armed(damage="6dx3 burn", rof=3, rcl=2) | {"move": "40/100"}
RUNNER = {"mobility": "foot", "hp": 10, "move": "5/5", "sm": 0, "hnd_sr": "0/0", "goal": "capture"}
CARRIER = {"side": "red", "sm": 9, "hangar": 1}

SETUPS = {
    "hide": ((GUNS, GUNS), {"terrain": "nebula", "range": "extreme"}),
    "stunt-escape": ((GUNS, GUNS), {"terrain": "debris field"}),
    "force": ((GUNS, GUNS), {"range": "short"}),
    "ram": ((GUNS | {"dr": 900}, GUNS | {"hp": 60}), {"range": "short"}),
    "board": ((GUNS, GUNS), {"range": "close"}),
    "grab": ((RUNNER, RUNNER), {"terrain": "alleys", "range": "close"}),
    "change-vehicle": ((GUNS, GUNS), {"terrain": "highway"}),
    "dock": ((GUNS, GUNS, CARRIER), {}),
    "eject": ((GUNS | {"equipment": ["ejection seat"]}, GUNS), {}),
    "mobility-escape": ((GUNS | {"mobility": ["air", "ground"]}, GUNS), {"terrain": "highway"}),
    "mobility-pursuit": ((GUNS | {"mobility": ["air", "ground"]}, GUNS), {"terrain": "highway"}),
}
OBSTACLE_EVERY_ROUND = {"events": True, "circumstances": [{"roll": "3-18", "event": "obstacle"}]}


def at_first_maneuver(scenario, **settings):
    """The first side's, with the `quick` bot on every other."""
    bots = dict.fromkeys(scenario.sides[1:], "quick")
    game = chase.Game(scenario, seed=3, bots=bots, secrecy="open", **settings)
    while game.prompt.topic != "maneuver":
        game.answer(game.hint().answer)
    return game


def assert_comes_true(game, answer, rounds=ROUNDS):
    (row,) = game.forecast(answer=answer).odds
    happened = played(game, answer, rounds)
    for name in OF_THE_ROUND:
        if name in row.chances or name in ("hit", "be hit"):
            chance = row.chances.get(name, 0)
            noise = 3 * sqrt(chance * (1 - chance) / rounds)
            assert abs(happened.get(name, 0) - chance) < 0.015 + noise, (answer, name)
    return row


def offering(name):
    vehicles, settings = SETUPS.get(name, ((GUNS, GUNS), {}))
    settings = OBSTACLE_EVERY_ROUND if name == "plow" else settings
    vehicles = [it | {"hp": 5000} for it in vehicles] if name == "plow" else vehicles
    game = at_first_maneuver(chase.read_scenario(scenario_data(*vehicles, **settings)))
    while name not in [option.name for option in game.prompt.options]:
        wanted = "stunt risk 6" if name == "emergency-action" else "move"
        game.answer(wanted if game.prompt.topic == "maneuver" else game.hint().answer)
    return game


@pytest.mark.parametrize("name", [maneuver.name for maneuver in STANDARD_MANEUVERS])
def test_every_maneuver(name):
    assert_comes_true(offering(name), name)


@pytest.mark.parametrize("name", ["duel", "squadrons", "car-chase", "party"])
def test_the_first_screen_of_a_bundled_scenario(name):
    assert_comes_true(at_first_maneuver(chase.load_scenario(name)), "move-and-attack", 800)


def test_a_card_follows_the_weapon_and_the_intent():
    red = {"weapons": [GUNS["weapons"][0], MISSILE]}
    game = at_first_maneuver(chase.read_scenario(scenario_data(red, GUNS)))
    assert assert_comes_true(game, "move-and-attack with Missile").notes == ["fires Missile"]
    assert assert_comes_true(game, "move-and-attack with Gun").notes == ["fires Gun"]
    (note,) = assert_comes_true(game, "move-and-attack evade").notes
    assert note == "no shot: it shows its back, and has the Gun on its front"


def test_a_card_follows_the_standing_orders():
    scenario = chase.read_scenario(scenario_data(GUNS, GUNS))
    (usual,) = at_first_maneuver(scenario).forecast(answer="attack").odds
    orders = {"Red": {"weapon": "hold", "defense": "plain"}}
    (ordered,) = at_first_maneuver(scenario, orders=orders).forecast(answer="attack").odds
    assert "hit" in usual.chances
    assert "hit" not in ordered.chances
    assert ordered.chances["be hit"] > usual.chances["be hit"]


def test_a_second_gunner_turns_on_the_next_foe():
    red = {"weapons": [TURRET | {"damage": "6dx9", "count": 2}], "crew": [MATE | {"gunner": 18}]}
    foes = GUNS | {"count": 2, "mook": True}
    assert_comes_true(at_first_maneuver(chase.read_scenario(scenario_data(red, foes))), "attack")


def test_the_roll_to_keep_going_is_no_part_of_a_stunt_or_a_wreck():
    scenario = chase.read_scenario(scenario_data({"condition": {"hp": 0}}))
    (row,) = at_first_maneuver(scenario).forecast(answer="stunt risk 2").odds
    assert row.chances["be disabled"] == pytest.approx(0.5)  # HT 10.
    assert row.chances["stunt"] == pytest.approx(160 / 216)  # 14, less 2 of risk.
    assert row.chances["wreck"] == pytest.approx(0.5 * 10 / 216)  # Failing by more than SR 3.


def test_a_card_warns_of_being_forced():
    scenario = chase.read_scenario(scenario_data(terrain="highway", range="short"))
    row = assert_comes_true(at_first_maneuver(scenario), "move")
    assert row.warnings == ["you may be forced by Blue"]
    assert row.chances["be forced"] > 0.4


@pytest.mark.parametrize("declared", ["Blue 1", "Blue 2"])
def test_a_turret_turns_on_another_foe_if_its_target_has_fallen_first(declared):
    red = {"weapons": [TURRET], "pilot": {"basic_speed": 4, "gunner": 18}}
    wingman = armed(damage="6dx9") | {"side": "red", "pilot": {"basic_speed": 8, "gunner": 22}}
    scenario = chase.read_scenario(scenario_data(red, {"count": 2, "mook": True}, wingman))
    assert (
        assert_comes_true(at_first_maneuver(scenario), f"attack at {declared}").chances["hit"] > 0.5
    )


def test_luck_that_goes_on_a_dodge_does_not_also_save_the_ship():
    red = GUNS | {
        "hp": 60,
        "ht": "9",
        "pilot": {"basic_speed": 4, "gunner": 20, "traits": ["luck"]},
    }
    blue = armed(damage="6dx4") | {"pilot": {"basic_speed": 8, "gunner": 22}}
    assert_comes_true(at_first_maneuver(chase.read_scenario(scenario_data(red, blue))), "attack")


def test_a_card_allows_for_its_crew_jamming_the_foe():
    assert_comes_true(at_first_maneuver(chase.load_scenario("nebula-hunt")), "move-and-attack")


def test_a_hidden_foes_flak_counts_in_the_players_own_rolls():
    blue = {"weapons": [TURRET | {"tags": ["flak"]}]}
    scenario = chase.read_scenario(scenario_data(GUNS, blue, modules=["later psi-wars"]))
    game, seat = chase.Game(scenario, seed=1, bots={"blue": "quick"}), chase.Seat(["Red"])
    (row,) = game.forecast(seat, "stunt risk 2").odds
    assert row.chances["stunt"] == pytest.approx(0.5)  # 14, less 2 for the flak and 2 of risk.


def test_two_guns_at_an_obstacle_have_odds():
    red = {"weapons": [TURRET | {"damage": "6dx90", "count": 2}], "crew": [MATE | {"gunner": 18}]}
    scenario = chase.read_scenario(scenario_data(red, {"count": 2}, **OBSTACLE_EVERY_ROUND))
    game = at_first_maneuver(scenario)
    game.answer("move")
    while game.prompt.topic != "maneuver":
        game.answer(game.hint().answer)
    (row,) = game.forecast(answer="move-and-attack").odds
    assert row.notes[0].endswith("at the obstacle")


def test_a_shot_that_is_chosen_ahead_says_which_maneuver_it_rests_on():
    game = chase.Game(
        chase.load_scenario("party"), seed=4, bots={"cordon": "quick", "Bo": "person"}
    )
    (row,) = game.forecast(chase.Seat(["Bo"]), "fire", who="Bo").odds
    assert row.notes == ["if Marigold flies Move and Attack"]


def test_in_a_crowd_only_the_odds_of_one_answer_go_beyond_own_rolls():
    foes = {"weapons": [TURRET | {"damage": "1d"}], "count": 60, "pilot": {"gunner": 11}}
    game = at_first_maneuver(chase.read_scenario(scenario_data(GUNS | {"dr": 9}, foes)))
    menu = game.forecast()
    assert menu.brief
    assert [list(row.chances) for row in menu.odds if row.option == "attack"] == [["on target"]]
    assert "be hit" in assert_comes_true(game, "attack", 100).chances


@pytest.mark.parametrize(("ships", "brief"), [(13, False), (14, True)])
def test_crew_count_toward_a_crowd(ships, brief):
    foes = {"count": ships, "crew": [{"name": "Bo"}, {"name": "Cy"}]}
    game = at_first_maneuver(chase.read_scenario(scenario_data(GUNS, foes)))
    assert game.forecast().brief is brief


def test_in_a_vast_crowd_there_are_only_own_rolls():
    game = at_first_maneuver(chase.read_scenario(scenario_data(GUNS, GUNS | {"count": 100})))
    forecast = game.forecast(answer="attack")
    assert "own rolls" in forecast.assumption
    assert list(forecast.odds[0].chances) == ["on target"]


def test_the_kill_does_not_depend_on_what_was_worked_out_before():
    def kill(**blue):
        red = armed(rof=10) | {"pilot": {"gunner": 21}}
        scenario = chase.read_scenario(scenario_data(red, {"hp": 20, **blue}))
        return odds(scenario, ["Red: move-and-attack", "Blue: move"])["attacks"][0]

    first = kill(screen=25)
    assert kill()["kill"] > first["kill"]
    assert kill(screen=25) == first


@pytest.mark.parametrize("seed", [*range(3), "party", "escort"])
def test_every_cached_result_is_the_one_that_would_be_worked_out_afresh(seed):
    rng = Random(seed)
    scenario = generated_scenario(rng) if isinstance(seed, int) else chase.load_scenario(seed)
    scenario = shortened(scenario, 3)
    people = asking_everything(scenario)
    with checking_caches():
        bots = dict.fromkeys(scenario.sides[1:], "smart")
        game = chase.Game(scenario, seed=1, bots=bots, orders=people)
        for _ in range(6):
            if game.prompt:
                rows = forecast.odds if (forecast := game.forecast()) else []
                assert all(-1e-9 < p < 1 + 1e-9 for row in rows for p in row.chances.values())
                answer_at_random(game, rng)
