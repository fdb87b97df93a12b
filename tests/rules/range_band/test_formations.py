"""Formations. Red leads Green, against Blue."""

import json
from random import Random

import pytest

import chase
from tests.rules.range_band.generated import generated_scenario
from tests.rules.range_band.rig import MATE, MISS, MISSILE, TURRET, Rig, armed, by_name

FLIGHT = {"side": "red", "formation": "Red flight"}
WINGMAN = {"pilot": {"name": "Wedge"}}


def flight(red=None, blue=None, green=None, **settings):
    return Rig(
        FLIGHT | (red or {}), {"target": "Red"} | (blue or {}), FLIGHT | (green or {}), **settings
    )


def asked(rig, topic):
    return [prompt.actor for prompt in rig.prompts if prompt.topic == topic]


def in_formation(rig):
    return [piece.name for piece in rig.game.board.pieces if piece.formation]


def test_the_leader_declares_and_rolls_with_the_worst_handling_and_speed():
    rig = flight(green={"hnd_sr": "0/3", "move": "5/50", "pilot": {"piloting": 18}}).play()
    assert (sorted(asked(rig, "maneuver")), rig.rolls("green_chase")) == (["Blue", "Red"], [])
    assert (rig.needed("red_chase"), rig.piece("Red").leads) == (12 + 0 + 8, True)


def test_the_prize_is_chosen_once_and_holds_for_each_member():
    rig = flight().play(red_chase=5, blue_chase=15, victory="close-and-advantage")
    assert (rig.band("Green"), rig.edge("Green")) == ("medium", "Green advantaged")
    assert (rig.band(), rig.edge()) == ("medium", "Red advantaged")
    rig.play(red_chase=11)
    assert (rig.edge(), rig.edge("Green")) == ("neutral", "neutral")


def test_a_foe_that_beats_it_shifts_against_all_and_gains_advantage_over_its_own_target():
    rig = flight(blue={"target": "Green"}).play(
        red_chase=15, blue_chase=5, victory="close-and-advantage"
    )
    assert (rig.band(), rig.band("Green")) == ("medium", "medium")
    assert (rig.edge(), rig.edge("Green")) == ("neutral", "Blue advantaged")


def test_each_member_fires():
    rig = flight(armed(), green=armed()).play("move-and-attack", red_attack=MISS, green_attack=MISS)
    assert [event.actor for event in rig.told("fire")] == ["Red", "Green"]


def test_a_member_with_a_close_call_drops_out_and_rejoins_once_it_has_recovered():
    rig = flight().play("stunt", red_stunt=5, green_stunt=13)
    assert (rig.needed("red_chase"), rig.needed("green_chase"), in_formation(rig)) == (25, 24, [])
    rig.play("move", "move", "emergency-action", green_chase=5).play()
    assert in_formation(rig) == ["Red", "Green"]


def test_one_that_has_dropped_out_shakes_its_tail_before_it_rejoins():
    rig = flight(blue={"target": "Green", "advantage": True}, green={"stall": 5})
    rig.play("move", "move at Green", "move evade")
    assert not rig.play("move", "move at Green", "move evade").told("formation")


def test_mooks_make_one_control_roll_and_recover_together():
    rig = flight({"mook": True}, green={"mook": True}).play("stunt", red_stunt=13)
    assert (rig.piece("Green").marks, in_formation(rig)) == (["close call"], ["Red", "Green"])


def test_a_member_that_cannot_do_the_maneuver_drops_out_and_declares_for_itself():
    rig = flight(green={"stall": 10}).play("attack")
    assert ("Green" in asked(rig, "maneuver"), in_formation(rig)) == (True, [])


def test_a_leader_who_ejects_goes_alone():
    rig = flight({"equipment": "ejection seat"}).play("eject")
    assert (rig.fate("Red"), rig.fate("Green")) == ("abandoned", "")


def test_the_best_pilot_left_takes_the_lead():
    rig = Rig(FLIGHT, {}, FLIGHT, FLIGHT | {"pilot": {"piloting": 15}}).gm("remove Red")
    assert rig.play().needed("gold_chase") == 27


def test_a_named_wingman_may_leave_and_may_join_only_at_the_leaders_band():
    rig = flight(green=WINGMAN).play(formation="leave", green_chase=5, victory="close")
    assert (rig.band("Green"), rig.band(), asked(rig.play(), "formation")) == ("medium", "long", [])
    assert in_formation(rig.gm("set-range Green to long").play(formation="join")) == [
        "Red",
        "Green",
    ]


def test_a_player_who_holds_only_a_nameless_wingman_is_asked_each_round():
    rig = flight(blue=armed(), bots={"Green": "person"})
    rig.play("move", "move-and-attack", formation="stay", cover="cover", blue_attack=MISS)
    assert (asked(rig, "formation"), asked(rig, "cover")) == (["Green"], ["Green"])


def test_a_formation_escapes_as_one():
    rig = flight(range="beyond visual").play("move evade", red_chase=5, victory="open")
    assert (rig.fate("Red"), rig.fate("Green")) == ("escaped", "escaped")


def test_a_formation_hides_as_one_from_whoever_hunts_any_of_it():
    rig = flight(blue={"target": "Green"}, terrain="nebula", range="extreme")
    assert rig.play("hide", red_chase=9, hidden="escape").fate("Green") == "hid"


def test_a_member_may_take_an_attack_meant_for_another_once_a_round():
    blue = {"weapons": [TURRET | {"gunner": 18, "count": 2}]}
    rig = flight(blue=blue, green=WINGMAN | {"sm": 2})
    rig.play("move", "move-and-attack", formation="stay", cover="cover", blue_attack=[MISS, MISS])
    assert [event.facts["target"] for event in rig.told("fire")] == ["Green", "Red"]
    assert [roll.target for roll in rig.rolls("blue_attack")] == [9, 11]


def test_nobody_can_cover_against_an_attacker_with_advantage():
    rig = flight(blue=armed() | {"advantage": True}, green=WINGMAN)
    rig.play("move", "move-and-attack", formation="stay", blue_attack=MISS)
    assert asked(rig, "cover") == []


def test_point_defense_covers_the_formation():
    green = armed(TURRET) | {"crew": [MATE | {"gunner": 23}]}
    rig = flight(blue=armed(MISSILE), green=green)
    script = {"blue_attack": 10, "green_point_defense": 10}
    rig.play("move", "move-and-attack", weapon=["point-defense", "fire"], **script)
    assert rig.told("interception")[0].facts["passed"]


def test_coordinating_serves_every_member():
    rig = flight({"pilot": {"tactics": 12}}, green=armed())
    script = {"red_tactics": 9, "green_attack": MISS}
    rig.play("move-and-attack", weapon=["coordinate attack", "fire"], **script)
    assert rig.needed("green_attack") == 11 + 2


@pytest.mark.parametrize("who", ["red", "Red flight"])
def test_a_modifier_can_name_a_side_or_a_formation(who):
    rig = flight(green=armed()).gm(f'modifier "{who}" value 3 on attack')
    rig.play("move-and-attack", green_attack=MISS)
    assert rig.needed("green_attack") == 14


def test_the_gm_can_take_a_vehicle_out_of_its_formation_and_form_another():
    assert in_formation(flight().gm("set-formation Green").play()) == []
    rig = Rig({}, {}, {"side": "red"}).gm(
        "set-formation Red to Pair", "set-formation Green to pair"
    )
    assert in_formation(rig.play()) == ["Red", "Green"]


@pytest.mark.parametrize("seed", range(30))
def test_members_always_stand_at_one_band_from_each_foe(seed):
    scenario = generated_scenario(Random(seed))
    bots = dict.fromkeys(scenario.sides, "random")
    game = chase.Game(scenario, seed=seed, bots=bots, orders={"GM": {"pace": "ask"}})
    while game.prompt:
        state = game.state
        for vehicle in state.active if game.prompt.topic == "pace" else ():
            for foe in state.foes(vehicle):
                assert len({state.band(member, foe) for member in vehicle.wing}) == 1
        game.answer("1")


def test_when_its_target_falls_it_turns_on_the_next_of_that_formation():
    blue = {"side": "blue", "formation": "Blue flight", "mook": True}
    rig = Rig(FLIGHT | armed() | {"target": "Blue"}, blue, FLIGHT | armed(), blue)
    rig.hit(60, green_attack=MISS)
    assert [event.facts["target"] for event in rig.told("fire")] == ["Blue", "Gold"]


def test_it_turns_on_the_next_even_if_the_last_hit_threw_its_target_out_of_line():
    blue = {"side": "blue", "formation": "Blue flight", "hp": 10}
    rig = Rig(FLIGHT | armed(rof=2, rcl=1) | {"target": "Blue"}, blue, FLIGHT | armed(), blue)
    rig.play(
        "move-and-attack",
        "move",
        red_attack=9,
        blue_dodge=17,
        red_damage=[15, 60],
        blue_damage_table=8,
        green_attack=MISS,
    )
    assert [event.facts["target"] for event in rig.told("fire")] == ["Blue", "Gold"]


def inputs_with_real_dice(*flights):
    """A GM's, over six fights of twelve mooks against four fighters."""
    heroes = {"type": "Heavy fighter", "side": "heroes", "count": 4, "pilot": {"piloting": 16}}
    mooks = {"type": "Light fighter", "side": "mooks", "count": 4, "mook": True}
    entries = [heroes, *(mooks | flight for flight in flights)]
    scenario = chase.parse_scenario(json.dumps({"round_limit": 4, "vehicles": entries}))
    count = 0
    for seed in range(6):
        game = chase.Game(scenario, seed=seed, dice="own", bots={"heroes": "quick"})
        while prompt := game.prompt:
            names = list(by_name(prompt))
            game.answer("move-and-attack" if "move-and-attack" in names else names[0])
            count += 1
    return count


def test_twelve_mooks_in_three_flights_need_under_half_the_inputs_with_real_dice():
    names = ("Talon", "Claw", "Fang")
    alone = inputs_with_real_dice(*({"name": name} for name in names))
    flights = ({"name": name, "formation": f"{name} flight"} for name in names)
    assert inputs_with_real_dice(*flights) * 2 < alone
