// Sheets that correct the table: a seat, life, and what belongs to no seat.

import { pickCard } from "./cards.js";
import { button, choice, field, stepper, toggle } from "./controls.js";
import { playCard } from "./decision.js";
import { h, icon, typed } from "./dom.js";
import { closeSheets, openSheet } from "./navigation.js";
import { cardLabel, reference, say } from "./reference.js";
import { change, edit, show, state } from "./state.js";
import {
  areaOf,
  isBare,
  lifeOf,
  pileOf,
  seatName,
  seatsOf,
  teamName,
  teamsOf,
  unknownCards,
} from "./table.js";

/** @typedef {import("./navigation.js").Sheet} Sheet */

/** @type {Pile[]} */
const PILES = ["hand", "deck", "discard"];

/** @param {SeatId} seat */
export function addCreature(seat) {
  const title = say("add.creature.to", { seat: seatName(state.saved.table, seat) });
  pickCard(
    title,
    (card) => card.supported,
    ({ name }) =>
      edit((table) => {
        const area = areaOf(table, seat);
        area.creatures = [...(area.creatures ?? []), { card: name }];
      }),
  );
}

/** Corrections are made to the table as it began. @param {Sheet} sheet */
export function correct(sheet) {
  closeSheets();
  show("start");
  openSheet(sheet);
}

/** A seat as the moves have left it. @type {(table: Table, seat: SeatId) => Sheet} */
export const seatNowSheet = (table, seat) => () => {
  const piles = PILES.map((pile) => {
    const cards = pileOf(table, seat, pile);
    const named = cards.filter((card) => card !== "unknown").map(cardLabel);
    return h(
      "div",
      {},
      field(say(`pile.${pile}`), h("b", {}, cards.length)),
      named.length > 0 && h("p.quiet", {}, named.join(", ")),
    );
  });
  const mindbugs = field(say("mindbugs"), h("b", {}, table[seat]?.mindbugs ?? 0));
  return {
    title: seatName(table, seat),
    body: [
      h("div.fields.counts", {}, mindbugs, piles),
      button(say("correct"), () => correct(seatSheet(seat))),
    ],
  };
};

const caution = () => Boolean(state.saved.table.moves?.length) && h("p.quiet", {}, say("replayed"));
const problems = () =>
  !state.view && state.problem?.errors.map((text) => h("p.problem", { role: "alert" }, text));

/** @type {(seat: SeatId) => Sheet} */
export const seatSheet = (seat) => () => {
  const { table, me } = state.saved;
  const isOut = Boolean(table.out?.includes(seat));
  /** @param {Area} changes */
  const set = (changes) => edit((draft) => Object.assign(areaOf(draft, seat), changes));
  const name = h("input", {
    type: "text",
    maxlength: 40,
    autocomplete: "off",
    placeholder: say(`seat.${seat}`),
    value: table[seat]?.name,
    onchange: (event) => set({ name: typed(event).trim() || undefined, gender: undefined }),
  });
  const mindbugs = table[seat]?.mindbugs ?? state.view?.start.table[seat]?.mindbugs ?? 0;
  const body = [
    problems(),
    caution(),
    !isOut && !table.moves?.length && button(say("play"), () => playCard(seat), "offer"),
    h(
      "div.fields",
      {},
      h("label.field", {}, h("span", {}, say("name")), name),
      stepper(say("mindbugs"), mindbugs, (count) => set({ mindbugs: count })),
      PILES.filter((pile) => pile !== "hand" || !isOut).map((pile) =>
        pileEditor(say(`pile.${pile}`), pileOf(table, seat, pile), (cards) =>
          set({ [pile]: cards }),
        ),
      ),
      toggle(say("is.turn"), table.turn === seat, (on) =>
        edit((draft) => Object.assign(draft, { turn: on ? seat : undefined })),
      ),
      toggle(say("is.me"), me === seat, () => change({ table, me: seat }, "start")),
      table.mode !== "1v1" && toggle(say("is.out"), isOut, (on) => setOut(seat, on)),
    ),
    table.mode !== "1v1" && h("p.quiet", {}, say("undoable.out")),
  ];
  return { title: seatName(table, seat), body };
};

/** @type {(seat: SeatId, isOut: boolean) => void} */
const setOut = (seat, isOut) =>
  edit((table) => {
    table.out = [...(table.out ?? []).filter((one) => one !== seat), ...(isOut ? [seat] : [])];
    Object.assign(areaOf(table, seat), { creatures: undefined, hand: undefined });
    delete table.winner;
    if (table.turn === seat) delete table.turn;
  });

/** @type {Sheet} */
export const lifeSheet = () => {
  const { table, me } = state.saved;
  const steppers = teamsOf(table, me).map((team) =>
    stepper(teamName(table, team), lifeOf(table, team), (life) =>
      edit((draft) =>
        Object.assign(draft, { life: { ...draft.life, [team]: life }, winner: undefined }),
      ),
    ),
  );
  return { title: say("life"), body: [problems(), caution(), h("div.fields", {}, steppers)] };
};

/** @type {Sheet} */
export const gameSheet = () => {
  const { table } = state.saved;
  const { defaults } = reference;
  /** @param {Table} changes */
  const set = (changes) => edit((draft) => Object.assign(draft, changes));
  /** @type {["1" | "2", string][]} */
  const counts = [
    ["1", "1"],
    ["2", "2"],
  ];
  const starting = String(table.starting_mindbugs ?? defaults.starting_mindbugs);
  const fields = [
    modeField(),
    field(
      say("starting-mindbugs"),
      choice(say("starting-mindbugs"), counts, starting, (n) =>
        set({ starting_mindbugs: Number(n) }),
      ),
    ),
    pileEditor(say("pile.unused"), table.unused ?? unknownCards(defaults.unused), (unused) =>
      set({ unused }),
    ),
  ];
  return { title: say("game"), body: [problems(), caution(), h("div.fields", {}, fields)] };
};

export const modeField = () =>
  h(
    "div.counts",
    {},
    field(say("mode"), modeChoice()),
    !isBare(state.saved.table) && h("p.quiet", {}, say("undoable.mode")),
  );

function modeChoice() {
  /** @type {["2v2" | "1v1", string][]} */
  const modes = [
    ["2v2", say("mode.2v2")],
    ["1v1", say("mode.1v1")],
  ];
  const { table, me } = state.saved;
  const present = table.mode ?? "2v2";
  return choice(say("mode"), modes, present, (mode) => {
    if (mode === present) return;
    // I keep my cards, and so does the opponent who plays after me.
    const seats = seatsOf(table);
    const next = seats[(seats.indexOf(me) + 1) % seats.length] ?? me;
    const opponent = mode === "1v1" ? "south" : "east";
    const changed = { mode, readings: table.readings, north: table[me], [opponent]: table[next] };
    change({ table: changed, me: "north" }, "start");
  });
}

/**
 * A count, and the cards that have been named. Naming one takes the place of an unknown card.
 * @type {(label: string, cards: string[], set: (cards: string[]) => unknown) => HTMLElement}
 */
export function pileEditor(label, cards, set) {
  /** @type {(place: number, ...names: string[]) => unknown} */
  const replace = (place, ...names) =>
    set([...cards.slice(0, place), ...names, ...cards.slice(place + 1)]);
  /** @param {number} count */
  const resize = (count) => {
    if (count > cards.length) return set([...cards, "unknown"]);
    return replace(cards.includes("unknown") ? cards.lastIndexOf("unknown") : count);
  };
  const name = () =>
    pickCard(
      label,
      (card) => !card.later_stage,
      (card) =>
        replace(cards.includes("unknown") ? cards.indexOf("unknown") : cards.length, card.name),
    );
  const chips = cards.map((card, place) => {
    const attributes = {
      type: "button",
      "aria-label": say("remove.card", { card: cardLabel(card) }),
      onclick: () => replace(place),
    };
    return card !== "unknown" && h("button.chip", attributes, cardLabel(card), icon("close"));
  });
  return h(
    "div.pile",
    { role: "group", "aria-label": label },
    stepper(label, cards.length, resize),
    h("div.chips", {}, chips, button([icon("add"), say("name.card")], name, "chip.add")),
  );
}
