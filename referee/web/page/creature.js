// A creature that was tapped: what it may do, why it is as it is, and its corrections.

import { cardFace, cardSheet, citedList } from "./cards.js";
import { button, choice, field, stepper, toggle } from "./controls.js";
import { offerButton } from "./decision.js";
import { h } from "./dom.js";
import { pileEditor } from "./editors.js";
import { call } from "./engine.js";
import { closeSheets, drawSheet, openSheet } from "./navigation.js";
import { cardLabel, cardNamed, say } from "./reference.js";
import { edit, isNow, show, shownBoard, state } from "./state.js";
import { seatName } from "./table.js";

/** @type {(seat: SeatId, index: number) => import("./navigation.js").Sheet} */
export const creatureSheet = (seat, index) => () => {
  const known = shownBoard();
  const table = (isNow() && known?.table) || state.saved.table;
  const one = table[seat]?.creatures?.[index];
  if (!one) return { title: "", body: [] };
  const card = cardNamed(one.card);
  const isSame = known?.table[seat]?.creatures?.[index]?.card === one.card;
  const live = isSame ? known?.creatures[seat]?.[index] : undefined;
  const offers = live?.offers ?? [];
  const replaces = !isNow() && Boolean(table.moves?.length);
  const correctStart = () => {
    closeSheets();
    show("start");
  };
  const body = [
    card && cardFace(card, live),
    !live && state.pending && h("p.quiet", {}, say("waiting")),
    offers.length > 0 &&
      h(
        "div.offers",
        {},
        replaces && h("h3", {}, say("instead")),
        offers.map((offer) => (offer.legal ? offerButton(offer, !isNow()) : barred(offer))),
      ),
    live?.because.length ? [h("h3", {}, say("about-it")), citedList(live.because)] : null,
    !isNow() && corrections(one, seat, index),
    h(
      "div.actions",
      {},
      card && button(say("card.more"), () => openSheet(cardSheet(card))),
      isNow()
        ? button(say("correct"), correctStart)
        : button(say("remove"), () => remove(seat, index), "plain.danger"),
    ),
  ];
  return { title: `${cardLabel(one.card)} · ${seatName(table, seat)}`, body };
};

/** Null while the engine is asked. @type {WeakMap<Offer, Calls["why"] | null>} */
const reasons = new WeakMap();

/** A move that is not allowed, with the reason under it. @param {Offer} offer */
function barred(offer) {
  if (!reasons.has(offer) && !state.pending) {
    reasons.set(offer, null);
    const table = { ...state.saved.table, ...(!isNow() && { moves: [] }) };
    call({ call: "why", table, move: offer.move })
      .then(
        (why) => reasons.set(offer, why),
        () => {},
      )
      .then(drawSheet);
  }
  const why = reasons.get(offer);
  return [offerButton(offer, !isNow()), why && citedList([why])];
}

/** @type {(seat: SeatId, index: number) => void} */
function remove(seat, index) {
  closeSheets();
  edit((table) => table[seat]?.creatures?.splice(index, 1));
}

/** @type {(one: InPlay, seat: SeatId, index: number) => Child} */
function corrections(one, seat, index) {
  /** @param {Partial<InPlay>} changes */
  const set = (changes) =>
    edit((table) => table[seat]?.creatures?.splice(index, 1, { ...one, ...changes }));
  const sides = cardNamed(one.card)?.sides ?? [];
  /** @type {[string, string][]} */
  const named = sides.map((side) => [side, say(`keyword.${side}`)]);
  const printed = cardNamed(one.card)?.octonite ?? 0;
  const aside = Object.entries(one.aside ?? {});
  return h(
    "div.fields",
    {},
    toggle(say("exhausted.toggle"), Boolean(one.exhausted), (exhausted) =>
      set({ exhausted, side: exhausted ? sides[0] : undefined }),
    ),
    one.side &&
      field(
        say("side"),
        choice(say("side"), named, one.side, (side) => set({ side })),
      ),
    Boolean(one.octonite || printed) &&
      stepper(say("octonite"), one.octonite ?? printed, (octonite) => set({ octonite })),
    pileEditor(say("boost"), one.boost ?? [], (boost) => set({ boost })),
    aside.map(([owner, cards]) =>
      pileEditor(say("aside", { seat: seatName(state.saved.table, owner) }), cards, (changed) =>
        set({ aside: { ...one.aside, [owner]: changed } }),
      ),
    ),
  );
}
