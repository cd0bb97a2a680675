// Cards: a face, all about one, and a list to pick from.

import { powerBadge } from "./board.js";
import { button, searchBox } from "./controls.js";
import { h, typed } from "./dom.js";
import { topicList } from "./lookup.js";
import { closeSheet, drawSheet, openSheet } from "./navigation.js";
import { findCards, keywordsText, reference, say } from "./reference.js";
import { ruleChip } from "./rules.js";

const MOST_OFFERED = 40;

/** @type {(card: Card, live?: Live) => HTMLElement} */
export function cardFace(card, live) {
  const power = live?.power ?? card.power;
  const keywords = keywordsText(live?.keywords ?? card.keywords);
  const printed = keywordsText(card.keywords);
  const isChanged = power !== card.power || keywords !== printed;
  return h(
    "div.face",
    {},
    powerBadge(power, card.power),
    h(
      "div",
      {},
      keywords && h("p.keywords", {}, keywords),
      card.text.split("\n").map((line) => line && h("p", {}, line)),
      card.notice && h("p.warning", {}, card.notice),
      !keywords && !card.text && h("p.quiet", {}, say("card.plain")),
      isChanged &&
        h(
          "p.quiet",
          {},
          say("printed", { traits: [card.power, printed].filter(Boolean).join(", ") }),
        ),
    ),
  );
}

/** @param {Cited[]} lines */
export const citedList = (lines) =>
  lines.length > 0 &&
  h(
    "ul.cited",
    {},
    lines.map(({ text, rule }, place) =>
      h("li", {}, h("p", {}, text), rule !== lines[place + 1]?.rule && ruleChip(rule)),
    ),
  );

/** @type {(card: Card) => import("./navigation.js").Sheet} */
export const cardSheet = (card) => () => {
  const topics = reference.faq.filter((topic) => topic.cards.includes(card.name));
  return {
    title: card.label,
    body: [
      cardFace(card),
      card.supported
        ? [h("h3", {}, say("card.reach")), citedList(card.reach)]
        : h("p.problem", {}, say("card.unsupported")),
      topics.length > 0 && [h("h3", {}, say("tab.faq")), topicList(topics)],
      h(
        "div.small-print",
        {},
        [...card.facts, card.supported && reference.draft].map((fact) => fact && h("p", {}, fact)),
      ),
    ],
  };
};

/** @type {(cards: Card[], choose: (card: Card) => unknown) => HTMLElement} */
export function cardList(cards, choose) {
  if (!cards.length) return h("p.quiet", { role: "status" }, say("nothing"));
  /** @param {Card} card */
  const row = (card) => [
    powerBadge(card.power),
    h(
      "span.about",
      {},
      h("b", {}, card.label),
      h("small", {}, [keywordsText(card.keywords), card.text].filter(Boolean).join(" · ")),
    ),
  ];
  return h(
    "ul.list",
    {},
    cards.map((card) =>
      h(
        "li",
        {},
        button(row(card), () => choose(card), card.supported ? "row" : "row.unruled"),
      ),
    ),
  );
}

/** @type {(title: string, fits: (card: Card) => boolean, take: (card: Card) => unknown) => void} */
export function pickCard(title, fits, take) {
  let query = "";
  // A card that the referee cannot rule on is found last, and says so.
  const found = () => {
    const cards = findCards(query);
    const unruled = cards.filter((card) => !fits(card) && !card.supported);
    return [...cards.filter(fits), ...unruled].slice(0, MOST_OFFERED);
  };
  /** @param {Card | undefined} card */
  const choose = (card) => {
    if (!card) return;
    if (!fits(card)) return openSheet(cardSheet(card));
    closeSheet();
    take(card);
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (query.trim()) choose(found()[0]);
  };
  const box = () =>
    searchBox(say("search.name"), query, (event) => {
      query = typed(event);
      drawSheet();
    });
  openSheet(() => ({
    title,
    body: [h("form.finder", { onsubmit }, box()), cardList(found(), choose)],
  }));
}
