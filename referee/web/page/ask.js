// A question, typed or dictated.

import { button, iconButton, toggle } from "./controls.js";
import { byId, h, icon, typed } from "./dom.js";
import { Refusal } from "./engine.js";
import { openSheet } from "./navigation.js";
import { say } from "./reference.js";
import { answerText } from "./ruling.js";
import { adopt, complain, isNow, redraw, state, viewFrom } from "./state.js";
import { recall, remember } from "./storage.js";
import { emptied, isBare } from "./table.js";

/**
 * @typedef {object} Recogniser
 * @property {string} lang
 * @property {() => void} start
 * @property {() => void} stop
 * @property {(event: {results: SpeechRecognitionResultList}) => void} onresult
 * @property {() => void} onerror
 * @property {() => void} onend
 */

/** @type {(new () => Recogniser) | undefined} */
const Speech =
  Reflect.get(window, "SpeechRecognition") ?? Reflect.get(window, "webkitSpeechRecognition");

/** What was typed and not yet asked. */
let draft = String(recall("question") ?? "");
/** A question stays in the box only while its table does, or it would seem to be answered there. */
let sent = { saved: state.saved, text: "" };
/** @type {Recogniser | null} */
let listening = null;
/** The player's choice, for the table at which it was made. */
let choice = { saved: state.saved, atTable: false };

/** A table that a question made up is no part of the next question, unless the player says so. */
function isAtTable() {
  const { saved } = state;
  if (isBare(saved.table)) return false;
  if (choice.saved === saved) return choice.atTable;
  return !saved.asked || !isBare(saved.asked.table);
}

const boxText = () => draft || (sent.saved === state.saved && sent.text) || state.saved.asked?.text;

/** @param {string} text */
function write(text) {
  draft = text;
  remember("question", text);
}

/** @param {string} text */
async function ask(text) {
  if (!text.trim()) return;
  write("");
  sent = { saved: state.saved, text };
  byId("question").blur();
  const table = knownTable();
  const view = await viewFrom({ call: "ask", text, table, me: state.saved.me });
  const answer = view?.answer;
  if (view !== undefined) scrollTo(0, 0);
  if (!view) return;
  if (!answer || answer.with_steps) return adopt(view, "start", { text, table });
  redraw(); // a card's text, or a rule's, leaves the table alone
  openSheet(() => ({ title: say("answer"), body: answerText(answer) }));
}

/** @returns {Table} */
function knownTable() {
  const { table, asked } = state.saved;
  if (!isAtTable() && (asked || !isBare(table))) return emptied(table);
  if (isNow() && state.view?.now?.settled) return state.view.now.table;
  return { ...(asked && choice.saved !== state.saved ? asked.table : table), moves: [] };
}

function dictate() {
  if (listening || !Speech) return listening?.stop();
  listening = Object.assign(new Speech(), { lang: document.documentElement.lang });
  listening.onresult = ({ results }) => ask(results[0]?.[0]?.transcript ?? "");
  listening.onerror = () => complain(new Refusal([say("ask.unheard")]));
  listening.onend = () => {
    listening = null;
    redraw();
  };
  listening.start();
  redraw();
}

export function askForm() {
  const input = h("input", {
    id: "question",
    type: "text",
    "aria-label": say("ask.label"),
    placeholder: say(listening ? "ask.listening" : "ask.label"),
    enterkeyhint: "go",
    autocomplete: "off",
    value: listening ? "" : boxText(),
    oninput: (event) => write(typed(event)),
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    ask(/** @type {HTMLInputElement} */ (byId("question")).value);
  };
  /** @param {boolean} atTable */
  const choose = (atTable) => {
    choice = { saved: state.saved, atTable };
    redraw();
  };
  return h(
    "form.ask",
    { onsubmit, "data-listening": Boolean(listening) },
    h(
      "div.box",
      {},
      input,
      Speech && iconButton("speak", say(listening ? "ask.stop" : "ask.dictate"), dictate),
      h("button.icon.go", { type: "submit", "aria-label": say("ask") }, icon("ask")),
    ),
    !isBare(state.saved.table) && toggle(say("ask.at-table"), isAtTable(), choose),
  );
}

/** @param {string[]} questions */
export const suggestions = (questions) =>
  h(
    "div.chips",
    {},
    questions.map((text) => button(text, () => ask(text), "chip")),
  );
