// The decision that is due. What is not allowed is dimmed, and a tap on it asks the engine why.

import { pickCard } from "./cards.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { correct, gameSheet, seatSheet } from "./editors.js";
import { call } from "./engine.js";
import { closeSheets, openSheet } from "./navigation.js";
import { say } from "./reference.js";
import { ruleChip } from "./rules.js";
import { adopt, attempt, isNow, redraw, state, viewFrom } from "./state.js";
import { seatName } from "./table.js";

export function decision() {
  const due = state.view?.decision;
  if (!due) return null;
  const { seat } = due;
  const nameCards = () => correct(seat ? seatSheet(seat) : gameSheet);
  const heading = h("h2", { id: "due", tabindex: -1 }, due.text);
  /** @param {Offer[]} offers */
  const buttons = (offers) => offers.map((offer) => offerButton(offer));
  return h(
    "section.decision",
    { "aria-labelledby": "due", "aria-busy": state.pending },
    due.mindbugs.length > 0 &&
      h(
        "details.late",
        {},
        h("summary", {}, say("mindbugged")),
        h("div.offers", {}, buttons(due.mindbugs)),
      ),
    h(
      "div.due.offers",
      {},
      !isNow() && state.view?.now && h("h3", {}, say("moment.now")),
      heading,
      due.effect && h("p.quiet", {}, due.effect),
      due.size > 1 ? several(due) : buttons(due.options),
      due.plays && seat && button(say("play"), () => playCard(seat), "offer"),
      due.kind === "needs" && button(say("name.cards"), nameCards, "offer"),
    ),
    buttons(due.others),
  );
}

/** @param {number} place */
export function tick(place) {
  const { picks, view } = state;
  const added = [...picks, place].slice(-(view?.decision.size ?? 1));
  state.picks = picks.includes(place) ? picks.filter((one) => one !== place) : added;
  redraw();
}

/** @param {Decision} due */
function several(due) {
  const { picks } = state;
  const boxes = due.options.map((offer, place) => {
    if (offer.passes) return null;
    const isOn = picks.includes(place);
    const onclick = () => tick(place);
    return h(
      "button.offer.tick",
      { type: "button", role: "checkbox", "aria-checked": isOn, onclick },
      offer.label,
    );
  });
  const label = say("confirm", { n: picks.length, size: due.size });
  const onclick = () => picks.length && tryMove({ table: state.saved.table, picks }, label);
  return [
    boxes,
    h("button.primary", { type: "button", "aria-disabled": !picks.length, onclick }, label),
    due.options.filter((offer) => offer.passes).map((offer) => offerButton(offer)),
  ];
}

/** `afresh` makes it the first move, in place of any others. @type {(offer: Offer, afresh?: boolean) => HTMLElement} */
export function offerButton({ move, label, legal, passes }, afresh = false) {
  const onclick = () => {
    if (state.pending) return; // it was offered at an earlier table
    const request = { table: { ...state.saved.table, ...(afresh && { moves: [] }) }, move };
    if (legal) make(request);
    else tryMove(request, label, true);
  };
  return h(
    `button.offer${passes ? ".passes" : ""}${legal ? "" : ".dimmed"}`,
    { type: "button", onclick },
    h("span", {}, label),
    !legal && h("small", {}, " ", say("why-not")),
  );
}

/** @param {SeatId} seat */
export function playCard(seat) {
  const title = say("play.by", { seat: seatName(state.saved.table, seat) });
  pickCard(
    title,
    (card) => card.supported && !card.later_stage,
    (card) => tryMove({ table: state.saved.table, move: `${seat} plays ${card.name}` }, card.label),
  );
}

/**
 * Makes the move if it is allowed, unless it is only asked about.
 * @type {(request: Record<string, unknown>, title: string, onlyAsks?: boolean) => Promise<unknown>}
 */
async function tryMove(request, title, onlyAsks = false) {
  const why = await attempt(() => call({ call: "why", ...request }));
  if (!why) return why === null && closeSheets();
  if (why.allowed && !onlyAsks) return make(request);
  redraw();
  const body = () => [
    h("p.why", { "data-allowed": why.allowed }, why.text),
    ruleChip(why.rule),
    why.allowed && button(say("anyway"), () => make(request), "primary"),
  ];
  return openSheet(() => ({ title, body: body() }));
}

/** @param {Record<string, unknown>} request */
async function make(request) {
  closeSheets();
  const view = await viewFrom({ call: "move", ...request });
  if (view) adopt(view, "now");
  document.getElementById("due")?.focus({ preventScroll: true });
  // To the next choice or, once the action is over, to the verdict.
  if (view?.decision.kind !== "choice") scrollTo(0, 0);
  else document.querySelector(".due")?.scrollIntoView({ block: "nearest" });
}
