"use strict";
const all = (selector) => Array.from(document.querySelectorAll(selector));

async function copy(code) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(code);
    return document.execCommand("copy");
  }
}

for (const button of all("button.copy")) {
  button.hidden = false;
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    button.textContent = (await copy(button.parentElement.querySelector("code"))) ? "Copied" : "Press Ctrl+C";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
}

const search = document.getElementById("search");
const relevant = document.getElementById("relevant");
const logs = all(".log").map((log) => ({
  log,
  rows: Array.from(log.querySelectorAll(".row"), (row) => [row, row.querySelector(".t").textContent.toLowerCase()]),
}));

// The search covers every line, whatever the switch says. Its classes act only on the screen, never in print.
function filter() {
  const query = search.value.trim().toLowerCase();
  let total = 0;
  for (const { log, rows } of logs) {
    const shown = rows.filter(([row, text]) => !row.classList.toggle("unmatched", !text.includes(query))).length;
    log.classList.toggle("searched", Boolean(query));
    log.querySelector(".no-match").hidden = shown > 0;
    total += shown;
  }
  document.getElementById("matches").value = query ? `${total || "No"} matching line${total === 1 ? "" : "s"}` : "";
}

if (search) {
  search.hidden = false;
  search.addEventListener("input", filter);
}

// A log's box opens at the evidence of the best-ranked finding, which is seldom among the first lines.
function showEvidence() {
  const cited = all(".finding a.n").map((link) => document.getElementById(link.getAttribute("href").slice(1)));
  for (const { log } of logs) {
    const row = cited.find((row) => log.contains(row));
    if (row) log.scrollTop += row.getBoundingClientRect().top - log.getBoundingClientRect().top - log.clientHeight / 2;
  }
}
if (!location.hash) showEvidence();

// A link must reach its line even when the search or the switch has hidden it.
document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  const target = link && document.getElementById(link.getAttribute("href").slice(1));
  if (!target) return;
  if (target.matches(".log .row") && !target.offsetParent) {
    search.value = "";
    if (relevant && !target.classList.contains("near")) relevant.checked = false;
    filter();
  }
  if (location.protocol === "about:") {
    event.preventDefault(); // In a notebook's frame, the link would load the notebook.
    target.scrollIntoView();
  }
});

let closed = [];
addEventListener("beforeprint", () => {
  closed = all("details:not([open])");
  for (const details of closed) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of closed) details.open = false;
});
