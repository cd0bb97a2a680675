"""The static site. `folder` writes it, from the `runtime` and the engine's `archive`.

`worker.js` starts the engine in the browser, `sw.js` keeps the site for use offline, and
`compile.mjs` runs `bytecode.py` in the browser's own Python.
"""
