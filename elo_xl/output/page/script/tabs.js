import { all, one } from "./dom.js";

const sections = all(".tab");
const searchForm = one("#search");
const searchBox = /** @type {HTMLInputElement} */ (one("input", searchForm));

/** @param {string} text */
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase().trim();
}

/** Hides the lines whose name lacks a word of the search, and gives the names of the others. */
function applySearch() {
  const words = folded(searchBox.value).split(/\s+/).filter(Boolean);
  const found = [];
  for (const name of all(".tab:not([hidden]) .standings tbody .name > :first-child")) {
    const text = folded(name.textContent ?? "");
    const isFound = words.every((word) => text.includes(word));
    /** @type {HTMLElement} */ (name.closest("tr")).hidden = !isFound;
    if (isFound) found.push(name);
  }
  const count = ["No name matches in this table.", "1 name matches."][found.length];
  one("[role=status]", searchForm).textContent = words.length
    ? (count ?? `${found.length} names match.`)
    : "";
  return found;
}

/** The table that the address names, or else the whole. */
export function currentTab() {
  const name = new URLSearchParams(location.hash.slice(1)).get("table");
  const index = Math.max(
    0,
    sections.findIndex((section) => section.dataset.name === name),
  );
  return { index, name: sections[index].dataset.name ?? "", section: sections[index] };
}

/** @param {boolean} isShown */
export function showTab(isShown) {
  const { index } = currentTab();
  one("#toolbar").hidden = !isShown;
  for (const [at, section] of sections.entries()) section.hidden = !isShown || at !== index;
  for (const [at, link] of all("#toolbar .tabs a").entries()) {
    if (at === index) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  applySearch();
}

// With no script, a tab is a link down the page. With one, nothing is to scroll.
for (const section of sections) section.removeAttribute("id");
searchForm.hidden = false;
searchBox.addEventListener("input", applySearch);
searchForm.addEventListener("submit", (event) => {
  event.preventDefault();
  const found = applySearch();
  if (found.length === 1) found[0].click();
});
