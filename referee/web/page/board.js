// The seats as they sit, with mine at the bottom.

import { button, choice } from "./controls.js";
import { creatureSheet } from "./creature.js";
import { tick } from "./decision.js";
import { h, icon } from "./dom.js";
import { addCreature, correct, lifeSheet, seatNowSheet, seatSheet } from "./editors.js";
import { openSheet } from "./navigation.js";
import { cardLabel, cardNamed, keywordsText, say } from "./reference.js";
import { isNow, show, shownBoard, state } from "./state.js";
import { lifeOf, seatName, seatsOf, teamName, teamsOf } from "./table.js";

const PLACES = { 2: ["me", "opponent"], 4: ["me", "left", "partner", "right"] };

export function board() {
  const { me } = state.saved;
  const table = (isNow() && shownBoard()?.table) || state.saved.table;
  const seats = seatsOf(table);
  const places = PLACES[seats.length === 2 ? 2 : 4];
  /** @param {string} place */
  const at = (place) => {
    const seat = seats[(seats.indexOf(me) + places.indexOf(place)) % seats.length];
    return places.includes(place) && seat && seatArea(table, seat, place);
  };
  return h(
    "section.board",
    { "aria-label": say("tab.table") },
    Boolean(state.saved.table.moves?.length) && moments(),
    h(
      "div.felt",
      {},
      ["partner", "opponent", "left", "right"].map(at),
      h(
        "div.lives",
        {},
        teamsOf(table, me).map((team, index) => life(table, team, index ? "them" : "us")),
      ),
      at("me"),
    ),
  );
}

function moments() {
  /** @type {["start" | "now", string][]} */
  const both = [
    ["start", say("moment.start")],
    ["now", say("moment.now")],
  ];
  return choice(say("moment"), both, isNow() ? "now" : "start", show);
}

/** @type {(table: Table, team: string, side: string) => HTMLElement} */
function life(table, team, side) {
  const parts = [
    h("span.team", {}, teamName(table, team)),
    icon("life"),
    h("span.unseen", {}, ` ${say("life")} `),
    h("b", {}, lifeOf(table, team)),
  ];
  return button(parts, () => correct(lifeSheet), `life.${side}`);
}

/** @type {(table: Table, seat: SeatId, place: string) => HTMLElement} */
function seatArea(table, seat, place) {
  const area = table[seat] ?? {};
  const isOut = table.out?.includes(seat);
  const name = seatName(table, seat);
  const known = shownBoard();
  const toAct = isNow()
    ? state.view?.decision.seat
    : table.moves?.length
      ? known?.table.turn
      : table.turn;
  const status = isOut ? "out" : toAct === seat && "turn";
  const mindbugs = [icon("mindbug"), h("span.unseen", {}, ` ${say("mindbugs")} `), area.mindbugs];
  const head = [
    h("b", {}, name),
    " ",
    h(
      "small",
      {},
      say(`place.${place}`),
      Boolean(area.mindbugs) && h("span.mindbugs", {}, mindbugs),
      " ",
      status && h(`span.status.${status}`, {}, say(`status.${status}`)),
    ),
  ];
  const creatures = (area.creatures ?? []).map((one, index) => {
    const isSame = known?.table[seat]?.creatures?.[index]?.card === one.card;
    return creature(one, isSame ? known?.creatures[seat]?.[index] : undefined, seat, index);
  });
  const gone = (known?.gone ?? []).filter((one) => one.seat === seat).map(ghost);
  const label = say("add.creature.to", { seat: name });
  const add = {
    type: "button",
    "aria-label": label,
    title: label,
    onclick: () => addCreature(seat),
  };
  return h(
    `div.seat.${place}.${place === "me" || place === "partner" ? "us" : "them"}`,
    { role: "group", "aria-label": name, "data-key": seat, "data-out": isOut },
    h(
      "div.seat-head",
      {},
      button(
        head,
        () => openSheet(isNow() ? seatNowSheet(table, seat) : seatSheet(seat)),
        "player",
      ),
      !isOut && h("button.add", add, icon("add")),
    ),
    creatures.length + gone.length > 0 && h("div.creatures", {}, creatures, gone),
  );
}

/** @type {(one: InPlay, live: Live | undefined, seat: SeatId, index: number) => HTMLElement} */
function creature(one, live, seat, index) {
  const card = cardNamed(one.card);
  const power = live?.power ?? card?.power ?? 0;
  const states = [
    one.exhausted && live?.mark !== "exhausted" && say("exhausted"),
    one.boost?.length && say("boosted", { n: one.boost.length }),
    (one.octonite || card?.octonite) && say("tokens", { n: one.octonite ?? card?.octonite ?? 0 }),
  ].filter(Boolean);
  const pick = isNow() ? live?.offers[0]?.pick : undefined;
  const isPicked = pick === undefined ? null : state.picks.includes(pick);
  const isAsked = isNow() && state.view?.decision.kind === "choice" && live?.offers.length;
  return h(
    "button.creature",
    {
      type: "button",
      "data-mark": live?.mark,
      "data-exhausted": one.exhausted,
      "data-option": isAsked ? (live.offers.some((offer) => offer.legal) ? "yes" : "no") : null,
      "aria-pressed": isPicked,
      onclick: () => (pick === undefined ? openSheet(creatureSheet(seat, index)) : tick(pick)),
    },
    powerBadge(power, card?.power),
    h(
      "span.about",
      {},
      h("b", {}, cardLabel(one.card)),
      h("small.keywords", {}, keywordsText(live?.keywords ?? card?.keywords ?? [])),
      states.length > 0 && h("small.states", {}, states.join(", ")),
      isPicked && h("span.mark", {}, say("picked")),
      live?.mark && h("span.mark", {}, say(`mark.${live.mark}`)),
    ),
  );
}

/** @type {(power: number, printed?: number) => HTMLElement} */
export const powerBadge = (power, printed = power) =>
  h(
    "span.power",
    { "data-changed": power !== printed && (power > printed ? "up" : "down") },
    h("span.unseen", {}, `${say("power")} `),
    power,
  );

/** @param {Board["gone"][number]} one */
const ghost = ({ card, mark }) =>
  h(
    "div.creature.gone",
    { "data-mark": mark },
    h("span.about", {}, h("b", {}, cardLabel(card)), h("span.mark", {}, say(`mark.${mark}`))),
  );
