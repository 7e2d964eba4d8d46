import { html, svg } from "./dom.js";
import { dayText, figure } from "./figures.js";

/**
 * Round ratings that span the chart, in tenths.
 * @param {number} low
 * @param {number} high
 */
function levels(low, high) {
  const rough = Math.max(high - low, 100) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, at) => (first + at) * step);
}

/**
 * The rating game by game. Places are in percent, so it fits any width with no redrawing.
 * @param {Career} career
 * @param {number} digits
 */
export function chart({ turns, days, ratings, played }, digits) {
  const low = ratings.reduce((least, each) => Math.min(least, each));
  const high = ratings.reduce((most, each) => Math.max(most, each));
  const grid = levels(low, high);
  const last = ratings.length - 1;
  const x = (/** @type {number} */ at) => (100 * turns[at]) / played;
  const y = (/** @type {number} */ rating) =>
    100 - (100 * (rating - grid[0])) / (grid[grid.length - 1] - grid[0]);
  const nearest = (/** @type {number} */ percent) =>
    turns.reduce(
      (best, _, at) => (Math.abs(x(at) - percent) < Math.abs(x(best) - percent) ? at : best),
      0,
    );
  const when = (/** @type {number} */ at) =>
    dayText(days[at]) || (at ? `result ${turns[at]}` : "start");
  const said = (/** @type {number} */ at) => figure(ratings[at], digits);

  const points = ratings
    .map((rating, at) => `${x(at).toFixed(3)},${y(rating).toFixed(2)}`)
    .join(" ");
  const summary = `Rating game by game, from ${said(0)} to ${said(last)}. Lowest ${figure(low, digits)}, highest ${figure(high, digits)}.`;
  const dot = svg("circle", { r: 5 });
  const caption = html("p", { class: "aside" });
  const labels = new Map([
    [nearest(50), "middle"],
    [0, "start"],
    [last, "end"],
  ]);
  const plot = svg(
    "svg",
    { class: "chart", role: "img", "aria-label": summary },
    ...grid.flatMap((level) => [
      svg("line", { x2: "100%", y1: `${y(level)}%`, y2: `${y(level)}%` }),
      svg("text", { x: -8, y: `${y(level)}%`, dy: 4, "text-anchor": "end" }, figure(level, 0)),
    ]),
    ...[...labels]
      .filter(([at, anchor]) => anchor !== "middle" || Math.abs(x(at) - 50) < 8)
      .map(([at, anchor]) =>
        svg("text", { x: `${x(at)}%`, y: "100%", dy: 20, "text-anchor": anchor }, when(at)),
      ),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", overflow: "visible" },
      svg("polygon", { points: `0,100 ${points} 100,100` }),
      svg("polyline", { points }),
    ),
    dot,
  );

  const point = (/** @type {number} */ at) => {
    dot.setAttribute("cx", `${x(at)}%`);
    dot.setAttribute("cy", `${y(ratings[at])}%`);
    const moment = at
      ? `after result ${turns[at]}${days[at] ? `, on ${when(at)}` : ""}`
      : "at the start";
    caption.replaceChildren(html("b", {}, said(at)), ` ${moment}`);
  };
  const frame = html("div", {}, plot);
  const follow = (/** @type {PointerEvent} */ event) => {
    const box = frame.getBoundingClientRect();
    point(nearest((100 * (event.clientX - box.left)) / box.width));
  };
  frame.addEventListener("pointermove", follow);
  frame.addEventListener("pointerdown", follow);
  point(last);
  return [caption, html("div", { class: "plot" }, frame)];
}
