// What this browser keeps between visits. A private window may refuse, which costs only that.

/** Sites under one host share its storage. @param {string} name */
const key = (name) => `referee ${location.pathname.replace(/index\.html$/, "")} ${name}`;

/** @type {(name: string) => unknown} */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(key(name)) ?? localStorage.getItem(key(name)) ?? "");
  } catch {
    return null;
  }
}

/**
 * Each tab keeps its own copy, and a new tab starts from the latest.
 * @type {(name: string, value: unknown) => void}
 */
export function remember(name, value) {
  try {
    sessionStorage.setItem(key(name), JSON.stringify(value));
    localStorage.setItem(key(name), JSON.stringify(value));
  } catch {}
}
