// The script of the standings page. The address after # says which table or player is shown.

import { findOne, html } from "./dom.js";
import { playerPage } from "./player.js";
import { addressValue, currentTab, hideTables, showCurrentTable } from "./tabs.js";

/** @type {Data} */
const data = JSON.parse(findOne("#data").textContent ?? "");
const playerView = findOne("#player");
const pageTitle = document.title;
/** @type {{scrollY: number, focused: Element | null}} Where the reader was, to go back there. */
let placeInTable = { scrollY: 0, focused: null };

/**
 * Gives the address of a table. The overall table has a blank name.
 * @param {string} table
 */
function tableAddress(table) {
  return `#table=${encodeURIComponent(table)}`;
}

/**
 * Gives the address of a player's page in a table.
 * @param {string} table
 * @param {string} player
 */
function playerAddress(table, player) {
  const playerPart = `player=${encodeURIComponent(player)}`;
  if (!table) return `#${playerPart}`;
  return `${tableAddress(table)}&${playerPart}`;
}

/**
 * Draws the link from a player's page back to the table.
 * @param {string} table
 */
function backLink(table) {
  const label = html("bdi", {}, table || "The table");
  return html("a", { class: "back", href: tableAddress(table) }, "← ", label);
}

/**
 * Draws a tab for each table that lists a player, or nothing unless there are several.
 * @param {string} player
 * @param {string} currentTable
 */
function playersTabs(player, currentTable) {
  const tables = data.tables.filter(({ facts }) => facts.some(([name]) => name === player));
  if (tables.length < 2) return null;
  const links = tables.map(({ name }) => {
    const link = html("a", { href: playerAddress(name, player), dir: "auto" }, name || "Overall");
    if (name === currentTable) link.setAttribute("aria-current", "page");
    return link;
  });
  return html("nav", { class: "tabs", "aria-label": "This player's tables" }, ...links);
}

/**
 * Gives the function that draws names for a table. A name links to its page in that table, or
 * else in the overall table if both share their games. A name with no page is plain text.
 * @param {number} tableIndex
 * @param {string} tableName
 * @returns {DrawName}
 */
function nameDrawer(tableIndex, tableName) {
  const table = data.tables[tableIndex];
  const sharesOverallGames = table.book === 0;
  const inTable = new Map(table.facts);
  const inOverall = new Map(sharesOverallGames ? data.tables[0].facts : []);
  return (id) => {
    const name = data.books[table.book].names[id];
    if (!inTable.has(name) && !inOverall.has(name)) return html("bdi", {}, name);
    const linkedTable = inTable.has(name) ? tableName : "";
    return html("a", { href: playerAddress(linkedTable, name), dir: "auto" }, name);
  };
}

/** Draws what stands in for the page of a player whom the table does not list. */
function noSuchPlayerCard() {
  const heading = html("h2", { tabindex: -1 }, "This table has no such player");
  return html("section", { class: "card" }, heading);
}

/**
 * Fills the player's view with this player's page in the current table.
 * @param {string} name
 */
function drawPlayer(name) {
  const tab = currentTab();
  const table = data.tables[tab.index];
  const book = data.books[table.book];
  const facts = new Map(table.facts).get(name);
  const career = book.players.find(({ id }) => book.names[id] === name);

  playerView.replaceChildren(backLink(tab.name));
  const tabs = playersTabs(name, tab.name);
  if (tabs) playerView.append(tabs);
  if (facts && career) {
    const drawName = nameDrawer(tab.index, tab.name);
    playerView.append(...playerPage(book, career, facts, drawName, data.digits));
  } else {
    playerView.append(noSuchPlayerCard());
  }
  if (facts) document.title = `${name} · ${pageTitle}`;
}

/**
 * Shows a player's page from its top, in place of the table.
 * @param {string} name
 */
function showPlayer(name) {
  hideTables();
  playerView.hidden = false;
  drawPlayer(name);
  scrollTo(0, 0);
  findOne("h2", playerView).focus({ preventScroll: true });
}

/** Puts the focus and the scrolling back where they were when the reader left the table. */
function returnToPlaceInTable() {
  const { section } = currentTab();
  const focused = /** @type {HTMLElement} */ (placeInTable.focused);
  const target = section.contains(focused) ? focused : findOne("h2", section);
  target.focus({ preventScroll: true });
  scrollTo(0, placeInTable.scrollY);
}

/** Shows the player or the table that the address names. */
function followAddress() {
  const wasAtTable = playerView.hidden;
  if (wasAtTable) placeInTable = { scrollY, focused: document.activeElement };
  document.title = pageTitle;

  const player = addressValue("player");
  if (player) {
    showPlayer(player);
    return;
  }
  showCurrentTable();
  playerView.hidden = true;
  if (!wasAtTable) {
    playerView.replaceChildren();
    returnToPlaceInTable();
  }
}

history.scrollRestoration = "manual";
findOne("#no-script").remove();
addEventListener("hashchange", followAddress);
followAddress();
