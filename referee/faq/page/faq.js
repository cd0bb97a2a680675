// The address is the page's state: `?q=` holds the search, and `#` the entry that is looked at.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} hash */
function targetOf(hash) {
  return document.getElementById(hash.slice(1));
}

/** @param {HTMLElement} target */
function unfoldTo(target) {
  for (let at = /** @type {Element | null} */ (target); at; at = at.parentElement) {
    if (at instanceof HTMLDetailsElement) at.open = true;
  }
}

/** @param {HTMLAnchorElement} link */
async function share(link) {
  const url = new URL(link.href);
  url.search = "";
  if (navigator.share && url.protocol !== "file:") {
    const title = link.parentElement?.querySelector("h3")?.textContent ?? "";
    return navigator.share({ title, url: url.href }).catch(() => {}); // the reader may cancel
  }
  try {
    await navigator.clipboard.writeText(url.href);
  } catch {
    return location.assign(url); // the address bar has it then
  }
  link.dataset.label ??= link.textContent;
  link.textContent = document.body.dataset.copied ?? "";
  setTimeout(() => link.replaceChildren(link.dataset.label ?? ""), 3000);
}

function startSearch() {
  const finder = new Finder(JSON.parse(byId("index").textContent ?? ""));
  const box = /** @type {HTMLInputElement} */ (byId("search"));
  const results = byId("results");
  /** @type {Map<HTMLElement, Comment>} */
  const homes = new Map(); // where each entry among the results belongs
  let shown = "";

  /** @param {string} query */
  function show(query) {
    box.value = query;
    if (query === shown) return;
    shown = query;
    for (const [article, home] of homes) home.replaceWith(article);
    homes.clear();
    const searching = wordsOf(query).length > 0;
    for (const article of searching ? finder.search(query).map(byId) : []) {
      const home = new Comment();
      article.replaceWith(home);
      homes.set(article, home);
      results.append(article);
    }
    byId("count").textContent = searching ? `${byId("count").dataset.label} ${homes.size}` : "";
    byId("nothing").hidden = !searching || homes.size > 0;
    document.body.classList.toggle("searching", searching);
  }

  /** @param {string} query */
  function type(query) {
    const url = new URL(location.pathname, location.href);
    if (query) url.searchParams.set("q", query);
    show(query);
    history.replaceState(null, "", url);
    scrollTo(0, Math.min(scrollY, document.querySelector("header")?.offsetHeight ?? 0));
  }

  /** A search gives way to an entry that it does not list. */
  function followAddress() {
    show(new URLSearchParams(location.search).get("q") ?? "");
    const target = targetOf(location.hash);
    if (target && shown && !results.contains(target)) {
      history.replaceState(null, "", location.pathname + location.hash);
      show("");
    }
    if (target) unfoldTo(target);
    return target;
  }

  box.addEventListener("input", () => type(box.value));
  addEventListener("popstate", followAddress);
  addEventListener("hashchange", () => followAddress()?.scrollIntoView());
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== box && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      box.select();
    } else if (event.key === "Escape" && shown) {
      type("");
    }
  });
  byId("finder").hidden = false;
  followAddress()?.scrollIntoView();
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (link?.classList.contains("share")) {
    event.preventDefault();
    share(link);
  } else if (link) {
    const target = targetOf(link.hash);
    if (target) unfoldTo(target);
  }
});

if (document.getElementById("index")) startSearch();
