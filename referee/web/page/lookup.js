// The tabs that look things up, and the examples.

import { cardList, cardSheet } from "./cards.js";
import { button, searchBox } from "./controls.js";
import { h, typed } from "./dom.js";
import { call } from "./engine.js";
import { drawSheet, goTo, openSheet } from "./navigation.js";
import { findCards, folded, reference, say } from "./reference.js";
import { authority, ruleChips, ruleSheet } from "./rules.js";
import { change, redraw } from "./state.js";
import { recall, remember } from "./storage.js";

/** The engine's ranking, by tab and query. @type {Map<string, string[] | null>} */
const rankings = new Map();
/** @type {Record<string, string>} */
const queries = Object(recall("searches"));
let pause = 0;

/** @param {string} tab */
export function lookup(tab) {
  const query = queries[tab] ?? "";
  const box = searchBox(say(`search.${tab}`), query, (event) => {
    queries[tab] = typed(event);
    remember("searches", queries);
    redraw();
  });
  const found = tab === "cards" ? cards(query) : tab === "rules" ? rules(query) : faq(query);
  return h(
    "main.lookup",
    { "data-key": tab },
    h("h2.unseen", {}, say(`tab.${tab}`)),
    h("div.finder", { role: "search" }, box),
    found,
  );
}

/** @param {string} query */
const cards = (query) => cardList(findCards(query), (card) => openSheet(cardSheet(card)));

/** @param {string} query */
function rules(query) {
  const entries = ranked("rules", query, [...reference.rules, ...reference.questions]);
  return list(entries, (entry) =>
    button(
      h("span.about", {}, h("b", {}, entry.title), " ", authority(entry)),
      () => openSheet(ruleSheet(entry)),
      "row",
    ),
  );
}

/** @param {string} query */
function faq(query) {
  if (query.trim()) return topicList(ranked("faq", query, reference.faq));
  const sections = [...new Set(reference.faq.map((topic) => topic.section))];
  return sections.map((section) =>
    h(
      "details.section",
      {},
      h("summary", {}, h("span.text", {}, section)),
      topicList(reference.faq.filter((topic) => topic.section === section)),
    ),
  );
}

/** @param {Topic[]} topics */
export const topicList = (topics) =>
  list(topics, (topic) => button(topic.title, () => openTopic(topic), "row"));

/** @param {Topic} topic */
async function openTopic({ id, title }) {
  /** @type {() => Child} */
  let body = () => h("p.quiet", {}, say("answering"));
  openSheet(() => ({ title, body: h("div.entry", { "aria-live": "polite" }, body()) }));
  body = await call({ call: "faq", id }).then(
    (entry) => () => faqEntry(entry),
    (error) => () => h("p.problem", {}, error.message),
  );
  drawSheet();
}

/** @param {FaqEntry} entry */
const faqEntry = ({ answer, details, rules, example, table, me }) => [
  h("p.headline", {}, answer),
  details.map((text) => h("p", {}, text)),
  ruleChips(rules),
  table && [
    h("h3", {}, say("example")),
    example.map((text) => h("p", {}, text)),
    button(say("example.open"), () => layOut(table, me), "primary"),
  ],
];

export const examples = () =>
  list(reference.examples, ({ text, table }) => button(text, () => layOut(table, "north"), "row"));

/** @type {(table: Table, me: SeatId) => void} */
function layOut(table, me) {
  goTo("table");
  scrollTo(0, 0);
  change({ table, me }, "start");
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Child} row
 */
function list(items, row) {
  if (!items.length) return h("p.quiet", { role: "status" }, say("nothing"));
  return h(
    "ul.list",
    {},
    items.map((item) => h("li", {}, row(item))),
  );
}

/**
 * The engine knows stems and synonyms. Until it has answered, the words are looked for as typed.
 * @template {{id: string, title: string, text?: string}} T
 * @param {string} among
 * @param {string} query
 * @param {T[]} items
 */
function ranked(among, query, items) {
  if (!query.trim()) return items;
  const key = `${document.documentElement.lang} ${among} ${query}`;
  if (!rankings.has(key)) {
    clearTimeout(pause);
    pause = setTimeout(async () => {
      rankings.set(key, null);
      const found = await call({ call: "search", among, query }).catch(() => null);
      rankings.set(key, found?.ids ?? null);
      redraw();
    }, 200);
  }
  const words = folded(query).split(" ");
  /** @param {T} item */
  const fits = (item) =>
    words.every((word) => folded(`${item.title} ${item.text ?? ""}`).includes(word));
  const ids = rankings.get(key);
  return ids?.length
    ? ids.flatMap((id) => items.find((item) => item.id === id) ?? [])
    : items.filter(fits);
}
