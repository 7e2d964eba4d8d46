import { html } from "./dom.js";

const ROWS_AT_FIRST = 12;
const ROWS_PER_CLICK = 50;

/**
 * Draws a card with a table that starts short, and a button that shows more of its rows.
 * @param {object} list
 * @param {string} list.heading
 * @param {{title: string, className: string}[]} list.columns
 * @param {number} list.rowCount
 * @param {(row: number) => Node[]} list.drawCells Draws a row's cells, once that row is shown.
 * @param {string} list.remark What to say under the table, or a blank.
 */
export function listCard({ heading, columns, rowCount, drawCells, remark }) {
  const body = html("tbody");
  const moreButton = html("button", { class: "more", type: "button" });

  const addRows = (/** @type {number} */ count) => {
    const end = Math.min(rowCount, body.rows.length + count);
    for (let row = body.rows.length; row < end; row++) {
      body.append(html("tr", {}, ...drawCells(row)));
    }
    moreButton.textContent = `Show more (${rowCount - end})`;
    moreButton.hidden = end === rowCount;
  };
  addRows(ROWS_AT_FIRST);
  moreButton.addEventListener("click", () => {
    const shownBefore = body.rows.length;
    addRows(ROWS_PER_CLICK);
    const firstNewRow = body.rows[shownBefore];
    firstNewRow.tabIndex = -1;
    firstNewRow.focus({ preventScroll: true });
  });

  const headers = columns.map(({ title, className }) => html("th", { class: className }, title));
  const head = html("thead", {}, html("tr", {}, ...headers));
  const table = html("table", { "aria-label": heading }, head, body);
  const card = html("section", { class: "card" }, html("h3", {}, heading), table, moreButton);
  if (remark) card.append(html("p", { class: "aside key" }, remark));
  return card;
}
