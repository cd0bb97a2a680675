// The few kinds of control that every screen is made of.

import { h, icon } from "./dom.js";
import { say } from "./reference.js";

/** @type {(label: Child, onclick: () => unknown, kind?: string) => HTMLElement} */
export const button = (label, onclick, kind = "plain") =>
  h(`button.${kind}`, { type: "button", onclick }, label);

/**
 * A button that cannot be used keeps the focus, unlike a disabled one.
 * @type {(name: import("./dom.js").Icon, label: string, onclick: (() => unknown) | false) => HTMLElement}
 */
export const iconButton = (name, label, onclick) =>
  h(
    "button.icon",
    { type: "button", "aria-label": label, title: label, "aria-disabled": !onclick, onclick },
    icon(name),
  );

/**
 * @template {string} T
 * @param {string} label
 * @param {[T, Child][]} options
 * @param {T | undefined} chosen
 * @param {(value: T) => unknown} choose
 */
export function choice(label, options, chosen, choose) {
  const buttons = options.map(([value, text]) =>
    h(
      "button",
      { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) },
      text,
    ),
  );
  return h("div.choice", { role: "group", "aria-label": label }, buttons);
}

/** @type {(label: string, control: Child) => HTMLElement} */
export const field = (label, control) => h("div.field", {}, h("span", {}, label), control);

/** @type {(label: string, value: number, set: (value: number) => unknown, least?: number) => HTMLElement} */
export const stepper = (label, value, set, least = 0) =>
  field(
    label,
    h(
      "div.stepper",
      { role: "group", "aria-label": label },
      iconButton("less", say("less", { what: label }), value > least && (() => set(value - 1))),
      h("output", {}, value),
      iconButton("add", say("more", { what: label }), () => set(value + 1)),
    ),
  );

/** @type {(label: string, on: boolean, set: (on: boolean) => unknown) => HTMLElement} */
export const toggle = (label, on, set) =>
  h(
    "button.toggle",
    { type: "button", role: "switch", "aria-checked": on, onclick: () => set(!on) },
    h("span", {}, label),
  );

/** @type {(label: string, value: string, oninput: (event: Event) => unknown) => HTMLElement} */
export const searchBox = (label, value, oninput) =>
  h("input.search", {
    type: "search",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 200,
    value,
    oninput,
  });
