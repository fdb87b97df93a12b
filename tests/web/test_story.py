"""What a player is told, and shown, of what has happened."""

import re

from playwright.sync_api import expect

from tests.web.tables import HOSTILE, PHONE, answer, button, follow_hint, inputs, scenario, sit


def sentences(lines):
    return [line.removesuffix(" rolls") for line in lines.all_text_contents()]


def test_a_phone_has_the_board_the_news_and_the_choices_in_sight_at_once(server, new_page):
    game = server.begin(
        "squadrons", bots={"amber": "quick", "Heron 1": "quick", "Heron 3": "quick"}, seed=3
    )
    seat = server.invite(game, "Heron 2")
    page = sit(new_page, server, seat, **PHONE)
    expect(page.locator(".seat")).to_have_text("You: cobaltHeron 2")
    seen = len(seat.look()["events"]["items"])
    answer(page, button(page, "Go: Move"))
    for part in (".board", ".news .beat", ".card", "button.go"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.5)

    fresh = [beat for beat in seat.look()["beats"]["items"] if beat["places"][-1] >= seen]
    own = [beat for beat in fresh if "Heron 2" in beat["vehicles"]]
    own = [beat for beat in own if (beat["kind"], beat["round"]) != ("declare", 1)]
    others = [beat for beat in fresh if beat not in own]
    assert own and others
    assert sentences(page.locator(".news .beat")) == [beat["text"] for beat in own + others]
    page.reload()
    expect(page.locator(".news .beat")).to_have_count(len(fresh))


def test_news_at_ones_own_turn_is_not_scrolled_to_a_foes_finished_shot(server, new_page):
    game = server.begin("harbor-run", bots={"police": "smart"}, seed=3)
    seat = server.invite(game, "Coupe")
    seat.act("answer", "accelerate")
    now = seat.look()
    assert (now["beats"]["items"][-1]["kind"], now["view"]["prompt"]["topic"]) == ("attack", "turn")
    page = sit(new_page, server, seat, **PHONE)
    expect(page.locator(".news .beat").first).to_be_visible()
    expect(page.locator(".news.latest")).to_have_count(0)


def test_a_term_explains_itself_on_a_tap_and_answers_nothing(server, new_page):
    game = server.begin("duel", bots={"empire": "quick"}, seed=3)
    page = sit(new_page, server, game, **PHONE)
    page.locator(".card abbr", has_text="win by 5").tap()
    expect(page.locator(".meaning")).to_contain_text(re.compile(r"^Win by 5: .*Advantage"))
    page.locator(".card", has_text="Stunt").first.tap()
    expect(page.locator(".meaning")).to_have_count(0)
    page.locator(".field abbr", has_text="Risk").tap()
    expect(page.locator(".meaning")).to_contain_text("Risk: ")
    assert inputs(game, "answer") == []


def test_a_term_can_be_looked_up_from_the_keyboard(server, new_page):
    page = sit(new_page, server, server.begin("duel", seed=3))
    button(page, "Terms").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("matched")
    expect(page.locator(".terms p").first).to_contain_text(re.compile(r"^Matched Speed: ", re.I))


def test_the_gms_note_reaches_the_players_as_text(server, new_page):
    game = server.begin("duel", seed=3)
    gm, player = sit(new_page, server, game), sit(new_page, server, server.invite(game, "Kestrel"))
    gm.get_by_label("Note", exact=True).fill(f'"Halt!" {HOSTILE}')
    button(gm, "Add").click()
    expect(player.locator(".log .gm-note")).to_contain_text(f'"Halt!" {HOSTILE}')
    expect(gm.get_by_label("Note", exact=True)).to_be_empty()
    expect(player.get_by_label("Note", exact=True)).to_have_count(0)


def shooting(server, new_page, **screen):
    game = server.begin("mirror", bots={"blue": "quick"}, seed=3)
    page = sit(new_page, server, server.invite(game, "Red"), **screen)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.locator(".card", has_text="Move and attack").click()
    answer(page, button(page, "Go: Move and attack"))
    return game, page


def test_the_board_acts_a_round_out_briefly_while_the_next_prompt_is_open(server, new_page):
    _, page = shooting(server, new_page, reduced_motion="no-preference")
    expect(page.locator(".fire").first).to_be_attached()
    expect(page.locator(".subtitle")).to_contain_text("fires")
    expect(page.locator("button.go")).to_be_enabled()
    page.clock.run_for(6000)
    expect(page.locator(".fire, .subtitle")).to_have_count(0)


def test_the_board_does_not_fall_rounds_behind_someone_who_answers_fast(server, new_page):
    game = server.begin("squadrons", bots={"cobalt": "quick"}, seed=3)
    page = sit(new_page, server, game, reduced_motion="no-preference")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    while game.look()["view"]["board"]["round"] < 4:
        follow_hint(page)
    expect(page.locator(".round b")).to_have_text(re.compile("[34]"))


def test_the_acting_can_be_skipped(server, new_page):
    _, page = shooting(server, new_page, reduced_motion="no-preference")
    button(page, "Skip").click()
    expect(page.locator(".fire, .subtitle")).to_have_count(0)
    expect(page.locator(".board .acting")).to_be_visible()


def test_nothing_is_acted_out_for_those_who_want_no_motion(server, new_page):
    _, page = shooting(server, new_page, reduced_motion="reduce")
    expect(page.locator(".news")).to_contain_text("fires")
    expect(page.locator(".fire, .subtitle")).to_have_count(0)


def test_a_phone_that_slept_catches_up_and_keeps_its_draft(server, new_page):
    game = server.begin("duel", bots={"empire": "quick"}, seed=3)
    page = sit(new_page, server, server.invite(game, "Kestrel"), **PHONE)
    page.locator(".card", has_text="Stunt").first.tap()
    device = page.context.new_cdp_session(page)

    page.context.set_offline(True)
    device.send("Page.setWebLifecycleState", {"state": "frozen"})
    game.act("command", "note A flare goes up")
    game.act("command", "set-hp Kestrel to 77")
    page.context.set_offline(False)
    device.send("Page.setWebLifecycleState", {"state": "active"})

    expect(page.locator(".news")).to_contain_text("A flare goes up")
    expect(page.locator(".news")).to_contain_text("77")
    answer(page, button(page, "Go: Stunt"))
    assert inputs(game, "answer")[0].answer.startswith("stunt")


def test_the_end_brings_the_recap(server, new_page):
    game = server.begin(scenario("duel", round_limit=1), bots={"empire": "quick"}, seed=3)
    page = sit(new_page, server, server.invite(game, "Kestrel"))
    while game.look()["view"]["prompt"]:
        game.act("answer", game.act("hint")["hint"]["answer"])
    button(page, "Recap").click()
    expect(page.locator(".recap")).to_contain_text("How they ended up")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save as Markdown").click()
    assert saved.value.path().read_text().startswith("# Duel over the ice moon\n")
