"""The referee as a page, which holds no rule: it draws what the engine sends.

1. `interface` is the JSON interface. Its answers are made of a `board`, a `decision` and a
   `ruling`, with `marks`. `reference` is what the page shows without the engine.
2. `page/` is the front end, and `files` lists what it is served as. Start at `page/main.js`.
3. `server` runs the interface behind HTTP. `site` packs it for a browser, with Pyodide.
"""
