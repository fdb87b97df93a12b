"""The `smart` bot, through its hints and its play. tests/benchmark/strength.py measures it."""

from random import Random

import pytest

import chase
from chase.analysis import simulate
from tests.rules.range_band.generated import generated_scenario
from tests.rules.range_band.rig import GUN, MATE, MISSILE, Rig, armed, scenario_data

DEADLY = armed(damage="6dx10 burn")


def hint(red, *others, **settings):
    """For Red's declaration, once the others have chosen to move."""
    game = chase.Game(chase.read_scenario(scenario_data(red, *others, **settings)))
    while game.prompt.actor != "Red":
        game.answer("move")
    return game.hint()


def weapon_hint(red, blue):
    rig = Rig(red, blue)
    rig.until("Red", "weapon", "move-and-attack")
    return rig.game.hint().answer


def test_it_takes_a_good_shot_and_says_why():
    advice = hint(DEADLY | {"stall": 5})
    assert advice.answer == "move-and-attack pursue"
    assert advice.why == "Gun has a shot at Blue that is worth more than a better chase roll."


def test_it_stunts_for_position_when_it_has_no_shot():
    pilot = {"piloting": 16, "gunner": 10}
    assert hint(DEADLY | {"stall": 5, "pilot": pilot}, DEADLY).answer.startswith(
        "stunt pursue risk"
    )


def test_it_goes_for_the_foe_that_it_can_hurt():
    foes = {"side": "them", "dr": 5000}, {"side": "them"}
    assert "at Green" in hint(DEADLY, *foes).answer


def test_it_goes_for_the_foe_that_would_win_by_escaping():
    foes = {"side": "them"}, {"side": "them", "goal": "escape"}
    assert "at Green" in hint(DEADLY, *foes).answer


def test_a_runner_hides_when_that_will_work():
    red = {"goal": "escape", "pilot": {"piloting": 18}}
    assert hint(red, DEADLY, terrain="nebula", range="extreme").answer.startswith("hide")


def test_a_runner_with_several_turrets_does_not_stand_to_put_one_foe_out_twice():
    bots = {"cordon": "quick"}
    game = chase.Game(chase.load_scenario("party"), seed=1, bots=bots, secrecy="open")
    assert game.hint().answer.startswith("stunt-escape")


def test_a_captor_boards():
    red = {"goal": "capture", "pilot": {"piloting": 18}}
    assert hint(red, range="close").answer.startswith("board")


def test_it_angles_its_screen_at_a_threat():
    red = armed() | {"screen": 150, "equipment": ["adjustable screen"]}
    rig = Rig(red, DEADLY)
    rig.until("Red", "maneuver", "", "move-and-attack")
    assert "angle front" in rig.game.hint().answer


def test_it_rams_only_what_it_will_outlast():
    tug = {"hp": 2000, "dr": 400, "move": "5/20"}
    assert hint(tug, {"move": "5/20"}, range="close").answer.startswith("ram")
    assert not hint({}, {"hp": 60}, range="close").answer.startswith("ram")


def test_it_spends_a_surplus_to_hit_on_the_dodge():
    red, blue = DEADLY | {"pilot": {"gunner": 30}}, {"pilot": {"piloting": 20}}
    assert "deceptive" in weapon_hint(red, blue)


def test_it_picks_the_weapon_that_gets_through():
    red = {"weapons": [GUN, MISSILE | {"damage": "6dx20 cr", "shots": 1}]}
    assert weapon_hint(red, {"dr": 200}).startswith("fire Missile")


def test_it_keeps_its_last_missile_from_a_hopeless_shot():
    assert weapon_hint(armed(MISSILE, shots=1), {"dr": 5000}) == "hold"


def test_it_repairs_what_is_broken():
    rig = Rig(armed(), {"crew": [MATE]}).hit(55, blue_damage_table=6)
    rig.until("Blue", "weapon", "move", "emergency-action")
    assert rig.game.hint().answer == "repair-controls"


@pytest.mark.parametrize(("fp", "answer"), [(12, "dodge high-g"), (1, "dodge")])
def test_it_dodges_at_high_g_only_with_fp_to_spare(fp, answer):
    rig = Rig(armed(), {"move": "40/100", "pilot": {"fp": fp}})
    rig.until("Blue", "defense", "move-and-attack", red_attack=9)
    assert rig.game.hint().answer == answer


@pytest.mark.parametrize(
    ("red", "plan", "prize"),
    [
        (DEADLY | {"stall": 5}, "move pursue", "close-two"),
        ({"goal": "escape"}, "move evade", "open-two"),
    ],
)
def test_it_takes_the_prize_that_suits_its_goal(red, plan, prize):
    rig = Rig(red, range="extreme")
    rig.until("Red", "victory", plan, red_chase=4, blue_chase=16)
    assert rig.game.hint().answer == prize


@pytest.mark.parametrize(("chasers", "answer"), [(1, "keep"), (2, "reroll")])
def test_it_spends_luck_on_a_close_call_only_when_outnumbered(chasers, answer):
    rig = Rig({"pilot": {"traits": ["luck"]}}, {"count": chasers})
    rig.until("Red", "luck", "stunt risk 2", red_stunt=13)
    assert rig.game.hint().answer == answer


def test_it_beats_quick_three_against_three():
    report = simulate(chase.load_scenario("squadrons"), 60, bots={"cobalt": "smart"}).data()
    assert report["wins"]["cobalt"] > report["wins"]["amber"]


@pytest.mark.parametrize("seed", range(6))
def test_a_reloaded_game_gets_the_answers_of_unbroken_play(seed):
    scenario = generated_scenario(Random(seed))
    bots, secrecy = dict.fromkeys(scenario.sides, "smart"), ("open", "rolls")[seed % 2]
    game = chase.Game(scenario, seed=seed, bots=bots, secrecy=secrecy)
    for round in range(1, min(game.round, 4) + 1):
        # A parsed record has a scenario of its own, so nothing about its vehicles is cached.
        reloaded = chase.Game.from_record(chase.Record.parse(bytes(game.record)))
        assert reloaded.branch(round).events == game.events
