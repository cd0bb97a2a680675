// A rule by its title and authority, in full when tapped, and the switch of an open question.

import { h } from "./dom.js";
import { openSheet } from "./navigation.js";
import { reference, say } from "./reference.js";
import { edit, state } from "./state.js";

/** @param {string | null} id of a rule, or of an open question */
export function ruleChip(id) {
  const entry = entryOf(id);
  if (!entry) return null;
  const attributes = {
    type: "button",
    "data-rule": id,
    onclick: () => openSheet(ruleSheet(entry)),
  };
  return h("button.rule", attributes, h("span", {}, entry.title), " ", authority(entry));
}

/** @param {(string | null)[]} ids */
export const ruleChips = (ids) => ids.some(Boolean) && h("div.rules", {}, ids.map(ruleChip));

/** @param {string | null} id */
const entryOf = (id) => [...reference.rules, ...reference.questions].find((one) => one.id === id);

/** @param {Rule | OpenQuestion} entry */
export function authority(entry) {
  if ("readings" in entry) return h("small.authority", { "data-authority": "open" }, say("open"));
  const name = entry.inference
    ? say("partly", { authority: entry.authority_name })
    : entry.authority_name;
  return h("small.authority", { "data-authority": entry.authority }, name);
}

/** @type {(entry: Rule | OpenQuestion) => import("./navigation.js").Sheet} */
export const ruleSheet = (entry) => () => {
  const rest =
    "readings" in entry
      ? [readings(entry, {}), h("div.small-print", {}, h("p", {}, say("open.note")))]
      : [
          entry.inference && [h("h3", {}, say("inference")), h("p", {}, entry.inference)],
          h(
            "div.small-print",
            {},
            h("p", {}, say("source", { source: entry.source })),
            entry.authority === "draft" && h("p", {}, reference.draft),
            h("p", {}, h("code", {}, entry.id)),
          ),
        ];
  return { title: entry.title, body: [h("p", {}, authority(entry)), h("p", {}, entry.text), rest] };
};

/** @type {(question: OpenQuestion, results: Record<string, string>) => HTMLElement} */
export function readings(question, results) {
  const applied = state.saved.table.readings?.[question.id] ?? Object.keys(question.readings)[0];
  const options = Object.entries(question.readings).map(([name, text]) => {
    const onclick = () =>
      edit(
        (table) => Object.assign(table, { readings: { ...table.readings, [question.id]: name } }),
        state.moment,
      );
    return h(
      "button.reading",
      { type: "button", "aria-pressed": name === applied, onclick },
      h("span", {}, text),
      results[name] && h("small", {}, results[name]),
    );
  });
  return h("div.readings", { role: "group", "aria-label": question.title }, options);
}
