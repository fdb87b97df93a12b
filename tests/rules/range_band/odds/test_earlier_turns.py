"""A card allows for what the turns before may do: each case is compared with play."""

import pytest

import chase
from tests.rules.range_band.odds.test_forecast_comes_true import (
    GUNS,
    assert_comes_true,
    at_first_maneuver,
)
from tests.rules.range_band.rig import GUN, MATE, TURRET, armed, scenario_data

SLOW, FAST = {"basic_speed": 4}, {"basic_speed": 8}


def first_card(answer, *vehicles, **settings):
    scenario = chase.read_scenario(scenario_data(*vehicles, **settings))
    return assert_comes_true(at_first_maneuver(scenario), answer).chances


def declared(*vehicles, answers, **settings):
    """Nobody has a bot, and the first few have declared."""
    game = chase.Game(chase.read_scenario(scenario_data(*vehicles, **settings)), seed=1)
    for answer in answers:
        while game.prompt.topic != "maneuver":
            game.answer(game.hint().answer)
        game.answer(answer)
    return game


def test_a_leader_can_be_hit_once_the_wingman_that_is_under_fire_has_fallen():
    leader = {"formation": "Pair", "pilot": SLOW | {"piloting": 13}}
    foes = armed(damage="6dx4") | {"count": 3, "formation": "Pack", "target": "Green"}
    wingman = {"side": "red", "formation": "Pair", "mook": True, "hp": 30, "pilot": SLOW}
    orders = {"side": "red", "mook": True}
    assert first_card("move", leader | orders, foes | {"pilot": FAST}, wingman)["be hit"] > 0.2


def test_a_stunt_is_less_sure_if_the_pilot_may_be_shot_first():
    red = {"sm": 3, "dr": 5, "pilot": SLOW | {"piloting": 16}, "crew": [MATE | {"piloting": 8}]}
    blue = armed(damage="6d") | {"pilot": FAST | {"gunner": 24}}
    scenario = chase.read_scenario(scenario_data(red | {"hp": 2000}, blue))
    game = chase.Game(scenario, seed=3, bots={"blue": "smart"}, secrecy="open")
    assert assert_comes_true(game, "stunt risk 4").chances["stunt"] < 0.85  # Unhurt, it is 91%.


def test_a_dodge_that_the_crew_have_helped_is_spent_on_a_ram():
    game = chase.Game(chase.load_scenario("car-chase"), seed=4, bots={"police": "smart"})
    while not any("rammed" in it for it in game.forecast().odds[0].warnings):
        game.answer(game.hint().answer)
    assert_comes_true(game, game.hint().answer)


def test_a_pilot_who_is_near_the_end_of_their_fp_dodges_worse_the_second_time():
    red = {"weapons": [GUN, TURRET], "crew": [MATE | {"gunner": 18}], "pilot": SLOW}
    pilot = {"piloting": 18, "ht": 6, "fp": 3}
    first_card("attack", red | {"dr": 99}, GUNS | {"dr": 99, "pilot": pilot})


def test_an_ally_cuts_the_target_off_only_if_it_is_still_there():
    ally = {"side": "red", "goal": "escape", "mook": True, "pilot": SLOW | {"piloting": 18}}
    blue = armed(damage="6dx9") | {"target": "Green", "pilot": FAST | {"piloting": 6, "gunner": 22}}
    first_card("move", {"pilot": {"piloting": 6}}, blue, ally, terrain="debris field")


def test_gunners_who_turn_on_it_do_so_together():
    guns = TURRET | {"damage": "6dx3", "count": 4, "gunner": 16}
    blue = {"weapons": [guns], "target": "Green", "pilot": FAST}
    first_card("move", {"dr": 70, "pilot": SLOW}, blue, {"side": "red", "pilot": SLOW})


def test_an_escort_covers_for_the_first_shot_that_is_still_fired():
    escort = armed(damage="6dx9") | {"formation": "Pair", "pilot": FAST | {"gunner": 22}}
    foes = armed() | {"count": 2, "mook": True, "formation": "Pack", "target": "Green"}
    ward = {"side": "red", "formation": "Pair", "sm": 6, "pilot": {"piloting": 10}}
    chances = first_card("move-and-attack at Blue 1", escort, foes | {"pilot": SLOW}, ward)
    assert chances["be hit"] > 0.4


def test_a_foe_with_no_hp_left_rolls_to_keep_going_only_once():
    ally = armed(damage="1d") | {"side": "red", "pilot": FAST | {"gunner": 24}}
    foe = {"condition": {"hp": 0}, "pilot": SLOW | {"piloting": 3}}
    assert first_card("move", {}, foe, ally)["win by 5"] > 0.4


def test_luck_that_goes_on_a_dodge_is_not_there_for_the_stunt():
    red = {"hp": 5000, "hnd_sr": "+0/1", "pilot": SLOW | {"piloting": 8, "traits": ["luck"]}}
    blue = armed() | {"pilot": FAST | {"gunner": 22}}
    assert first_card("stunt risk 2", red, blue)["stunt"] < 0.18  # With Luck, it is 23%.


def test_a_formation_gains_when_its_slowest_drops_out():
    leader = {"formation": "Pair", "hnd_sr": "+5/3", "pilot": SLOW | {"piloting": 18}}
    laggard = {"side": "red", "formation": "Pair", "hnd_sr": "-2/9", "pilot": SLOW}
    first_card("stunt risk 2", leader, {"pilot": FAST | {"piloting": 18}}, laggard)


@pytest.mark.parametrize(("name", "least"), [("border-run", 0.52), ("car-chase", 0.2)])
def test_a_rammers_gunners_turn_on_the_next_foe(name, least):
    scenario = chase.load_scenario(name)
    game = chase.Game(scenario, seed=3, bots=dict.fromkeys(scenario.sides[1:], "smart"))
    while game.prompt.topic != "maneuver":
        game.answer(game.hint().answer)
    assert assert_comes_true(game, "ram").chances["hit"] > least


def test_foes_aim_at_the_vitals_of_a_rammer_that_has_lost_its_screen():
    game = chase.Game(chase.load_scenario("party"), seed=3, bots={"cordon": "smart"})
    while game.prompt.topic != "maneuver":
        game.answer(game.hint().answer)
    assert assert_comes_true(game, "ram").chances["be hit"] < 0.68


def test_a_ram_at_a_wingman_is_no_threat_to_the_leader():
    pair = {"side": "red", "formation": "Pair", "pilot": FAST}
    rammer = {"hp": 2000, "pilot": SLOW}
    game = declared(pair, rammer, pair, answers=["ram at Green"], range="close")
    (row,) = game.forecast(answer="move").odds
    assert ("be rammed" in row.chances, row.warnings) == (False, [])


def test_one_that_gives_up_advantage_keeps_its_place_in_the_round():
    """Red has had Advantage, so it fires before Gold can shoot it down."""
    red = armed() | {"advantage": True, "target": "Gold", "pilot": SLOW}
    blue = {"advantage": True, "target": "Green", "pilot": FAST | {"piloting": 3}}
    gold = armed(damage="6dx99") | {"side": "blue", "pilot": {"gunner": 30}}
    answers = ["move-and-attack at Red", "move at Blue", "attack at Blue"]
    game = declared(red, blue, {"side": "red"}, gold, answers=answers, range="close")
    assert assert_comes_true(game, "move").chances["be hit"] > 0.6


def test_a_card_says_if_it_is_for_a_maneuver_that_could_still_be_changed():
    quarry = {"goal": "escape", "pilot": FAST | {"piloting": 18}}
    scenario = chase.read_scenario(scenario_data({"pilot": SLOW}, quarry, terrain="debris field"))
    row = assert_comes_true(at_first_maneuver(scenario), "move")
    assert "if you do not change it to follow an escape" in row.notes


def test_a_formation_gains_when_both_of_its_slowest_drop_out():
    leader = {"formation": "Pair", "hnd_sr": "+5/3", "pilot": SLOW | {"piloting": 18}}
    laggards = {"side": "red", "count": 2, "formation": "Pair", "hnd_sr": "-2/9", "pilot": SLOW}
    first_card("stunt risk 2", leader, {"pilot": FAST | {"piloting": 18}}, laggards)


def test_a_leader_who_drops_out_has_no_help_from_a_wingmans_crew():
    leader = {"formation": "Pair", "hnd_sr": "+0/9", "pilot": SLOW | {"piloting": 9}}
    crew = {"crew": [MATE | {"tactics": 18}], "pilot": SLOW | {"piloting": 20}}
    wingman = {"side": "red", "formation": "Pair", "hnd_sr": "+0/9", "mook": True} | crew
    first_card("stunt risk 2", leader, {"pilot": FAST | {"piloting": 6}}, wingman)


def test_a_ram_finds_its_target_as_an_allys_shot_has_left_it():
    ally = armed(damage="6dx2") | {"side": "red", "pilot": FAST | {"gunner": 22}}
    foe = {"hp": 40, "pilot": SLOW | {"piloting": 10, "traits": ["luck"]}}
    first_card("ram", {"hp": 5000, "pilot": SLOW | {"piloting": 18}}, foe, ally, range="close")


def test_one_that_jumps_away_first_is_not_there_to_be_forced():
    navigator = MATE | {"navigation": 14}
    red = {"goal": "escape", "equipment": ["hyperdrive"], "crew": [navigator], "pilot": FAST}
    blue = {"pilot": SLOW | {"piloting": 18}}
    answers = ["move", "move"] * 3 + ["force"]
    game = declared(red, blue, answers=answers, range="close")
    assert assert_comes_true(game, "move").chances["be forced"] < 0.2  # Or else 75%.
