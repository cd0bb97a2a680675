// Starting again, links, table files, and how the page looks.

import { button, choice, field } from "./controls.js";
import { byId, h } from "./dom.js";
import { gameSheet, modeField } from "./editors.js";
import { call, inWorker, Refusal } from "./engine.js";
import { toBase64, toLink } from "./link.js";
import { examples } from "./lookup.js";
import { drawSheet, goTo, openSheet } from "./navigation.js";
import { say } from "./reference.js";
import { adopt, change, complain, state, viewFrom } from "./state.js";
import { recall, remember } from "./storage.js";
import { emptied } from "./table.js";

const MOST_KILOBYTES = 140; // with base64, what one request holds

/** @type {import("./navigation.js").Sheet} */
export const menuSheet = () => {
  /** @type {[string, string][]} */
  const themes = ["auto", "light", "dark"].map((one) => [one, say(`theme.${one}`)]);
  /** @type {[string, () => unknown][]} */
  const items = [
    ["new", clear],
    ["examples", () => openSheet(() => ({ title: say("examples"), body: examples() }))],
    ["file.open", chooseFile],
    ["file.save", saveFile],
    ["game", () => openSheet(gameSheet)],
  ];
  const body = [
    h(
      "ul.list",
      {},
      items.map(([key, act]) => h("li", {}, button(say(key), act, "row"))),
    ),
    h(
      "div.fields",
      {},
      modeField(),
      field(
        say("theme"),
        choice(say("theme"), themes, String(recall("theme") ?? "auto"), setTheme),
      ),
    ),
    h(
      "div.small-print",
      {},
      h("p", {}, say("unofficial")),
      inWorker && h("a", { href: new URL("LICENSES.txt", import.meta.url).href }, say("licences")),
    ),
  ];
  return { title: say("menu"), body };
};

/** @param {string} theme */
export function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  remember("theme", theme);
  drawSheet();
}

function clear() {
  goTo("table");
  change({ table: emptied(state.saved.table), me: state.saved.me }, "start");
}

function chooseFile() {
  /** @param {Event} event */
  const onchange = async (event) => {
    const file = /** @type {HTMLInputElement} */ (event.target).files?.[0];
    if (!file) return;
    const content = toBase64(
      new Uint8Array(await file.slice(0, MOST_KILOBYTES * 1000).arrayBuffer()),
    );
    goTo("table");
    if (file.size > MOST_KILOBYTES * 1000) {
      return complain(
        new Refusal([say("file.large", { name: file.name, kilobytes: MOST_KILOBYTES })]),
      );
    }
    const view = await viewFrom({ call: "open", name: file.name, content });
    if (view) adopt(view, "start");
  };
  h("input", { type: "file", onchange }).click(); // no `accept`: a phone knows no type for YAML
}

async function saveFile() {
  goTo("table");
  const { table } = state.saved;
  const file = await call({ call: "save", table }).catch(complain);
  if (!file) return;
  const href = URL.createObjectURL(new Blob([file.text], { type: "application/yaml" }));
  h("a", { href, download: "table.yaml" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function share() {
  const url = new URL(`#${toLink(state.saved)}`, location.href).href;
  let note = "";
  const copy = async () => {
    /** @type {HTMLInputElement} */ (byId("link")).select();
    // A page on the local network is not "secure", so it has only the older way.
    const copied = await (navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    note = say(copied ? "link.copied" : "link.select");
    drawSheet();
  };
  const send = () => navigator.share({ title: say("title"), url }).catch(() => {});
  openSheet(() => ({
    title: say("share"),
    body: [
      h("p", {}, say(inWorker ? "link.about" : "link.about.server")),
      h("input.link", { id: "link", readonly: true, "aria-label": say("link"), value: url }),
      h(
        "div.actions",
        {},
        button(say("link.copy"), copy, "primary"),
        "share" in navigator && button(say("link.send"), send),
        button(say("file.save"), saveFile),
      ),
      h("p.quiet", { role: "status" }, note),
    ],
  }));
}
