// The Python engine, in Pyodide. It posts a number for how much has loaded, and a text for each answer.

const TOTAL_BYTES = Number("$bytes");
const START = `
import functools, gc, pickle, sys
gc.disable()  # start-up makes no garbage
sys.path.insert(0, "/engine")
from referee.web.interface import respond
with open("/engine/collection.pickle", "rb") as file:
    collection = pickle.load(file)
gc.freeze()
gc.enable()
lambda request: respond(collection, request)[1]
`;

/** Pyodide fetches its own files, so the count is taken underneath it. */
function countDownloads() {
  const plainFetch = fetch;
  let received = 0;
  let told = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    received += chunk.length;
    const share = Math.min(Math.floor((80 * received) / TOTAL_BYTES), 80) / 100;
    if (share >= told + 0.05) {
      told = share;
      postMessage(share);
    }
  };
  self.fetch = async (...request) => {
    const response = await plainFetch(...request);
    response.clone().body?.pipeTo(new WritableStream({ write })).catch(reportError);
    return response;
  };
}

/** @returns {Promise<(request: string) => string>} */
async function start() {
  if (self.name !== "kept") countDownloads();
  const archive = fetch("engine.zip").then((response) => response.arrayBuffer());
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);
  const pyodide = await loadPyodide();
  postMessage(0.9);
  pyodide.unpackArchive(await archive, "zip", { extractDir: "/engine" });
  const respond = pyodide.runPython(START);
  postMessage(1);
  return respond;
}

const engine = start();
engine.catch(reportError);

self.onmessage = async ({ data }) => {
  const respond = await engine;
  try {
    postMessage(respond(data));
  } catch (error) {
    console.error(error);
    postMessage(""); // one fault need not stop the next ruling
  }
};
