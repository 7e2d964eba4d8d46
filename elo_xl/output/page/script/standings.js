import { html, one } from "./dom.js";
import { playerPage } from "./player.js";
import { currentTab, showTab } from "./tabs.js";

/** @type {Data} */
const data = JSON.parse(one("#data").textContent ?? "");
const playerView = one("#player");
const pageTitle = document.title;
/** Where the reader was in the table, to go back there. */
let left = { top: 0, link: /** @type {Element | null} */ (null) };

/**
 * @param {string} table
 * @param {string} player
 */
function address(table, player) {
  const parts = Object.entries({ table, player }).filter(([, value]) => value);
  return `#${parts.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&") || "table="}`;
}

/**
 * Tabs for a player who is in several tables.
 * @param {string} player
 * @param {string} current
 */
function otherTables(player, current) {
  const links = data.tables
    .filter(({ facts }) => facts.some(([name]) => name === player))
    .map(({ name }) => {
      const marks = name === current ? { "aria-current": "page" } : undefined;
      return html("a", { href: address(name, player), dir: "auto", ...marks }, name || "Overall");
    });
  const label = "This player's tables";
  return links.length > 1 ? [html("nav", { class: "tabs", "aria-label": label }, ...links)] : [];
}

/** @param {string} name */
function showPlayer(name) {
  const tab = currentTab();
  const book = data.books[data.tables[tab.index].book];
  const listed = new Map(data.tables[tab.index].facts);
  const overall = new Map(book === data.books[0] ? data.tables[0].facts : []);
  const named = (/** @type {number} */ id) => {
    const other = book.names[id];
    if (!listed.has(other) && !overall.has(other)) return html("bdi", {}, other);
    return html(
      "a",
      { href: address(listed.has(other) ? tab.name : "", other), dir: "auto" },
      other,
    );
  };
  const facts = listed.get(name);
  const career = book.players.find(({ id }) => book.names[id] === name);
  const back = html(
    "a",
    { class: "back", href: address(tab.name, "") },
    "← ",
    html("bdi", {}, tab.name || "The table"),
  );
  const missing = html(
    "section",
    { class: "card" },
    html("h2", { tabindex: -1 }, "This table has no such player"),
  );
  playerView.replaceChildren(
    back,
    ...otherTables(name, tab.name),
    ...(facts && career ? playerPage(book, career, facts, named, data.digits) : [missing]),
  );
  if (facts) document.title = `${name} · ${pageTitle}`;
}

function route() {
  const player = new URLSearchParams(location.hash.slice(1)).get("player");
  const wasTable = playerView.hidden;
  if (wasTable) left = { top: scrollY, link: document.activeElement };
  document.title = pageTitle;
  showTab(!player);
  playerView.hidden = !player;
  if (player) {
    showPlayer(player);
    scrollTo(0, 0);
    one("h2", playerView).focus({ preventScroll: true });
  } else if (!wasTable) {
    playerView.replaceChildren();
    const { section } = currentTab();
    const target = section.contains(left.link) ? left.link : one("h2", section);
    /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
    scrollTo(0, left.top);
  }
}

history.scrollRestoration = "manual";
one("#no-script").remove();
addEventListener("hashchange", route);
route();
