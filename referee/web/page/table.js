// Reading a table file's data.

import { reference, say } from "./reference.js";

/** @type {SeatId[]} */
export const SEATS = ["north", "east", "south", "west"];

/** @type {(table: Table) => SeatId[]} */
export const seatsOf = (table) => (table.mode === "1v1" ? ["north", "south"] : SEATS);

/** Mine first. @type {(table: Table, me: SeatId) => string[]} */
export function teamsOf(table, me) {
  const teams = table.mode === "1v1" ? ["north", "south"] : ["north-south", "east-west"];
  return teams[0]?.includes(me) ? teams : teams.reverse();
}

/** @type {(table: Table, seat: string) => string} */
export const seatName = (table, seat) =>
  table[/** @type {SeatId} */ (seat)]?.name ?? say(`seat.${seat}`);

/** @type {(table: Table, team: string) => string} */
export const teamName = (table, team) =>
  team
    .split("-")
    .map((seat) => seatName(table, seat))
    .join("–");

/** @type {(table: Table, team: string) => number} */
export const lifeOf = (table, team) => table.life?.[team] ?? reference.defaults.life;

/** @param {number} count */
export const unknownCards = (count) => Array.from({ length: count }, () => "unknown");

/** @type {(table: Table, seat: SeatId, pile: Pile) => string[]} */
export function pileOf(table, seat, pile) {
  const isDealt = pile === "hand" && !table.out?.includes(seat);
  return table[seat]?.[pile] ?? unknownCards(isDealt ? reference.defaults.hand : 0);
}

/** The seat's area, to be changed. @type {(table: Table, seat: SeatId) => Area} */
export function areaOf(table, seat) {
  table[seat] ??= {};
  return table[seat];
}

/** @param {Table} table */
export const isBare = (table) =>
  !table.moves?.length && SEATS.every((seat) => !table[seat]?.creatures?.length);

/** The same people go on sitting there, by the same house rules. @type {(table: Table) => Table} */
export function emptied(table) {
  const players = seatsOf(table).map((seat) => [
    seat,
    { name: table[seat]?.name, gender: table[seat]?.gender },
  ]);
  return { mode: table.mode, readings: table.readings, ...Object.fromEntries(players) };
}
