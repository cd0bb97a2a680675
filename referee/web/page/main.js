// Starts the page, and draws it from the state whenever that changes.

import { askForm, suggestions } from "./ask.js";
import { board } from "./board.js";
import { button, iconButton } from "./controls.js";
import { decision } from "./decision.js";
import { byId, draw, h, icon } from "./dom.js";
import { call, inWorker, startWorker } from "./engine.js";
import { examples, lookup } from "./lookup.js";
import { menuSheet, setTheme, share } from "./menu.js";
import { currentTab, drawSheet, goTo, openSheet } from "./navigation.js";
import { preferredLanguage, reference, say, speak } from "./reference.js";
import { explanation, verdict } from "./ruling.js";
import { complain, redo, redraw, refresh, restore, state, undo } from "./state.js";
import { recall } from "./storage.js";
import { isBare } from "./table.js";

const TABS = /** @type {const} */ (["table", "cards", "rules", "faq"]);

function header() {
  const languages = Object.entries(reference.languages).map(([lang, name]) => {
    const onclick = () => speak(lang, true).then(() => refresh());
    const attributes = {
      type: "button",
      lang,
      "aria-label": `${name}, ${lang}`,
      title: name,
      onclick,
    };
    return lang !== document.documentElement.lang && h("button.icon.language", attributes, lang);
  });
  return h(
    "header",
    {},
    h("img", { src: new URL("icon.svg", import.meta.url).href, alt: "" }),
    h("h1", {}, say("title")),
    languages,
    iconButton("share", say("share"), share),
    iconButton("menu", say("menu"), () => openSheet(menuSheet)),
  );
}

function tabs() {
  /** @type {(steps: string[], go: () => void) => (() => void) | false} */
  const travel = (steps, go) =>
    steps.length > 0 &&
    (() => {
      goTo("table");
      go();
    });
  return h(
    "nav",
    {},
    TABS.map((tab) =>
      h(
        "button.tab",
        { type: "button", "aria-current": tab === currentTab(), onclick: () => goTo(tab) },
        icon(tab),
        say(`tab.${tab}`),
      ),
    ),
    h(
      "div.history",
      {},
      iconButton("undo", say("undo"), travel(state.past, undo)),
      iconButton("redo", say("redo"), travel(state.future, redo)),
    ),
  );
}

const loading = () =>
  h("label.loading", {}, h("progress", { value: state.loaded }), h("span", {}, say("loading")));

/** @param {NonNullable<typeof state.problem>} problem */
const complaint = ({ errors, suggestions: questions }) =>
  h(
    "div.complaint",
    { role: "alert" },
    h(
      "div",
      {},
      errors.map((text) => h("p", {}, text)),
      questions.length > 0 && suggestions(questions),
    ),
    iconButton("close", say("close"), () => complain(null)),
  );

const welcome = () =>
  h(
    "section.explanation",
    { "data-key": "welcome" },
    h("h2", {}, say("try")),
    suggestions([1, 2, 3].map((n) => say(`try.${n}`))),
    h("h2", {}, say("examples")),
    examples(),
  );

function tableTab() {
  const { saved, view, problem } = state;
  const isNew = isBare(saved.table) && !saved.asked && !saved.table.out?.length;
  const isRuled = saved.asked || saved.table.moves?.length;
  const retry =
    !view && !state.pending && (problem?.isFault ?? true) && button(say("retry"), () => refresh());
  return h(
    "main.play",
    {},
    h(
      "div.lead",
      {},
      askForm(),
      problem && complaint(problem),
      retry,
      view &&
        isRuled &&
        !(problem && saved.asked) &&
        (view.answer || view.moves.length > 0) &&
        verdict(view),
    ),
    h(
      "div.game",
      {},
      board(),
      !isRuled && h("p.hint", {}, say(isNew ? "hint.new" : "hint.act")),
      !isRuled && !isNew && view && verdict(view),
      decision(),
    ),
    isNew ? welcome() : view && explanation(view),
  );
}

function drawPage() {
  const tab = currentTab();
  const main = tab === "table" ? tableTab() : lookup(tab);
  main.toggleAttribute("data-pending", state.pending);
  main.append(...(state.loaded < 1 ? [loading()] : []));
  draw(byId("app"), [header(), main, tabs()]);
  drawSheet();
  const said = state.view?.answer?.short ?? (state.view?.now && state.view.ruling.verdict);
  draw(byId("announcer"), said);
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const isOurs = (event.ctrlKey || event.metaKey) && event.code === "KeyZ";
  if (!isOurs || event.target instanceof HTMLInputElement || byId("sheet").hasAttribute("open"))
    return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
}

/** After the engine, so that nothing is fetched twice. A new version loses nothing by a reload. */
function keepOffline() {
  const workers = navigator.serviceWorker; // absent without HTTPS
  if (!workers) return () => {};
  let isKept = Boolean(workers.controller);
  workers.oncontrollerchange = () => {
    if (isKept) location.reload();
    isKept = true;
  };
  return () => workers.register("sw.js").catch(() => {});
}

setTheme(String(recall("theme") ?? "auto"));
await speak(preferredLanguage());
addEventListener("redraw", drawPage);
addEventListener("keydown", shortcut);
if (inWorker) {
  state.loaded = 0;
  startWorker((share) => {
    state.loaded = share;
    redraw();
  })
    .then(() => call({ call: "ask", text: say("try.1") }).catch(() => {})) // loads the words
    .then(keepOffline());
}
restore();
