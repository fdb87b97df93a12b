"""The `quick` bot's rules of thumb."""

import pytest

import chase
from chase.rules.range_band.crew.actions import actions_for
from chase.rules.range_band.crew.base import URGENT
from tests.rules.range_band.rig import GUN, MATE, MISSILE, Rig, armed

DEFT = {"pilot": {"piloting": 16}}
"""Its control roll is 18."""
WINGED = DEFT | {"stall": 30}
FLEES = {"goal": "escape"}


def flown(red, blue=None, **settings):
    """Red is the bot's. Every roll that is not scripted is unremarkable, and no shot lands."""
    rig = Rig(red, blue or {}, bots={"red": "quick"}, **settings)
    rig.dice.usual |= {"attack": 17, "stunt": 10, "high-g": 8, "force": 16, "ram": 16}
    return rig


def declares(rig, blue="move", **script):
    events = rig.play("", blue, **script).told("declare")
    return next(event.facts["plan"] for event in events if event.actor == "Red")


@pytest.mark.parametrize(("gunner", "plan"), [(15, "Move and Attack"), (14, "Stunt")])
def test_it_shoots_on_8_or_more_and_otherwise_stunts(gunner, plan):
    red = armed() | {"stall": 30, "pilot": {"piloting": 16, "gunner": gunner}}
    assert declares(flown(red)).startswith(plan)


def test_it_stunts_down_to_a_control_roll_of_14():
    assert declares(flown(DEFT)) == "Stunt at −4, pursuing Blue"
    assert "Stunt" not in declares(flown({}))


def test_it_makes_a_stunt_escape_when_tailed():
    rig = flown(WINGED | armed()).gm("set-edge Blue to advantage")
    assert declares(rig) == "Stunt Escape at −4, evading Blue"


def test_it_turns_on_whoever_is_on_its_tail():
    rig = Rig(DEFT | {"target": "Blue"}, {}, {"side": "blue"}, bots={"red": "quick"})
    assert "Green" in declares(rig.gm("set-edge Green to advantage"), red_stunt=10)


def test_it_holds_still_for_acc_when_that_makes_a_shot():
    assert declares(flown(armed() | {"pilot": {"gunner": 12}})).startswith("Attack")


def test_it_recovers_from_a_close_call():
    rig = flown(DEFT)
    declares(rig, red_stunt=15)
    assert declares(rig).startswith("Emergency Action")


def test_a_runner_evades_and_takes_all_the_distance_it_can():
    rig = flown(DEFT | FLEES)
    assert "evading" in declares(rig, blue_chase=16)
    assert rig.band() == "distant"


def test_a_fighter_closes_until_speed_is_the_larger_penalty_and_then_takes_the_edge():
    rig = flown(armed() | {"stall": 30}, range="extreme")
    assert (rig.play(red_chase=5).band(), rig.edge()) == ("long", "neutral")
    assert (rig.play(red_chase=5).band(), rig.edge()) == ("long", "Red advantaged")


def test_a_runner_hides_when_it_is_far_enough_and_then_escapes():
    rig = flown(DEFT | FLEES, terrain="nebula", range="extreme")
    assert (declares(rig).partition(",")[0], rig.fate("Red")) == ("Hide", "hid")


@pytest.mark.parametrize(
    ("goal", "plan"), [("escape", "Mobility Escape"), ("fight", "Mobility Pursuit")]
)
def test_it_uses_a_mobility_that_the_foe_lacks(goal, plan):
    red = {"goal": goal, "mobility": ["ground", "air"]}
    assert declares(flown(red, terrain="highway")).startswith(plan)


def test_a_captor_forces_a_moving_quarry_and_boards_a_stopped_one():
    rig = flown({"goal": "capture"}, terrain="highway", range="short")
    assert declares(rig).startswith("Force")
    rig.gm("set-range Red to close")
    assert declares(rig, "stop", red_boarding=5, blue_boarding=10).startswith("Board")


def test_it_rams_only_what_it_can_crush_and_survive():
    truck = {"hp": 200, "dr": 100, "move": "2/20"}
    cart = {"hp": 20, "move": "2/10"}
    assert declares(flown(truck, cart, terrain="highway", range="close")).startswith("Ram")
    assert "Ram" not in declares(flown({}, range="close"))


@pytest.mark.parametrize(("red", "plan"), [(DEFT, "Stunt"), ({}, "Stop")])
def test_it_stunts_past_an_obstacle_if_it_safely_can_and_else_takes_the_detour(red, plan):
    assert declares(flown(red).gm("event obstacle", gm_obstacle_size=7), "stop").startswith(plan)


def test_it_uses_its_best_mode_and_angles_its_screen_to_the_foe():
    red = {
        "screen": 50,
        "equipment": ["adjustable screen"],
        "modes": [{"name": "burner", "move": "9/300"}],
    }
    assert declares(flown(red | DEFT)).endswith("burner, screen angled front")


def test_it_fires_the_weapon_that_will_get_through():
    weapons = [GUN, MISSILE | {"damage": "10d×5 cr", "shots": 1}]
    assert flown({"weapons": weapons}, {"dr": 100}).play().told("fire")[0].facts["gun"] == "Missile"


def test_it_does_not_waste_ammunition_on_a_long_shot():
    red = armed(MISSILE, shots=1) | {"stall": 30}
    assert not flown(red, {"ecm": -6}).play().told("fire")


def test_it_spends_a_sure_hits_spare_margin_on_deception():
    assert flown(armed() | {"pilot": {"gunner": 26}}).play().needed("red_attack") == 13


@pytest.mark.parametrize(("ew", "defense"), [(10, "dodge"), (16, "jam")])
def test_it_takes_the_better_defense_against_a_missile(ew, defense):
    rig = flown({"hnd_sr": "+3/3", "pilot": {"piloting": 12, "ew": ew}}, armed(MISSILE))
    assert rig.play("", "move-and-attack", blue_attack=7, **{f"red_{defense}": 3}).told(defense)


def test_it_gives_up_high_g_once_a_third_of_its_fp_is_gone():
    rig = flown(DEFT | {"move": "40/100"})
    assert "High-G" in declares(rig, red_high_g=14)
    assert "High-G" not in declares(rig)


def test_its_crew_plot_a_jump_only_if_the_goal_is_escape():
    ship = {"equipment": ["hyperdrive"], "crew": [MATE]}
    assert flown(ship | FLEES).play().told("plot")
    assert not flown(ship).play().told("plot")


def test_its_crew_make_repairs_first():
    rig = flown({"crew": [MATE]}, armed())
    rig.play("", "move-and-attack", blue_attack=7, red_dodge=16, blue_damage=60, red_damage_table=6)
    assert rig.play(red_repair=6).told("repaired")


def test_it_ejects_from_a_vehicle_that_is_about_to_explode():
    rig = flown({"ht": "10f", "stall": 30, "equipment": ["ejection seat"]}, armed())
    rig.play(
        "", "move-and-attack", blue_attack=4, blue_damage=10, red_damage_table=3, red_ignition=11
    )
    assert rig.play().fate("Red") == "abandoned"


@pytest.mark.parametrize(("goal", "fate"), [("escape", "escaped"), ("fight", "")])
def test_it_agrees_to_part_only_if_it_wants_to_get_away(goal, fate):
    rig = flown({"goal": goal, "stall": 30}).gm("set-edge Blue to advantage")
    assert rig.play("", "move evade offer parting").fate("Red") == fate


def test_it_launches_at_once_and_docks_when_it_has_no_hp_left():
    carrier = {"side": "red", "sm": 9, "hangar": 1}
    rig = Rig({"aboard": "Green"}, {}, carrier, bots={"Red": "quick"}).play(red_start=10)
    assert rig.fate("Red") == ""
    assert rig.gm("set-hp Red to 0").play(red_keep_going=10).play().fate("Red") == "docked"


@pytest.mark.parametrize("name", ["party", "border-run", "capital-run"])
def test_an_action_that_it_does_not_weigh_against_a_shot_is_never_urgent(name):
    game, worths = chase.Game(chase.load_scenario(name), seed=1), []
    while game.prompt and game.round <= 4:
        worths += [
            action.worth(vehicle, member)
            for vehicle in game.state.active
            for member in vehicle.able_crew
            for action in actions_for(vehicle, member)
            if not action.can_be_urgent
        ]
        game.answer(game.hint().answer)
    assert 0 < max(worths) < URGENT
