// Calls to the Python engine, which runs on the server or in a worker.

import { say } from "./reference.js";

export class Refusal extends Error {
  /** The engine did not answer, so another try may help. */
  isFault = false;

  /** @param {string[]} errors @param {string[]} suggestions */
  constructor(errors, suggestions = []) {
    super(errors.join("\n"));
    this.errors = errors;
    this.suggestions = suggestions;
  }
}

/** @type {(request: string) => Promise<string | null>} null if it cannot be reached */
let send = async (body) => {
  const headers = { "Content-Type": "application/json" };
  return (await fetch("api", { method: "POST", headers, body })).text();
};

export const inWorker = document.documentElement.dataset.engine === "worker";

/**
 * @param {(share: number) => void} onProgress from 0, and 1 when it is ready
 * @returns {Promise<void>} once it is ready, or has failed
 */
export function startWorker(onProgress) {
  const worker = new Worker(new URL("worker.js", import.meta.url), {
    type: "module",
    name: navigator.serviceWorker?.controller ? "kept" : "",
  });
  /** @type {((answer: string | null) => void)[]} it answers in order */
  const waiting = [];
  send = (request) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      worker.postMessage(request);
    });
  return new Promise((settle) => {
    worker.onerror = () => {
      send = async () => null;
      for (const resolve of waiting.splice(0)) resolve(null);
      onProgress(1);
      settle();
    };
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") return waiting.shift()?.(data);
      onProgress(data);
      if (data === 1) settle();
    };
  });
}

/**
 * @template {keyof Calls} C
 * @param {{call: C} & Record<string, unknown>} request
 * @returns {Promise<Calls[C]>} or throws a `Refusal`
 */
export async function call(request) {
  const lang = document.documentElement.lang;
  const text = await send(JSON.stringify({ ...request, lang })).catch(() => null);
  if (!text?.startsWith("{")) {
    const key = text === null ? (inWorker ? "failed.worker" : "failed.server") : "failed.fault";
    throw Object.assign(new Refusal([say(key)]), { isFault: true });
  }
  const answer = JSON.parse(text);
  if (answer.errors) throw new Refusal(answer.errors, answer.suggestions);
  return answer;
}
