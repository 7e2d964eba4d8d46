// The toolbar over the tables: a tab for each table, and the search for a name.

import { findAll, findOne } from "./dom.js";

const NAMES_IN_SHOWN_TABLE = ".tab:not([hidden]) .standings tbody .name > :first-child";
const tabSections = findAll(".tab");
const searchForm = findOne("#search");
const searchBox = /** @type {HTMLInputElement} */ (findOne("input", searchForm));

/**
 * Gives a text as the search compares it: in lower case, with no accents or curly apostrophes.
 * @param {string} text
 */
function searchable(text) {
  const withoutAccents = text.normalize("NFKD").replace(/\p{M}/gu, "");
  return withoutAccents.replaceAll("’", "'").toLowerCase().trim();
}

/**
 * Says how many names the search found.
 * @param {number} count
 */
function matchCountText(count) {
  if (count === 0) return "No name matches in this table.";
  if (count === 1) return "1 name matches.";
  return `${count} names match.`;
}

/** Hides the rows whose name lacks a word of the search, and gives the names that are left. */
function applySearch() {
  const words = searchable(searchBox.value).split(/\s+/).filter(Boolean);
  const matches = [];
  for (const name of findAll(NAMES_IN_SHOWN_TABLE)) {
    const text = searchable(name.textContent ?? "");
    const isMatch = words.every((word) => text.includes(word));
    const row = /** @type {HTMLElement} */ (name.closest("tr"));
    row.hidden = !isMatch;
    if (isMatch) matches.push(name);
  }
  const status = findOne("[role=status]", searchForm);
  status.textContent = words.length > 0 ? matchCountText(matches.length) : "";
  return matches;
}

/**
 * Follows the link of the name that the search found, if it found just one.
 * @param {Event} event
 */
function submitSearch(event) {
  event.preventDefault();
  const matches = applySearch();
  if (matches.length === 1) matches[0].click();
}

/**
 * Gives a value from an address such as #table=Blitz&player=Ann, or null if it has none.
 * @param {"table" | "player"} key
 */
export function addressValue(key) {
  const afterHashSign = location.hash.slice(1);
  return new URLSearchParams(afterHashSign).get(key);
}

/** Gives the tab that the address names, or else the first, which has the overall table. */
export function currentTab() {
  const wantedName = addressValue("table");
  const found = tabSections.findIndex((section) => section.dataset.name === wantedName);
  const index = found === -1 ? 0 : found;
  const section = tabSections[index];
  return { index, name: section.dataset.name ?? "", section };
}

/** Marks the current tab in the toolbar, and applies the search to the table that is shown. */
function updateToolbar() {
  const current = currentTab();
  for (const [index, link] of findAll("#toolbar .tabs a").entries()) {
    if (index === current.index) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  applySearch();
}

/** Shows the toolbar and the table that the address names, and hides the other tables. */
export function showCurrentTable() {
  const current = currentTab();
  findOne("#toolbar").hidden = false;
  for (const section of tabSections) section.hidden = section !== current.section;
  updateToolbar();
}

/** Hides the toolbar and every table. */
export function hideTables() {
  findOne("#toolbar").hidden = true;
  for (const section of tabSections) section.hidden = true;
  updateToolbar();
}

// With no script, a tab is a link down the page to a section's id. With one, it must not scroll.
for (const section of tabSections) section.removeAttribute("id");
searchForm.hidden = false;
searchBox.addEventListener("input", applySearch);
searchForm.addEventListener("submit", submitSearch);
