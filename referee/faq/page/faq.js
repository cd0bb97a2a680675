"use strict";
const search = document.getElementById("search");
const found = document.getElementById("found");
const ENDING = new RegExp(`[${search.dataset.endings}]+$`);
const SHORTEST_STEM = 4;

function wordsOf(text) {
  return text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").match(/[\p{L}\p{N}]+/gu) || [];
}

// Enough for "hunters" to find the keyword.
function stemOf(word) {
  return word.slice(0, Math.max(word.replace(ENDING, "").length, SHORTEST_STEM));
}

// Steps and citations are left out: every example mentions Mindbugs, blocks and turns there.
const entries = [...document.querySelectorAll("article")].map((article) => {
  const parts = article.querySelectorAll(".words > :not(.rules)");
  const texts = [...parts].map((part) => part.textContent);
  const heading = article.closest("section").querySelector("h2").textContent;
  const words = wordsOf([heading, article.id, article.dataset.names || "", ...texts].join(" "));
  return { article, text: " " + words.join(" ") };
});

function filter() {
  const stems = wordsOf(search.value).map(stemOf);
  let count = 0;
  for (const { article, text } of entries) {
    article.hidden = !stems.every((stem) => text.includes(" " + stem));
    count += !article.hidden;
  }
  for (const section of document.querySelectorAll("section")) {
    section.hidden = !section.querySelector("article:not([hidden])");
  }
  found.textContent = stems.length ? `${found.dataset.label} ${count}` : "";
  document.getElementById("nothing").hidden = count > 0;
  document.body.classList.toggle("searching", stems.length > 0);
}

function clear() {
  search.value = "";
  filter();
}

search.addEventListener("input", () => {
  filter();
  window.scrollTo(0, Math.min(window.scrollY, document.querySelector("header").offsetHeight));
});

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    search.select();
  } else if (event.key === "Escape") {
    clear();
  }
});

// A link may lead to something that the search has hidden.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  const target = link && document.getElementById(link.getAttribute("href").slice(1));
  if (target && target.closest("[hidden]")) clear();
});

document.getElementById("finder").hidden = false;
filter();
