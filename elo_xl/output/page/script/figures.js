const ORDINAL_OF_1_JANUARY_1970 = 719163;
const MILLISECONDS_IN_A_DAY = 86_400_000;

/**
 * Writes a day as "3 Mar 2025". The ordinal 0 means that there is no day, and gives a blank.
 * @param {number} ordinal The day as Python's `date.toordinal` counts it.
 */
export function dayText(ordinal) {
  if (!ordinal) return "";
  const date = new Date((ordinal - ORDINAL_OF_1_JANUARY_1970) * MILLISECONDS_IN_A_DAY);
  // This text is the same in every locale: "Mon, 03 Mar 2025 00:00:00 GMT".
  const [, day, month, year] = date.toUTCString().split(" ");
  return `${Number(day)} ${month} ${year}`;
}

/**
 * Writes a rating that is given in tenths, with a true minus sign if it is negative.
 * @param {number} tenths
 * @param {number} digits How many decimals to show.
 */
export function ratingText(tenths, digits) {
  const size = (Math.abs(tenths) / 10).toFixed(digits);
  return tenths < 0 ? `−${size}` : size;
}

/**
 * Writes a change of rating that is given in tenths, with a plus sign if it is a gain.
 * @param {number} tenths
 * @param {number} digits How many decimals to show.
 */
export function changeText(tenths, digits) {
  const text = ratingText(tenths, digits);
  return tenths > 0 ? `+${text}` : text;
}
