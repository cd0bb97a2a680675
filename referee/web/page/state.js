// The one table that the page is about, its undo history, and the engine's view of it.

import { call, Refusal } from "./engine.js";
import { fromLink, toLink } from "./link.js";
import { say } from "./reference.js";
import { recall, remember } from "./storage.js";

const MOST_UNDONE = 100;

export const state = {
  /** @type {Saved} */
  saved: { table: {}, me: "north" },
  /** As links. @type {string[]} */
  past: [],
  /** @type {string[]} */
  future: [],
  /** While `pending`, that of an earlier table. @type {View | null} */
  view: null,
  pending: false,
  /** @type {Refusal | null} */
  problem: null,
  /** @type {"start" | "now"} */
  moment: "start",
  /** The options ticked so far, where several are picked. @type {number[]} */
  picks: [],
  /** How much of the engine has loaded. */
  loaded: 1,
};

let latest = 0;

export const redraw = () => dispatchEvent(new Event("redraw"));

/** Picks up from the last visit, and then from the address. */
export function restore() {
  const kept = /** @type {{past?: string[], future?: string[], now?: string, moment?: string}} */ (
    recall("history") ?? {}
  );
  const saved = fromLink(kept.now ?? "");
  if (typeof saved !== "string") {
    Object.assign(state, { saved, past: kept.past, future: kept.future, moment: kept.moment });
  }
  // An entry of our own may be an old one that Back led to.
  const isKnown = history.state && typeof saved !== "string";
  follow(isKnown ? "" : location.hash.slice(1));
}

/** @param {string} link */
export function follow(link) {
  const saved = link ? fromLink(link) : state.saved;
  if (typeof saved === "string") {
    refresh();
    complain(new Refusal([say(`link.${saved}`)]));
  } else if (toLink(saved) === toLink(state.saved)) refresh();
  else change(saved, "start");
}

/** @param {Refusal | null} problem */
export function complain(problem) {
  state.problem = problem;
  redraw();
}

/** Writes the table into the address and the storage. */
export function keep() {
  const { past, future, moment } = state;
  const now = toLink(state.saved);
  remember("history", { past, future, moment, now });
  const isNew = !Object.keys(state.saved.table).length;
  try {
    history.replaceState(history.state ?? {}, "", isNew ? location.pathname : `#${now}`);
  } catch {} // Safari limits how often; the storage has it all the same
}

/** @type {(saved: Saved, moment: "start" | "now", view?: View) => void} */
export function change(saved, moment, view) {
  if (toLink(saved) !== toLink(state.saved)) {
    state.past = [...state.past, toLink(state.saved)].slice(-MOST_UNDONE);
    state.future = [];
  }
  Object.assign(state, { saved, moment });
  refresh(view);
}

/**
 * Changes the table as it was before the first move.
 * @type {(alter: (table: Table) => unknown, moment?: "start" | "now") => void}
 */
export function edit(alter, moment = "start") {
  const table = structuredClone(state.saved.table);
  alter(table);
  change({ table, me: table.mode === state.saved.table.mode ? state.saved.me : "north" }, moment);
}

export const undo = () => travel(state.past, state.future);
export const redo = () => travel(state.future, state.past);

/** @type {(from: string[], to: string[]) => void} */
function travel(from, to) {
  const saved = fromLink(from.pop() ?? "");
  if (typeof saved === "string") return;
  to.push(toLink(state.saved));
  const moved = saved.table.moves?.length !== state.saved.table.moves?.length;
  state.moment = moved && !saved.asked ? "now" : "start";
  state.saved = saved;
  refresh();
}

/** @type {(view?: View, everything?: boolean) => Promise<void>} */
export async function refresh(view, everything = false) {
  Object.assign(state, { problem: null, picks: [] });
  keep();
  const found = view ?? (await attempt(() => viewOf(state.saved, everything)));
  if (found === undefined) return;
  latest++;
  Object.assign(state, { view: found, pending: false });
  redraw();
}

/**
 * A link's question is asked again. If it is now understood otherwise, the link's table holds.
 * @type {(saved: Saved, everything: boolean) => Promise<View>}
 */
async function viewOf({ table, asked, me }, everything) {
  const view = asked && (await call({ call: "ask", ...asked, me, everything }).catch(() => null));
  if (view && JSON.stringify(view.table) === JSON.stringify(table)) return view;
  return call({ call: "rule", table, everything });
}

/**
 * Null if it is refused, and undefined if something else has been asked for since.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T | null | undefined>}
 */
export async function attempt(work) {
  const mine = ++latest;
  state.pending = true;
  redraw();
  const result = await work().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    if (mine === latest) state.problem = error;
    return null;
  });
  if (mine !== latest) return undefined;
  state.pending = false;
  if (result === null) redraw();
  return result;
}

/**
 * The view that a call gives. A refusal leaves the present table as it is.
 * @param {{call: "move" | "ask" | "open"} & Record<string, unknown>} request
 */
export async function viewFrom(request) {
  state.problem = null;
  const view = await attempt(() => call(request));
  if (view !== undefined && !state.view) {
    state.view = await viewOf(state.saved, false).catch(() => null); // this call overtook that one
    redraw();
  }
  return view;
}

/** @type {(view: View, moment: "start" | "now", asked?: Saved["asked"]) => void} */
export function adopt(view, moment, asked) {
  const me = view.table[state.saved.me] ? state.saved.me : "north";
  change({ table: view.table, me, asked }, moment, view);
}

/** The board that is drawn, once the engine has given it. */
export const shownBoard = () => (isNow() ? state.view?.now : state.view?.start);

export const isNow = () =>
  state.moment === "now" && Boolean(state.view?.now && state.saved.table.moves?.length);

/** @param {"start" | "now"} moment */
export function show(moment) {
  state.moment = moment;
  keep();
  redraw();
}
