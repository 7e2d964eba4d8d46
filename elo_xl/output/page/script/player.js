import { chart } from "./chart.js";
import { html } from "./dom.js";
import { dayText, figure } from "./figures.js";

/** @typedef {(id: number) => Node} Namer */

const FIRST_SHOWN = 12;
const THEN_SHOWN = 50;
const SIDES_NAMED = 5;

/**
 * A table that starts short, and grows by a button.
 * @param {string} heading
 * @param {[title: string, kind: string][]} columns
 * @param {number} count
 * @param {(at: number) => Node[]} cells
 * @param {string} remark
 */
function listCard(heading, columns, count, cells, remark) {
  const body = html("tbody");
  const more = html("button", { class: "more", type: "button" });
  const grow = (/** @type {number} */ by) => {
    const end = Math.min(count, body.rows.length + by);
    for (let at = body.rows.length; at < end; at++) body.append(html("tr", {}, ...cells(at)));
    more.textContent = `Show more (${count - end})`;
    more.hidden = end === count;
  };
  more.addEventListener("click", () => {
    const first = body.rows.length;
    grow(THEN_SHOWN);
    body.rows[first].tabIndex = -1;
    body.rows[first].focus({ preventScroll: true });
  });
  grow(FIRST_SHOWN);
  const titles = columns.map(([title, kind]) => html("th", { class: kind }, title));
  return html(
    "section",
    { class: "card" },
    html("h3", {}, heading),
    html("table", { "aria-label": heading }, html("thead", {}, html("tr", {}, ...titles)), body),
    more,
    remark && html("p", { class: "aside key" }, remark),
  );
}

/**
 * @param {Node[][]} groups
 * @param {string} between
 */
function joined(groups, between) {
  return groups.flatMap((group, at) => (at ? [new Text(between), ...group] : group));
}

/**
 * @param {Book} book
 * @param {Career} career
 * @param {Namer} named
 * @param {number} digits
 */
function gamesCard(book, { id, games, changes, played }, named, digits) {
  const team = (/** @type {number[]} */ players) =>
    joined(
      players.map((each) => [named(each)]),
      " & ",
    );
  const cells = (/** @type {number} */ at) => {
    const turn = games.length - 1 - at;
    const [day, ...sides] = book.games[games[turn]];
    const own = /** @type {Side} */ (sides.find((side) => side.includes(id, 1)));
    const [mark, result] = book.ends[own[0]];
    const isRace = sides.length > 2;
    const others = sides
      .filter((side) => side !== own)
      .sort(
        (a, b) => Number.parseInt(book.ends[a[0]][0], 10) - Number.parseInt(book.ends[b[0]][0], 10),
      );
    const partners = own.slice(1).filter((each) => each !== id);
    const details = [
      day ? [new Text(dayText(day))] : [],
      isRace ? [new Text(`a field of ${sides.length}`)] : [],
      partners.length ? [new Text("with "), ...team(partners)] : [],
    ].filter((parts) => parts.length);
    const change = changes[turn];
    return [
      html(
        "td",
        { class: "end" },
        html("i", { class: isRace && result === "L" ? "P" : result }, mark),
      ),
      html(
        "td",
        { class: "name" },
        ...joined(
          others.slice(0, SIDES_NAMED).map((side) => team(side.slice(1))),
          ", ",
        ),
        others.length > SIDES_NAMED && ` and ${others.length - SIDES_NAMED} more`,
        html("span", { class: "aside" }, ...joined(details, " · ")),
      ),
      html(
        "td",
        { class: change > 0 ? "up" : change < 0 ? "down" : "" },
        figure(change, digits, "+"),
      ),
    ];
  };
  const remark =
    games.length < played ? `This page keeps the latest ${games.length} of ${played} games.` : "";
  return listCard(
    "Latest games",
    [
      ["Result", "end"],
      ["Against", "name"],
      ["Change", ""],
    ],
    games.length,
    cells,
    remark,
  );
}

/**
 * @param {string} heading
 * @param {string[]} titles
 * @param {number[]} records
 * @param {Namer} named
 */
function recordsCard(heading, [who, ...titles], [total, ...records], named) {
  const kept = records.length / 4;
  const cells = (/** @type {number} */ at) => {
    const [other, ...record] = records.slice(4 * at, 4 * at + 4);
    const name = html("th", { class: "name", scope: "row" }, named(other));
    return [name, ...record.map((count) => html("td", {}, String(count)))];
  };
  const remark = kept < total ? `This page keeps the ${kept} most met of ${total}.` : "";
  const columns = titles.map((title) => /** @type {[string, string]} */ ([title, ""]));
  return kept > 0 && listCard(heading, [[who, "name"], ...columns], kept, cells, remark);
}

/**
 * @param {Book} book
 * @param {Career} career
 * @param {Fact[]} facts
 * @param {Namer} named
 * @param {number} digits
 */
export function playerPage(book, career, facts, named, digits) {
  const note = new Map(facts).get("Note");
  const tiles = [...facts, ...career.streaks]
    .filter(([label]) => label !== "Note")
    .map(([label, value]) => html("div", {}, html("dt", {}, label), html("dd", {}, value)));
  const name = html("bdi", {}, book.names[career.id]);
  const head = html(
    "section",
    { class: "card" },
    html("h2", { tabindex: -1 }, name, " ", note && html("span", { class: "tag" }, note)),
    html("dl", { class: "facts" }, ...tiles),
  );
  if (!career.played) return [head];
  const ends = ["Won", "Drawn", "Lost"];
  const hasPlaces = book.games.some((game) => game.length > 3);
  return [
    head,
    html("section", { class: "card" }, html("h3", {}, "Rating"), ...chart(career, digits)),
    html(
      "div",
      { class: "halves" },
      gamesCard(book, career, named, digits),
      html(
        "div",
        {},
        recordsCard(
          "Against each opponent",
          ["Opponent", ...(hasPlaces ? ["Ahead", "Level", "Behind"] : ends)],
          career.rivals,
          named,
        ),
        recordsCard("With each partner", ["Partner", ...ends], career.partners, named),
      ),
    ),
  ];
}
