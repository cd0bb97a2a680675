// Tabs and sheets. Back closes a sheet or leaves a tab, and never changes the table.

import { iconButton } from "./controls.js";
import { byId, draw, h } from "./dom.js";
import { say } from "./reference.js";
import { follow, keep, redraw } from "./state.js";

/** @typedef {() => {title: string, body: Child}} Sheet */

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
/** The last one is shown. @type {Sheet[]} */
let sheets = [];

/** @returns {string} */
export const currentTab = () => history.state?.tab ?? "table";

/** @param {string} tab */
export function goTo(tab) {
  closeSheets();
  if (tab === currentTab()) return;
  enter({ tab });
  redraw();
  scrollTo(0, 0);
}

/** A sheet's entry is used again, so that Back never has more than one to get past. @param {object} entry */
function enter(entry) {
  if (history.state?.sheet) history.replaceState(entry, "");
  else history.pushState(entry, "");
}

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  sheets.push(sheet);
  enter({ tab: currentTab(), sheet: true });
  drawSheet();
  if (!dialog.open) dialog.showModal();
  focusSheet();
}

export function closeSheet() {
  sheets.pop();
  drawSheet();
  focusSheet();
}

export function closeSheets() {
  sheets = [];
  drawSheet();
}

function focusSheet() {
  /** @type {HTMLElement | null} */ (
    dialog.querySelector(".search") ?? byId("sheet-title")
  )?.focus();
}

export function drawSheet() {
  const sheet = sheets.at(-1)?.();
  if (!sheet) {
    dialog.close();
    return draw(dialog, []);
  }
  const head = h(
    "div.sheet-head",
    {},
    sheets.length > 1 && iconButton("back", say("back"), closeSheet),
    h("h2", { id: "sheet-title", tabindex: -1 }, sheet.title),
    iconButton("close", say("close"), closeSheets),
  );
  const key = `sheet ${sheets.length}`;
  draw(dialog, [head, h("div.sheet-body", { "data-key": key, tabindex: 0 }, sheet.body)]);
}

dialog.addEventListener("close", () => dialog.open || closeSheets());
dialog.addEventListener("click", (event) => event.target === dialog && closeSheets());

addEventListener("popstate", () => {
  closeSheets();
  if (history.state) keep();
  else follow(location.hash.slice(1)); // a link, pasted or followed
  redraw();
});
