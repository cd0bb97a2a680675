// The page's words, and the cards and rules, in the language that is chosen.

import { recall, remember } from "./storage.js";

const root = document.documentElement;

/** @type {Reference} */
export let reference;
/** @type {Map<string, Card>} */
let cards;

export function preferredLanguage() {
  const ours = root.dataset.languages?.split(" ") ?? [];
  const wanted = [recall("lang"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return (
    ours[wanted.map((one) => ours.indexOf(String(one))).find((at) => at >= 0) ?? -1] ?? root.lang
  );
}

/** @type {(lang: string, chosen?: boolean) => Promise<void>} */
export async function speak(lang, chosen = false) {
  const response = await fetch(new URL(`reference-${lang}.json`, import.meta.url));
  reference = await response.json();
  cards = new Map(reference.cards.map((card) => [card.name, card]));
  root.lang = lang;
  document.title = say("title");
  if (chosen) remember("lang", lang);
}

/** @type {(key: string, values?: Record<string, string | number>) => string} */
export const say = (key, values = {}) =>
  (reference.words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} name */
export const cardNamed = (name) => cards.get(name);

/** @param {string} name */
export const cardLabel = (name) =>
  name === "unknown" ? say("unknown") : (cards.get(name)?.label ?? name);

/** @param {string[]} keywords */
export const keywordsText = (keywords) => keywords.map((one) => say(`keyword.${one}`)).join(", ");

/** @param {string} text */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/**
 * Those whose name begins so come first, then those with such a word, then any that hold it.
 * @param {string} query
 */
export function findCards(query) {
  const words = folded(query).split(" ");
  /** @param {Card} card */
  const rank = (card) => {
    const names = card.names.map((name) => ` ${folded(name)}`);
    const rest = folded(`${keywordsText(card.keywords)} ${card.text}`);
    return [
      ` ${folded(card.label)}`.startsWith(` ${words.join(" ")}`),
      names.some((name) => words.every((word) => name.includes(` ${word}`))),
      names.some((name) => name.replaceAll(" ", "").includes(words.join(""))),
      words.every((word) => ` ${rest}`.includes(` ${word}`)),
    ].indexOf(true);
  };
  const collator = new Intl.Collator(root.lang);
  return reference.cards
    .filter((card) => card.offered)
    .map((card) => ({ card, rank: words[0] ? rank(card) : 0 }))
    .filter((one) => one.rank >= 0)
    .sort((a, b) => a.rank - b.rank || collator.compare(a.card.label, b.card.label))
    .map((one) => one.card);
}
