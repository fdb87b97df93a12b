import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.web.tables import HOSTILE, PHONE, answer, button, inputs, overflows, scenario, sit


def test_a_card_shows_the_odds_of_the_chosen_risk_and_sends_its_details(server, new_page):
    game = server.begin("duel", bots={"empire": "quick"}, seed=3)
    page = sit(new_page, server, game)
    stunt = page.locator(".card").nth(2)
    stunt.click()
    # Piloting 15 and Handling +4: 17 at −2, which fails on 17 or 18, and 11 at −8.
    expect(stunt).to_contain_text("stunt98%")
    page.get_by_role("slider", name="Risk").fill("8")
    expect(stunt).to_contain_text(re.compile("stunt6[23]%"))
    page.get_by_text("Not possible now").click()
    expect(page.get_by_role("list", name="Not possible now")).to_contain_text("it would stall")

    button(page, "evade").click()
    page.get_by_label("High-g").check()
    quoted = game.act("odds", "stunt evade risk 8 high-g")["odds"]["odds"][0]["shown"]
    expect(stunt.locator(".chance")).to_have_text(
        [name + shown.replace("about ", "≈") for name, shown in quoted.items()]
    )
    answer(page, button(page, "Go: Stunt"))
    assert inputs(game, "answer")[0].answer == "stunt evade risk 8 high-g"

    beat = page.locator(".log .beat", has_text=re.compile("the stunt")).first
    beat.get_by_role("button", name="rolls").click()
    expect(beat.locator(".audit")).to_contain_text("Piloting 15, Handling +4, risk −8 = 11")


def test_a_turn_and_its_dice_need_only_the_keyboard(server, new_page):
    game = server.begin("mirror", bots={"blue": "quick"}, dice="own", seed=3)
    while game.look()["view"]["prompt"]["dice"]:  # The roll for who declares first.
        game.act("answer", "roll")
    page = sit(new_page, server, game)
    page.get_by_role("radio").first.focus()
    page.keyboard.press("3")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Faces or total")).to_be_focused()

    page.keyboard.type("19\n")
    expect(page.get_by_role("alert")).to_contain_text("3d6 gives 3 to 18, not 19")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("1 2 3\n")
    expect(page.locator(".log")).to_contain_text("pulls off the stunt")

    for face in "456":
        button(page, face).click()
    answer(page, button(page, "Use my dice"))
    assert [roll.faces for roll in inputs(game, "roll")[-2:]] == [(1, 2, 3), (4, 5, 6)]


def test_one_order_goes_to_a_whole_wing_and_a_click_picks_the_target(server, new_page):
    game = server.begin("asteroid-ambush", bots={"rebels": "quick"}, seed=3)
    page = sit(new_page, server, server.invite(game, "empire"))
    page.get_by_role("region", name="Board").get_by_role("button", name="Wing").first.click()
    page.get_by_label("Same for all 5").check()
    answer(page, button(page, "Go: Move"))
    (given,) = inputs(game, "answer")
    assert (given.answer, len(given.also)) == ("move pursue at Wing", 4)


def test_the_gm_corrects_undoes_and_hands_over_while_a_player_gives_orders(server, new_page):
    game = server.begin("duel", seed=3)
    gm = sit(new_page, server, game)
    player = sit(new_page, server, server.invite(game, "Kestrel"))
    expect(button(player, "GM")).to_have_count(0)
    expect(player.locator(".vehicle", has_text="Vane")).not_to_contain_text("90")

    button(gm, "GM").click()
    button(gm, "Set edge").click()
    button(gm, "Shrike").click()
    gm.get_by_role("combobox", name="To").select_option("matched")
    expect(gm.locator(".correction")).to_contain_text("redoes the present")
    button(gm, "Apply").click()
    expect(gm.locator(".applied")).to_have_text("Done")
    expect(player.locator(".beam.matched.inward")).to_have_text("Matched Speed")
    button(gm, "Undo").click()
    expect(player.locator(".beam.matched")).to_have_count(0)
    expect(gm.locator(".applied")).to_be_empty()

    shrike = gm.locator(".vehicle", has_text="Vane")
    shrike.locator("summary").click()
    shrike.get_by_label("Flown by").select_option("quick")
    expect(player.locator(".vehicle", has_text="Vane")).to_contain_text("bot")

    button(player, "Orders").click()
    with player.expect_response(lambda reply: "order-defense" in (reply.request.post_data or "")):
        player.get_by_role("combobox", name="Defense").select_option("ask")
    assert game.look()["view"]["orders"]["Kestrel"]["defense"] == "ask"


def test_the_gm_is_told_when_a_prompt_is_a_players(server, new_page):
    game = server.begin("duel", seed=3)
    server.invite(game, "Kestrel")
    gm = sit(new_page, server, game)
    expect(gm).to_have_title(re.compile("^Your turn"))
    answer(gm, button(gm, "Go: Move"))
    expect(gm.locator(".asked")).to_contain_text("Waiting for")
    expect(gm).to_have_title("Duel over the ice moon")


@pytest.mark.parametrize("name", ["mirror", "harbor-run"])
def test_a_group_with_a_long_name_shows_its_numbers_and_who_acts(server, new_page, name):
    data = scenario(name)
    for vehicle in data["vehicles"]:
        vehicle |= {"name": f"{vehicle['name']} of the Unrelenting Vengeance", "count": 3}
    page = sit(new_page, server, server.begin(data, seed=3), **PHONE)
    button(page, "Vehicles").click()
    plate = page.locator(".roster .nameplate").first
    assert plate.locator("span").evaluate_all(
        "parts => parts.map(part => part.scrollWidth > part.clientWidth)"
    ) == [True, False]
    expect(page.locator(".board .acting").first).to_be_visible()
    expect(page.locator(".board :is(.acting text, .nameplate)").first).to_have_text(
        re.compile(r"(…|Vengeance) \d$")
    )


def test_a_turn_on_a_map_shows_exact_odds_and_only_the_distances_that_are_left(server, new_page):
    game = server.begin("dawn-patrol", seed=3)
    page = sit(new_page, server, game)
    expect(page.locator(".card", has_text="Trick").first).to_have_text(re.compile(r"%$"))
    expect(page.locator(".caption")).to_contain_text("Nearest foe")
    expect(page.get_by_role("spinbutton", name="Veer left")).to_be_visible()
    for _ in ("Scout", "Two-seater"):
        answer(page, button(page, "Go: Move"))
    expect(page.locator(".prompt h2")).to_contain_text("1 of 2 Action Points")
    expect(page.get_by_role("spinbutton", name="Veer left")).to_have_count(0)


def test_in_a_crowd_the_chosen_card_gets_the_odds_that_the_menu_leaves_out(server, new_page):
    data = scenario("mirror")
    data["vehicles"][1]["count"] = 45
    page = sit(new_page, server, server.begin(data, bots={"blue": "quick"}, seed=3))
    card = page.locator(".card", has_text="Stunt").first
    expect(card).to_contain_text("wreck")
    expect(card).not_to_contain_text("win by 5")
    card.click()
    expect(card).to_contain_text("win by 5")


def test_a_revoked_link_says_so(server, new_page):
    game = server.begin("duel")
    seat = server.invite(game, "Kestrel")
    page = sit(new_page, server, seat)
    server.gm.delete(f"{game.path}/players/{seat.player['id']}")
    expect(page.get_by_role("alert")).to_contain_text(
        seat.get("/replay").json()["error"]["message"]
    )


@pytest.mark.parametrize("name", ["duel", "harbor-run"])
def test_any_name_stays_text_and_can_be_given_in_a_command(server, new_page, name):
    data = scenario(name, title=HOSTILE)
    data["vehicles"][0] |= {"name": HOSTILE, "side": 'to: "all" \\'}
    game = server.begin(data, seed=3)
    page = sit(new_page, server, game)
    vehicle = page.locator(".vehicle").first
    vehicle.locator("summary").click()
    vehicle.get_by_label("Flown by").select_option("random")
    expect(page.locator(".log")).to_contain_text(f"The GM hands {HOSTILE} to the random bot")
    expect(page.get_by_role("region", name="Board")).to_contain_text(HOSTILE)
    expect(page.locator("img")).to_have_count(0)
    assert page.title().endswith(HOSTILE)


@pytest.mark.parametrize("name", ["asteroid-ambush", "harbor-run"])
@pytest.mark.parametrize(
    "screen", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["desk", "phone"]
)
def test_the_table_is_accessible_and_fits_the_screen(server, new_page, name, screen):
    game = server.begin(name, seed=3)
    for _ in range(9):
        game.act("answer", game.act("hint")["hint"]["answer"])
    page = sit(new_page, server, game, **screen)
    for tab in page.locator(".tab-bar button").all():
        tab.click()
        assert serious_findings(page) == []
        assert not overflows(page)


def test_the_table_keeps_its_styles_and_plays_on_in_another_window(server, new_page):
    page = sit(new_page, server, server.begin("duel", seed=3))
    with page.expect_popup() as opened:
        page.evaluate("open().document.body.append(document.querySelector('chase-table'))")
    window = opened.value
    expect(window.locator(".table")).to_have_css("display", "grid")
    answer(window, button(window, "Go: Move"))


def test_a_host_can_give_people_portraits(server, new_page):
    page = sit(new_page, server, server.begin("duel", seed=3))
    page.locator("chase-table").evaluate("table => { table.portraits = { Ada: 'icon.svg' } }")
    expect(page.locator(".vehicle", has_text="Ada").locator("summary img")).to_be_visible()
    expect(page.locator(".vehicle", has_text="Vane").locator("img")).to_have_count(0)
