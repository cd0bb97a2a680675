// node compile.mjs RUNTIME: compiles the two archives in the current folder.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node's own report would begin with a line of minified code.
process.on("uncaughtException", (error) => {
  console.error(error.message.match(/^[\w.]*Error.*/m)?.[0] ?? error.message);
  process.exit(1);
});

/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(
  pathToFileURL(join(String(process.argv[2]), "pyodide.mjs")).href
);
const pyodide = await loadPyodide();
const archives = ["engine.zip", "python_stdlib.zip"];

for (const name of archives) pyodide.FS.writeFile(`/${name}`, readFileSync(name));
pyodide.unpackArchive(new Uint8Array(readFileSync("engine.zip")), "zip", { extractDir: "/engine" });
pyodide.runPython("import sys; sys.path.insert(0, '/engine')");
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
pyodide.runPython("compile_archives('/engine.zip', '/python_stdlib.zip')");
for (const name of archives) writeFileSync(name, pyodide.FS.readFile(`/${name}`));
