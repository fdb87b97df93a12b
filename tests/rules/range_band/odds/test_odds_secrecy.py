"""With the other side's numbers hidden, no forecast, hint or bot may depend on them."""

import pytest
from pytest import approx

import chase
from chase.core.view.seats import GM_SEAT
from tests.rules.range_band.rig import GUN, MATE, MISSILE, TURRET, armed, scenario_data

BLASTER = GUN | {"damage": "6dx6(5) burn"}
RED = {"weapons": [BLASTER, MISSILE], "pilot": {"basic_speed": 4, "gunner": 24}, "hp": 400}
BLUE = {"weapons": [GUN], "screen": 20, "pilot": {"basic_speed": 7}}
SECRETS = [
    {"hp": 20},
    {"ecm": -4},
    {"dr": 500},
    {"screen": 900},
    {"ht": "6x"},
    {"hnd_sr": "-2/1"},
    {"mook": True},
    {"crew": [MATE]},
    {"equipment": ["decoy launcher", "sensors", "tactical esm"]},
    {"weapons": [GUN | {"damage": "6dx50 burn", "rof": 20, "shots": 40}]},
    {"pilot": {"basic_speed": 7, "piloting": 22, "gunner": 9}},
    {"pilot": {"basic_speed": 7, "traits": ["ace pilot", "combat reflexes"], "hp": 50}},
]


def advice(blue, secrecy, commands=()):
    """All that Red is told, and all that a bot would do, in a round in which Blue just moves."""
    scenario = chase.read_scenario(scenario_data(RED, blue, range="medium"))
    orders = {"Red": {"weapon": "ask"}, "Blue": {"weapon": "hold"}}
    game = chase.Game(scenario, seed=3, secrecy=secrecy, orders=orders)
    for command in commands:
        game.command(command)
    told = [game.forecast(chase.Seat(game.prompt.actor)), game.hint(chase.Seat(game.prompt.actor))]
    for bot in ("quick", "smart"):
        flown = game.branch()
        flown.command(f"hand Red to {bot}")
        told.append(next(str(event) for event in flown.events if event.kind == "declare"))
    game.answer("move-and-attack")
    game.answer("move")
    assert (game.prompt.actor, game.prompt.topic) == ("Red", "weapon")
    return [
        *told,
        game.forecast(chase.Seat(game.prompt.actor)),
        game.hint(chase.Seat(game.prompt.actor)),
    ]


@pytest.mark.parametrize("secret", SECRETS, ids=str)
def test_a_hidden_number_changes_nothing(secret):
    assert advice(BLUE | secret, "rolls") == advice(BLUE, "rolls")


def test_the_same_numbers_matter_in_the_open():
    assert advice(BLUE | {"dr": 500}, "open") != advice(BLUE, "open")


def test_the_gms_modifiers_and_small_wounds_are_hidden_too():
    commands = ['modifier Blue "ion storm" -6', "set-hp Blue to 80"]
    assert advice(BLUE, "outcomes", commands) == advice(BLUE, "outcomes")
    assert advice(BLUE, "open", commands) != advice(BLUE, "open")


def test_what_can_be_seen_still_counts():
    usual = advice(BLUE, "rolls")
    assert "hidden" in usual[0].assumption
    assert advice(BLUE | {"sm": 6}, "rolls") != usual


def test_a_player_gets_exact_odds_for_their_own_rolls_and_no_others():
    game = chase.Game(chase.read_scenario(scenario_data(armed(), armed())), bots={"blue": "quick"})
    rows = {row.answer: row.chances for row in game.forecast(chase.Seat("Red")).odds}
    assert rows["move"] == {}
    assert rows["move-and-attack"] == {"on target": approx(135 / 216)}
    assert rows["stunt risk 4"] == {"stunt": approx(108 / 216), "wreck": approx(35 / 216)}
    assert "%" not in game.hint(chase.Seat("Red")).why


def test_the_gm_gets_true_odds_whatever_the_secrecy():
    scenario = chase.read_scenario(scenario_data(RED, BLUE, range="medium"))
    told = [chase.Game(scenario, secrecy=it).forecast() for it in ("open", "outcomes")]
    assert [row.chances["win by 5"] for row in told[0].odds if row.option == "stop"] == approx(
        [row.chances["win by 5"] for row in told[1].odds if row.option == "stop"], abs=0.02
    )


@pytest.mark.parametrize("seat", [chase.Seat("Red"), GM_SEAT], ids=["player", "GM"])
def test_no_maneuver_looks_safer_for_the_roll_to_keep_going(seat):
    red, blue = {"condition": {"hp": 0}, "pilot": {"basic_speed": 4}}, armed()
    scenario = chase.read_scenario(scenario_data(red, blue, range="close"))
    rows = chase.Game(scenario, seed=3, bots={"blue": "quick"}).forecast(seat).odds
    assert {"move", "force", "ram"} <= {row.option for row in rows}
    assert [row.chances.get("be disabled") for row in rows] == approx([0.5] * len(rows))  # HT 10.


def card_with_a_scan(scanner_first):
    crew = [{"name": "Gunner", "gunner": 18}, {"name": "Scanner", "sensors": 16}]
    red = {"weapons": [TURRET | {"manned_by": "Gunner"}], "equipment": ["sensors"]}
    red |= {"crew": crew[::-1] if scanner_first else crew}
    game = chase.Game(chase.read_scenario(scenario_data(red, {})), bots={"blue": "quick"})
    (row,) = game.forecast(chase.Seat("Red"), "move-and-attack").odds
    return row


def test_a_crewmates_later_scan_does_not_hide_the_odds_of_a_shot():
    row = card_with_a_scan(scanner_first=False)
    assert row.notes == ["fires Turret"]
    assert row.chances == {"on target": approx(196 / 216)}  # 11, and 3 for the lock.


def test_a_card_that_has_a_shot_and_no_odds_says_why():
    row = card_with_a_scan(scanner_first=True)
    assert row.notes == ["fires Turret", "its odds rest on the foe's figures"]
    assert row.chances == {}
