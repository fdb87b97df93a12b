"""The chase circumstances table (R24), terrain events (R23) and bystanders (R26)."""

import pytest

from tests.rules.range_band.rig import Rig, armed


def second_round(*vehicles, **settings):
    return Rig(*vehicles, events=True, **settings).play()


def happened(rig):
    return [event.facts["event"] for event in rig.told("circumstance")]


def terrain(rig):
    return rig.game.board.setting


def test_it_is_rolled_each_round_after_the_first_and_only_with_events_on():
    assert not Rig().play().play().told("circumstances")
    assert second_round().play(gm_circumstances=10).play(gm_circumstances=10).told("circumstances")


@pytest.mark.parametrize(
    ("totals", "events", "dice"),
    [
        ((5, 16), ["dead end"], {"gm_tight_rounds": 1}),
        ((6, 15), ["wake"], {"gm_opportunity": 2}),
        ((7, 14), ["debris"], {}),
        ((8,), ["threatened bystander"], {}),
        ((9, 10, 11), [], {}),
        ((12,), ["obstacle"], {"gm_obstacle_size": 7}),
        ((13,), ["useful bystander"], {}),
    ],
)
def test_each_row(totals, events, dice):
    for total in totals:
        assert (
            happened(second_round().play("stop", "stop", gm_circumstances=total, **dice)) == events
        )


@pytest.mark.parametrize("total", [3, 4, 17, 18])
def test_the_ends_of_the_table_roll_twice(total):
    rig = second_round().play(gm_circumstances=[total, 7, 13])
    assert happened(rig) == ["debris", "useful bystander"]


def test_there_are_eight_rolls_at_most():
    assert len(second_round().play(gm_circumstances=[3] * 8).told("circumstances")) == 8


@pytest.mark.parametrize(
    ("pick", "event"), [(1, "flare"), (2, "wake"), (3, "shunt"), (4, "explosion")]
)
def test_space_has_four_opportunities(pick, event):
    dodges = {"red_dodge": 8, "blue_dodge": 8} if event == "explosion" else {}
    rig = second_round().play(gm_circumstances=6, gm_opportunity=pick, **dodges)
    assert happened(rig) == [event]


def test_the_gm_can_veto_an_event():
    rig = second_round(orders={"GM": {"event": "ask"}})
    assert terrain(rig.play(gm_circumstances=7, event="veto")) == "open space"
    assert terrain(rig.play(gm_circumstances=7, event="allow")) == "debris field"


def test_a_scenarios_rows_replace_those_that_they_cover():
    rig = second_round(circumstances=[{"roll": "9-10", "event": "shunt", "text": "A liner!"}])
    assert rig.play(gm_circumstances=10).told("circumstance")[0].text == "A liner!"
    assert happened(rig.play(gm_circumstances=11)) == []
    assert happened(rig.play(gm_circumstances=7)) == ["debris"]


def test_a_dead_end_is_tight_for_1d_rounds():
    rig = second_round(range="distant").play(gm_circumstances=5, gm_tight_rounds=2)
    assert (terrain(rig), rig.band(), rig.needed("red_chase")) == ("tunnels", "long", 22)
    assert rig.play(gm_circumstances=10).needed("red_chase") == 22
    assert (terrain(rig), rig.band()) == ("open space", "long")


def test_debris_that_ends_leaves_the_earlier_terrain_or_open_space():
    rig = Rig(terrain="nebula", range="distant")
    assert (terrain(rig.gm("event debris")), rig.band()) == ("debris field", "extreme")
    assert terrain(rig.gm("event debris")) == "nebula"
    assert terrain(Rig(terrain="dense debris field").gm("event debris")) == "open space"


def test_debris_in_a_dead_end_says_what_lies_past_it():
    rig = second_round().play(gm_circumstances=5, gm_tight_rounds=2).play(gm_circumstances=7)
    told = [str(beat) for beat in rig.game.beats if beat.kind == "circumstance"]
    assert "The going changes. Past the dead end, the terrain is now debris field." in told
    assert terrain(rig) == "debris field"


def test_an_explosion_starts_debris_and_deals_6d_times_5_to_all_who_fail_a_dodge():
    rig = Rig({}, {"dr": 10}).gm("event explosion", red_dodge=8, blue_dodge=9, blue_damage=11)
    assert rig.rolls("blue_damage")[0].dice == "6d6"
    assert (terrain(rig), rig.hp("Red"), rig.hp()) == ("debris field", 100, 100 - (55 - 10))


def test_an_explosion_does_not_end_a_debris_field():
    rig = Rig(terrain="dense debris field").gm("event explosion", red_dodge=8, blue_dodge=8)
    assert terrain(rig) == "dense debris field"


def test_whoever_moves_must_avoid_a_threatened_bystander():
    rig = Rig().gm("event threatened bystander").play("move", "stop", red_avoid_bystander=15)
    assert (rig.needed("red_avoid_bystander"), rig.piece("Red").marks) == (14, ["close call"])
    assert not rig.play("emergency-action").told("avoid bystander")


@pytest.mark.parametrize(("total", "struck"), [(16, False), (18, True)])
def test_an_attack_that_fails_critically_strikes_the_bystander(total, struck):
    rig = Rig(armed()).gm("event threatened bystander").play("attack", "stop", red_attack=total)
    assert bool(rig.told("bystander hit")) is struck


def useful(pick, *vehicles):
    rig = second_round(*vehicles, orders={"GM": {"bystander": "ask"}})
    return rig.play(gm_circumstances=13, bystander=pick)


def test_a_useful_bystander_gives_2_on_one_chase_roll():
    rig = useful("tip Blue")
    assert (rig.needed("red_chase"), rig.needed("blue_chase")) == (24, 26)
    assert rig.play(gm_circumstances=10).needed("blue_chase") == 24


def test_a_useful_bystander_brings_a_newcomer():
    assert useful("newcomer Green", {}, {}, {"reserve": True}).needed("green_chase") == 24


def test_a_useful_bystander_is_a_beacon():
    assert useful("beacon").game.board.notes == ["a hyperspace beacon is near"]
