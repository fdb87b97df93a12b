/**
 * `<chase-table>` shows a game and takes one seat's input. It knows no rule and fetches nothing:
 * set its `transport`, and it draws whatever comes back. It fires `chase-view` after each change.
 * With the attribute `host-dice`, a roll is one button, and no faces can be typed in.
 *
 * @import { Transport } from "./types.js"
 */

import { h, render } from "./dom.js";
import { dropDoubleClicks } from "./double-clicks.js";
import { layout } from "./layout.js";
import { Scene } from "./scene.js";
import { Session } from "./session.js";
import { Playback } from "./story/playback.js";
import { Ui } from "./ui.js";

const STYLES = import.meta.resolve("./chase-table.css");
const FIRST_CONTROL = ".card :checked, button.card, .typed-dice, .roller";
const TEXT_FIELD = "select, textarea, input:not([type=radio], [type=checkbox], [type=range])";
const CONTROL_KEY = /^(Arrow.*|Enter| |Tab)$/;
const IN_THE_ACTION = [
  ".row:has(.fire)",
  ".reaction",
  ".row.changed",
  ".lane > .acting",
  ".acting",
];
const NARROW = 820;

export class ChaseTable extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #ui = new Ui();
  #playback = new Playback(() => {
    this.#draw();
    this.#reveal();
  });
  #styled = false;
  /** The round and the question when the table last moved on. */
  #moment = "";
  #playingByKeyboard = false;
  /** @type {Transport | null} */
  #transport = null;
  /** @type {Session | null} */
  #session = null;
  /** @type {(() => void) | undefined} */
  #stopFollowing;
  /** @type {ResizeObserver | undefined} */
  #sizeWatcher;
  #sizes = { narrow: false, picture: { width: 0, height: 0 } };
  /** @type {Record<string, string>} */
  #portraits = {};

  constructor() {
    super();
    dropDoubleClicks(this, () => this.#session?.sent ?? 0);
    this.addEventListener("keydown", (event) => this.#press(event));
    this.addEventListener("pointerdown", () => {
      this.#playingByKeyboard = false;
    });
    this.#root.addEventListener("click", (event) => this.#explain(event), { capture: true });
    // Whoever starts to choose needs the board as it stands.
    this.#root.addEventListener("input", () => this.#playback.skip());
    this.#root.addEventListener("change", () => this.#uncoverCard());
    this.#root.addEventListener("scroll", () => this.#countCovered(), { capture: true });
  }

  get transport() {
    return this.#transport;
  }

  set transport(transport) {
    this.disconnectedCallback();
    this.#transport = transport;
    this.#ui = new Ui();
    this.#playback.forget();
    this.#session = transport && new Session(transport, () => this.#update());
    if (this.isConnected) this.connectedCallback();
  }

  /** The address of a picture for each person or vehicle that has one, by name. */
  get portraits() {
    return this.#portraits;
  }

  set portraits(portraits) {
    this.#portraits = portraits;
    this.#draw();
  }

  connectedCallback() {
    // A property that was set before this class was defined hides its accessor.
    for (const name of ["portraits", "transport"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    // The element may have moved to another window, which must do the watching.
    const { ResizeObserver } = this.ownerDocument.defaultView ?? window;
    this.#sizeWatcher ??= new ResizeObserver(() => this.#measure());
    this.#sizeWatcher.observe(this);
    this.#stopFollowing ??= this.#session?.follow();
    this.#draw();
  }

  disconnectedCallback() {
    this.#stopFollowing?.();
    this.#sizeWatcher?.disconnect();
    this.#stopFollowing = this.#sizeWatcher = undefined;
  }

  #update() {
    const { view, beats = [], busy } = this.#session ?? {};
    // Whoever has answered has moved on, and the board must not fall rounds behind them.
    if (busy) this.#playback.skip();
    if (view && view.frame === undefined) this.#playback.follow(view.board, beats, this.#watched());
    const moment = busy ? this.#moment : `${view?.board.round} ${view?.prompt?.key}`;
    const movedOn = moment !== this.#moment;
    this.#moment = moment;
    const focus = this.#root.activeElement;
    this.#draw();
    // A control that goes away would hand the keyboard back to the page.
    if (focus && !focus.isConnected) this.#find(".table")?.focus({ preventScroll: true });
    const adrift = this.#root.activeElement?.matches(".table");
    if (movedOn && adrift && this.#playingByKeyboard) this.#find(FIRST_CONTROL)?.focus();
    if (movedOn) this.#find(".narrow .play")?.scrollTo(0, 0);
    if (movedOn || view?.frame || this.#playback.frame) this.#reveal();
    if (view) this.dispatchEvent(new CustomEvent("chase-view", { detail: view }));
  }

  #watched() {
    const { hidden, defaultView } = this.ownerDocument;
    return !hidden && !defaultView?.matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** A tap on a term explains it. Any other tap puts that away.
   * @param {Event} click */
  #explain(click) {
    const term = /** @type {Element} */ (click.target).closest("abbr");
    if (!term && !this.#ui.explaining) return;
    // A label would open its menu over the explanation.
    if (term?.closest("label")) click.preventDefault();
    this.#ui.explaining = term && { term: term.textContent ?? "", meaning: term.title };
    // Drawing now would put back a box that this very click is about to tick.
    setTimeout(() => this.#draw());
  }

  #showStyled = () => {
    this.#styled = true;
    this.#draw();
    this.#reveal();
  };

  #measure() {
    const { clientWidth: width = 0, clientHeight: height = 0 } = this.#find(".picture") ?? {};
    this.#sizes = { narrow: this.offsetWidth < NARROW, picture: { width, height } };
    this.#draw();
  }

  #draw() {
    const session = this.#session;
    // An adopted style sheet would be lost when the element moves to another document.
    const styles = h("link", { rel: "stylesheet", href: STYLES, onload: this.#showStyled });
    if (!session?.view || !this.#styled) {
      const status = session?.outage || "Setting the table…";
      render(this.#root, styles, h("p.loading", { role: "status" }, status));
      return;
    }
    const hostDice = this.hasAttribute("host-dice");
    const setting = {
      ...this.#sizes,
      hostDice,
      portraits: this.#portraits,
      playback: this.#playback,
    };
    const scene = new Scene(session, session.view, this.#ui, setting, () => this.#draw());
    const before = this.#find(".picture");
    render(this.#root, styles, layout(scene));
    const picture = this.#find(".picture");
    if (before && before !== picture) this.#sizeWatcher?.unobserve(before);
    if (picture) this.#sizeWatcher?.observe(picture);
    this.#countCovered();
  }

  /** Scrolls the board and the list alone, where `scrollIntoView` would move the page too. */
  #reveal() {
    const picture = this.#find(".picture");
    const spot = IN_THE_ACTION.map((selector) => this.#find(`.ladder ${selector}`)).find(Boolean);
    if (picture && spot) {
      const { top, height } = spot.getBoundingClientRect();
      picture.scrollTop +=
        top - picture.getBoundingClientRect().top - (picture.clientHeight - height) / 2 - 14;
    }
    const [list, entry] = [this.#find(".roster"), this.#find(".vehicle.acting")];
    const reading = this.#find(".vehicle[open]");
    if (list && entry && !reading) list.scrollTop = entry.offsetTop - list.clientHeight / 3;
  }

  /** The details of a card that was just picked may have risen over it. */
  #uncoverCard() {
    const [card, details] = [this.#find(".card:focus-within"), this.#find(".prompt .commit")];
    if (!card || !details) return;
    const covered = card.getBoundingClientRect().bottom - details.getBoundingClientRect().top;
    if (covered > 0) this.#find(".play")?.scrollBy(0, covered + 4);
  }

  /** Nothing else would show that a menu goes on beneath the details. */
  #countCovered() {
    const details = this.#find(".prompt .commit");
    if (!details) return;
    const { top } = details.getBoundingClientRect();
    const titles = [...this.#root.querySelectorAll(".card .title")];
    const covered = titles.filter((title) => title.getBoundingClientRect().bottom > top);
    details.dataset.covered = String(covered.length);
  }

  /** A digit picks that card. A key that the table uses is kept from the page around it, which
   * cannot see into the shadow root and would take it for a shortcut of its own.
   * @param {KeyboardEvent} event */
  #press(event) {
    this.#playingByKeyboard = true;
    const focus = this.#root.activeElement;
    if (focus?.matches(TEXT_FIELD)) {
      if (event.key !== "Escape") event.stopPropagation();
    } else if (CONTROL_KEY.test(event.key)) {
      if (focus && !focus.matches(".table")) event.stopPropagation();
    } else if (/^[1-9]$/.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey)) {
      const card = this.#find(`.turn:not([inert]) [aria-keyshortcuts="${event.key}"]`);
      if (card) event.stopPropagation();
      if (event.repeat) return;
      card?.focus();
      card?.click();
    }
  }

  /** @param {string} selector @returns {HTMLElement | null} */
  #find(selector) {
    return this.#root.querySelector(selector);
  }
}

if (!customElements.get("chase-table")) customElements.define("chase-table", ChaseTable);
