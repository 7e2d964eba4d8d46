import { html, svg } from "./dom.js";
import { dayText, ratingText } from "./figures.js";

/** The gridlines are spaced as if the ratings spanned at least this many tenths. */
const LEAST_SPAN = 100;
const GRID_STEPS_WANTED = 4;
/** The middle label is left out if its point is this many percent from the middle, or more. */
const MIDDLE_LABEL_REACH = 8;

/**
 * Gives the ratings at which to draw gridlines: round ones, which enclose `lowest` and `highest`.
 * All are in tenths.
 * @param {number} lowest
 * @param {number} highest
 */
function gridRatings(lowest, highest) {
  const roughStep = Math.max(highest - lowest, LEAST_SPAN) / GRID_STEPS_WANTED;
  const powerOfTen = 10 ** Math.floor(Math.log10(roughStep));
  const multiple = [1, 2, 5].find((times) => times * powerOfTen >= roughStep) ?? 10;
  const step = multiple * powerOfTen;
  const bottom = Math.floor(lowest / step);
  const top = Math.max(Math.ceil(highest / step), bottom + 1);
  const ratings = [];
  for (let steps = bottom; steps <= top; steps++) ratings.push(steps * step);
  return ratings;
}

/**
 * A player's rating game by game. A point is an index into the career's `turns`, `days` and
 * `ratings`. Positions are in percent, so the chart fits any width with no redrawing.
 */
export class RatingChart {
  /**
   * @param {Career} career
   * @param {number} digits How many decimals a rating shows.
   */
  constructor(career, digits) {
    this.career = career;
    this.digits = digits;
    this.lastPoint = career.ratings.length - 1;
    this.lowest = career.ratings.reduce((least, rating) => Math.min(least, rating));
    this.highest = career.ratings.reduce((most, rating) => Math.max(most, rating));
    this.grid = gridRatings(this.lowest, this.highest);
    this.dot = svg("circle", { r: 5 });
    this.caption = html("p", { class: "aside" });
  }

  /** Draws the caption and the plot. The dot and the caption follow the pointer. */
  draw() {
    const plot = svg(
      "svg",
      { class: "chart", role: "img", "aria-label": this.summary() },
      ...this.grid.flatMap((rating) => this.gridline(rating)),
      ...this.timeLabels(),
      this.curve(),
      this.dot,
    );
    const frame = html("div", {}, plot);
    const followPointer = (/** @type {PointerEvent} */ event) => {
      const box = frame.getBoundingClientRect();
      const pointerX = (100 * (event.clientX - box.left)) / box.width;
      this.highlight(this.nearestPoint(pointerX));
    };
    frame.addEventListener("pointermove", followPointer);
    frame.addEventListener("pointerdown", followPointer);
    this.highlight(this.lastPoint);
    return [this.caption, html("div", { class: "plot" }, frame)];
  }

  /**
   * Gives how far a point is from the left, in percent.
   * @param {number} point
   */
  x(point) {
    return (100 * this.career.turns[point]) / this.career.played;
  }

  /**
   * Gives how far a rating is from the top, in percent.
   * @param {number} rating
   */
  y(rating) {
    const bottom = this.grid[0];
    const top = this.grid[this.grid.length - 1];
    return 100 - (100 * (rating - bottom)) / (top - bottom);
  }

  /**
   * Gives the point that is nearest to a distance from the left, in percent.
   * @param {number} x
   */
  nearestPoint(x) {
    const distance = (/** @type {number} */ point) => Math.abs(this.x(point) - x);
    let nearest = 0;
    for (let point = 1; point <= this.lastPoint; point++) {
      if (distance(point) < distance(nearest)) nearest = point;
    }
    return nearest;
  }

  /** Describes the chart for someone who cannot see it. */
  summary() {
    const first = ratingText(this.career.ratings[0], this.digits);
    const last = ratingText(this.career.ratings[this.lastPoint], this.digits);
    const lowest = ratingText(this.lowest, this.digits);
    const highest = ratingText(this.highest, this.digits);
    return `Rating game by game, from ${first} to ${last}. Lowest ${lowest}, highest ${highest}.`;
  }

  /**
   * Draws the line across the chart at a rating, and its label.
   * @param {number} rating
   */
  gridline(rating) {
    const y = `${this.y(rating)}%`;
    const line = svg("line", { x2: "100%", y1: y, y2: y });
    const label = svg("text", { x: -8, y, dy: 4, "text-anchor": "end" }, ratingText(rating, 0));
    return [line, label];
  }

  /** Draws the labels under the chart: at both ends, and in the middle if a point is near it. */
  timeLabels() {
    /** @type {Map<number, string>} A point has one label at most, and an end's label wins. */
    const anchors = new Map();
    const middle = this.nearestPoint(50);
    if (Math.abs(this.x(middle) - 50) < MIDDLE_LABEL_REACH) anchors.set(middle, "middle");
    anchors.set(0, "start");
    anchors.set(this.lastPoint, "end");
    return [...anchors].map(([point, anchor]) => {
      const position = { x: `${this.x(point)}%`, y: "100%", dy: 20, "text-anchor": anchor };
      return svg("text", position, this.timeLabelText(point));
    });
  }

  /**
   * Gives a point's day or, if it has none, the number of its result.
   * @param {number} point
   */
  timeLabelText(point) {
    const day = this.career.days[point];
    if (day) return dayText(day);
    if (point === 0) return "start";
    return `result ${this.career.turns[point]}`;
  }

  /** Draws the line through the ratings, and the shaded area under it. */
  curve() {
    const corners = this.career.ratings.map(
      (rating, point) => `${this.x(point).toFixed(3)},${this.y(rating).toFixed(2)}`,
    );
    const points = corners.join(" ");
    const area = svg("polygon", { points: `0,100 ${points} 100,100` });
    const line = svg("polyline", { points });
    const stretched = { viewBox: "0 0 100 100", preserveAspectRatio: "none", overflow: "visible" };
    return svg("svg", stretched, area, line);
  }

  /**
   * Moves the dot to a point, and gives that point's rating and moment in the caption.
   * @param {number} point
   */
  highlight(point) {
    const rating = this.career.ratings[point];
    this.dot.setAttribute("cx", `${this.x(point)}%`);
    this.dot.setAttribute("cy", `${this.y(rating)}%`);
    const boldRating = html("b", {}, ratingText(rating, this.digits));
    this.caption.replaceChildren(boldRating, ` ${this.momentText(point)}`);
  }

  /**
   * Says when the player had a point's rating, as in "after result 4, on 3 Mar 2025".
   * @param {number} point
   */
  momentText(point) {
    if (point === 0) return "at the start";
    const afterResult = `after result ${this.career.turns[point]}`;
    const day = this.career.days[point];
    return day ? `${afterResult}, on ${dayText(day)}` : afterResult;
  }
}
