/** A card for each option, with its odds as the details stand.
 * @import { Child } from "../dom.js"
 * @import { Scene } from "../scene.js"
 * @import { Odds, Option } from "../types.js"
 * @typedef {{ odds?: Odds, refusal?: string }} Quote What the game says of one answer. */

import { h } from "../dom.js";
import { capital, label } from "../format.js";

const KEYED_CARDS = 9;
const ROOM_FOR_SUMMARIES = 5;

/** @param {Scene} scene @param {Option[]} options */
export function cards(scene, options) {
  const { chosen, draft, session, ahead } = scene;
  const chosenFirst = options.toSorted((a, b) => Number(b === chosen) - Number(a === chosen));
  // Only the odds of the one answer have a crowd's figures, and the places to steer a move to.
  const hasMore = (/** @type {Option} */ option) =>
    option === chosen && (draft.forecast?.brief || listedOdds(scene, option)?.preview);
  const unknown = chosenFirst.filter(
    (option) => rowsOf(scene, option).length && (!listedOdds(scene, option) || hasMore(option)),
  );
  const inquiries = unknown.map((option) => ({ who: ahead, text: draft.spell(option) }));
  session.odds.want(ahead && !session.odds.get({ who: ahead }) ? [{ who: ahead }] : inquiries);
  const terse =
    chosen && (scene.setting.narrow || (options.length > ROOM_FOR_SUMMARIES && draft.forecast));
  return h(
    "div.cards",
    { class: terse && "terse", role: chosen ? "radiogroup" : "group", "aria-label": "Options" },
    options.map((option, index) => (chosen ? cardToChoose : cardToPlay)(scene, option, index)),
  );
}

/** What the chosen option does, and what would come of it. @param {Scene} scene @param {Option} option */
export function outlook(scene, option) {
  const { odds, refusal } = quote(scene, option);
  const { glossary } = scene.session;
  return h(
    "p.outlook",
    {},
    h("span.gist", {}, glossary.prose(sentence(option.summary))),
    odds?.notes.map((note) => h("span", {}, glossary.prose(sentence(note)))),
    warnings(option, { odds, refusal }),
  );
}

/** @param {Scene} scene @param {Option} option @returns {Quote} */
export function quote(scene, option) {
  const asked = scene.session.odds.get({ who: scene.ahead, text: scene.draft.spell(option) });
  return { odds: asked?.forecast?.odds[0] ?? listedOdds(scene, option), refusal: asked?.refusal };
}

/** @param {Scene} scene @param {Option} option */
const rowsOf = ({ draft }, option) =>
  draft.forecast?.odds.filter((odds) => odds.option === option.name) ?? [];

/** The row that came with the prompt, if one is for just the details on screen.
 * @param {Scene} scene @param {Option} option */
const listedOdds = ({ forecast, draft }, option) =>
  forecast?.odds.find((odds) => odds.option === option.name && draft.shows(option, odds.given));

/** @param {Scene} scene @param {Option} option @param {number} index */
function cardToChoose(scene, option, index) {
  const radio = h("input.unseen", {
    type: "radio",
    name: "option",
    checked: option === scene.chosen,
    "aria-keyshortcuts": shortcut(index),
    onchange: scene.changing(() => {
      scene.draft.chosen = option.name;
    }),
  });
  return h(
    "label.card",
    { key: option.name, title: option.summary },
    radio,
    face(scene, option, index),
  );
}

/** With no details to set, one click answers.
 * @param {Scene} scene @param {Option} option @param {number} index */
function cardToPlay(scene, option, index) {
  const onclick = () => scene.answer(scene.draft.answer(option));
  const props = { key: option.name, type: "button", "aria-keyshortcuts": shortcut(index), onclick };
  return h("button.card", props, face(scene, option, index));
}

/** @param {number} index */
const shortcut = (index) => (index < KEYED_CARDS ? index + 1 : null);

/** @param {Scene} scene @param {Option} option @param {number} index */
function face(scene, option, index) {
  const { odds, refusal } = quote(scene, option);
  // Until its odds arrive, a card keeps its shape but shows no figure.
  const names = Object.keys((odds ?? rowsOf(scene, option)[0])?.shown ?? {});
  // The first tap on a card picks or plays it, wherever it falls.
  const worded = (/** @type {string} */ name) =>
    option === scene.chosen ? scene.session.glossary.label(name) : name;
  return [
    h("span.title", {}, label(option.name), h("kbd", { "aria-hidden": true }, shortcut(index))),
    h("span.summary", {}, option.summary),
    odds?.notes.slice(0, 1).map((note) => h("span.remark", {}, capital(note))),
    warnings(option, { odds, refusal }),
    h(
      "span.chances",
      {},
      names.map((name) => chance(name, worded(name), odds, refusal)),
    ),
  ];
}

/** @param {string} name @param {Child} words @param {Odds} [odds] @param {string} [refusal] */
function chance(name, words, odds, refusal) {
  return h(
    "span.chance",
    { key: name, vars: { share: odds?.chances[name] ?? 0 } },
    h("span", {}, words),
    h("b", {}, odds?.shown[name]?.replace("about ", "≈") ?? (refusal ? "–" : "…")),
  );
}

/** @param {Option} option @param {Quote} quote */
function warnings(option, { odds, refusal }) {
  const all = new Set([refusal, option.warning, ...(odds?.warnings ?? [])]);
  return [...all].map((text) => text && h("span.warning", {}, sentence(text)));
}

/** @param {string} text */
const sentence = (text) => text && `${capital(text).replace(/\.$/, "")}. `;
