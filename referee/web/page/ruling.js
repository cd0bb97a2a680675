// The answer and the verdict, then the steps and the small print.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { reference, say } from "./reference.js";
import { readings, ruleChip, ruleChips } from "./rules.js";
import { change, edit, refresh, state } from "./state.js";

/** @param {View} view */
export const verdict = ({ answer, ruling }) =>
  h(
    "section.verdict",
    { "aria-label": say("verdict"), "aria-busy": state.pending, "data-refused": !ruling.allowed },
    answer ? answerText(answer) : [h("p.headline", {}, ruling.verdict), ruleChips([ruling.rule])],
    ruling.caveats.map((text) => h("p.warning", {}, text)),
  );

/** @param {Answer} answer */
export const answerText = ({ warning, question, short, details, rules }) => [
  warning && h("p.warning", {}, warning),
  h("p.headline", {}, short),
  !warning && h("p.understood", {}, say("understood", { question })),
  details.map((text) => h("p", {}, text)),
  ruleChips(rules),
];

/** @param {View} view */
export function explanation(view) {
  const { ruling } = view;
  return h(
    "section.explanation",
    { "aria-label": say("steps"), "aria-busy": state.pending },
    ruling.questions.map(openQuestion),
    ruling.steps.length > 0 && [
      h("h2", {}, say("steps")),
      h("ol.steps", {}, ruling.steps.map(topStep)),
    ],
    ruling.has_more &&
      !ruling.endings.length &&
      button(say("everything"), () => refresh(undefined, true)),
    ruling.endings.length > 0 && [h("h2", {}, say("endings")), ruling.endings.map(ending)],
    view.moves.length > 0 && moves(view),
    h(
      "div.small-print",
      {},
      [ruling.assumptions, ...ruling.notices].map((text) => text && h("p", {}, text)),
    ),
  );
}

/** @param {Ruling["questions"][number]} asked */
function openQuestion({ id, results }) {
  const question = reference.questions.find((one) => one.id === id);
  return (
    question &&
    h(
      "div.open-question",
      {},
      h("h2", {}, say("open.titled", { title: question.title })),
      h("p", {}, question.text),
      readings(question, results),
    )
  );
}

/** @param {Step} step */
function topStep(step) {
  const folds = step.rows.length + step.steps.length > 0;
  const head = [h("span.text", {}, step.text)];
  const whole = folds
    ? h("details", {}, h("summary", {}, head), under(step))
    : h("div.leaf", {}, head, under(step));
  return h("li", { "data-key": step.text }, whole);
}

/** @type {(step: Step) => HTMLElement} */
function under({ rule, rows, steps }) {
  const cited = new Set([rule]);
  /** @param {Row} row */
  const line = (row) =>
    h(
      "li",
      { "data-tone": row.tone },
      h("span", {}, row.seat && h("small", {}, row.seat, " "), h("b", {}, row.subject), " "),
      h("span.result", {}, row.text),
      !cited.has(row.rule) && cited.add(row.rule) && ruleChip(row.rule),
    );
  /** @param {Step} step */
  const inner = (step) =>
    h("div.inner", { "data-conditional": step.conditional }, h("p", {}, step.text), under(step));
  return h(
    "div.under",
    {},
    ruleChip(rule),
    rows.length > 0 && h("ul.rows", {}, rows.map(line)),
    steps.map(inner),
  );
}

/** @param {Ruling["endings"][number]} one */
const ending = ({ title, choices, table }) =>
  h(
    "details.ending",
    {},
    h("summary", {}, h("span.text", {}, h("b", {}, title), " ", choices)),
    table.map((line) => h("p", {}, line)),
  );

/** @param {View} view */
function moves({ moves, now, ruling }) {
  const items = moves.map((text, place) =>
    h("li", { "data-refused": place + 1 === ruling.refused_move }, text),
  );
  const goOn = () => now && change({ table: now.table, me: state.saved.me }, "start");
  return [
    h("h2", {}, say("moves")),
    h("ol.moves", {}, items),
    h(
      "div.actions",
      {},
      button(say("take-back"), () => edit((table) => table.moves?.pop(), "now")),
      now?.settled && ruling.allowed && button(say("go-on"), goOn),
    ),
  ];
}
