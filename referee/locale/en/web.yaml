serve.help: |
  Open the referee as a page in your browser.

  With --lan, phones on the same Wi-Fi can open it too, by its address or a QR code.

    referee serve --lan
serve.help.port: The port to listen on; 0 takes any free one. By default 8642, if that is free.
serve.help.no_open: Do not open the browser.
serve.help.lan: Let in other devices on this network.
help.sets: Offer only the cards of these sets.
serving: The referee is at {address}
lan: Phones on this Wi-Fi can open {addresses:or}
no-network: This computer is on no network, so no phone can reach it.
stop: Ctrl-C stops it.
port-taken: Port {port} is in use. Give another with --port.
port-refused: Cannot listen on port {port}. Give one above 1023 with --port.

site.help: |
  Write the referee as a static site, for any host.

  The site runs the referee in the browser, installs to a phone's home screen and works offline. It needs the Pyodide runtime, which npm fetches.

    referee site -o public
site.help.output: The folder to write. An earlier site there is replaced; other files are left alone.
site.help.runtime: A folder with the pyodide npm package, in place of fetching it.
written: Wrote the site to {folder}. Publish that folder on any HTTPS host.
no-node: Node.js was not found, so the site has no bytecode and starts some seconds slower.
no-npm: npm was not found. Install Node.js, or give --runtime a folder with the npm package pyodide {version}.
npm-failed: "npm could not fetch pyodide {version}: {cause}"
not-runtime: This folder does not hold the npm package pyodide {version}; it lacks {name}.
other-runtime: This is pyodide {found}, and the site needs {version}.
node-failed: "Node.js could not compile the referee: {cause}"
foreign: This was not written by "referee site", so it is not replaced. Give another folder with -o.
cannot-write: "Cannot write the site: {cause}"

# Requests that are refused
wrong-host: The referee does not answer to this name. Use the address that "referee serve" printed.
wrong-method: This address does not take that method.
busy: The referee is busy with other tables. Try again in a moment.
not-found: There is no such page.
not-json: The request must be a JSON object, sent as application/json.
bad-field: The request has no usable "{field}".
too-large: The request is larger than the limit of {kilobytes} kB.
too-many-moves: The page takes at most {limit} moves. Start from a later table, or use "referee resolve".

# On the page
refused: "Not allowed: {cause}"
over: "The game is over: {team} has won."
early: Somebody else decides first. If they decline, nothing forbids this.
stop.page: The rest depends on what is chosen. Tap an option to go on.
see-cards: Look it up under Cards.
fine: Nothing forbids this.
