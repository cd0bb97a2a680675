// A table in an address: `#VERSION.DATA.CHECKSUM`, with the data as JSON in base64url.
// Links are kept and passed on, so a version that was once written is read for ever.

import { SEATS, seatsOf } from "./table.js";

const VERSION = 1;

/** @param {Saved} saved */
export function toLink(saved) {
  const bytes = new TextEncoder().encode(JSON.stringify(saved));
  const base64 = toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${base64}.${checksum(base64)}`;
}

/** @type {(link: string) => Saved | "newer" | "damaged"} */
export function fromLink(link) {
  const [version, base64 = "", sum] = link.split(".");
  if (Number(version) > VERSION && sum) return "newer";
  if (Number(version) !== VERSION || sum !== checksum(base64)) return "damaged";
  try {
    const text = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    const saved = JSON.parse(new TextDecoder().decode(bytes));
    return canBeDrawn(saved) ? saved : "damaged";
  } catch {
    return "damaged";
  }
}

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) =>
  btoa(Array.from(bytes, (one) => String.fromCharCode(one)).join(""));

/** FNV-1a. @param {string} text */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Only the shape, and it may throw. The engine checks the rest. @type {(saved: Saved) => boolean} */
function canBeDrawn({ table, me, asked }) {
  /** @type {(...values: unknown[]) => boolean} */
  const areTexts = (...values) => values.every((one) => typeof one === "string");
  /** @type {(...values: (unknown[] | undefined)[]) => boolean} */
  const areLists = (...lists) => lists.every((one) => (one ?? []).every((item) => areTexts(item)));
  /** @param {Area} area */
  const isArea = ({ name = "", creatures = [], hand, deck, discard }) =>
    areTexts(name) &&
    areLists(hand, deck, discard) &&
    creatures.every((one) => areTexts(one.card) && areLists(one.boost));
  return (
    seatsOf(table).includes(me) &&
    SEATS.every((seat) => isArea(table[seat] ?? {})) &&
    areLists(table.moves, table.out, table.unused) &&
    (!asked || (areTexts(asked.text) && canBeDrawn({ table: asked.table, me: "north" })))
  );
}
