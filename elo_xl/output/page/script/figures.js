const FIRST_OF_1970 = 719163;

/** @param {number} ordinal */
export function dayText(ordinal) {
  if (!ordinal) return "";
  const text = new Date((ordinal - FIRST_OF_1970) * 86400000).toUTCString();
  return text.slice(5, 16).replace(/^0/, "");
}

/**
 * @param {number} tenths
 * @param {number} digits
 * @param {string} plus
 */
export function figure(tenths, digits, plus = "") {
  return `${tenths < 0 ? "−" : tenths > 0 ? plus : ""}${(Math.abs(tenths) / 10).toFixed(digits)}`;
}
