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
const rows = all(".log .row").map((row) => [row, row.querySelector(".t").textContent.toLowerCase()]);

function filter() {
  const query = search.value.trim().toLowerCase();
  let shown = 0;
  for (const [row, text] of rows) {
    row.hidden = !text.includes(query);
    if (!row.hidden && (!relevant?.checked || row.classList.contains("near"))) shown += 1;
  }
  for (const gap of all(".log .gap")) gap.hidden = Boolean(query);
  document.getElementById("matches").value = query ? `${shown} matching line${shown === 1 ? "" : "s"}` : "";
}

if (search) {
  search.hidden = false;
  search.addEventListener("input", filter);
  relevant?.addEventListener("change", filter);
}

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
