// Elements from plain values. A string only ever becomes a text node, never markup.

const SVG = "http://www.w3.org/2000/svg";
const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onsubmit"]);
const ICONS = {
  add: "M12 5v14M5 12h14",
  ask: "M5 12h14M13 6l6 6-6 6",
  back: "M15 5l-7 7 7 7",
  cards:
    "M9 3h10a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H9a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM4 7v12a2 2 0 0 0 2 2h10",
  close: "M6 6l12 12M18 6L6 18",
  faq: "M4 4h16v13H10l-4 4v-4H4zM10 9a2 2 0 1 1 2.6 1.9L12 11.5M12 14v.01",
  less: "M5 12h14",
  life: "M12 20S4 15 4 9.5A4.3 4.3 0 0 1 12 7a4.3 4.3 0 0 1 8 2.5C20 15 12 20 12 20z",
  menu: "M4 7h16M4 12h16M4 17h16",
  mindbug:
    "M8 12a4 5 0 0 1 8 0v2a4 5 0 0 1-8 0zM10 7L8 4M14 7l2-3M8 12H4M20 12h-4M8 16l-3 2M16 16l3 2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  speak: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4",
  table: "M8 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0zM10 3.5h4M10 20.5h4M3.5 10v4M20.5 10v4",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2",
};

/**
 * @typedef {string | number | boolean | null | undefined | ((event: Event) => unknown)} Value
 * @typedef {keyof typeof ICONS} Icon
 */

/**
 * @param {string} selector a tag, with any classes after dots
 * @param {Record<string, Value>} attributes
 * @param {Child[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag = "div", ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, String(value));
    else if (value != null && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/** @type {(child: Child) => Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  return child || child === 0 ? [document.createTextNode(String(child))] : [];
}

/** @param {Icon} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/**
 * Changes only what differs, so that focus, scrolling, typing and unfolded steps all survive.
 * An element with another `data-key` is another element.
 * @param {Element} parent
 * @param {Child} children
 */
export function draw(parent, children) {
  const fresh = nodes(children);
  const keys = new Set(fresh.map(identity));
  for (const old of [...parent.childNodes]) if (!keys.has(identity(old))) old.remove();
  fresh.forEach((node, place) => {
    const old = parent.childNodes[place];
    if (!old || identity(old) !== identity(node)) parent.insertBefore(node, old ?? null);
    else if (old instanceof Element && node instanceof Element) update(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
  while (parent.childNodes.length > fresh.length) parent.lastChild?.remove();
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/** @type {(old: Element, fresh: Element) => void} */
function update(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
  }
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    const isTyped = old === document.activeElement || old.type === "file";
    if (!isTyped) old.value = fresh.value;
  }
  draw(old, [...fresh.childNodes]);
}

/** @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
