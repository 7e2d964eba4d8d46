const STORAGE_KEY = "elo_xl memories";
const MOST_MEMORIES = 30;

/** @returns {Remembered[]} */
export function memories() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "[]");
  } catch {
    return []; // a locked-down browser may keep nothing
  }
}

/**
 * Puts a memory first, in place of the one with that id. With no memory, it only removes that one.
 * @param {number} id
 * @param {Memory} [memory]
 */
export function remember(id, memory) {
  const others = memories().filter((each) => each.id !== id);
  const latestFirst = memory ? [{ ...memory, id }, ...others] : others;
  const kept = latestFirst.slice(0, MOST_MEMORIES);
  try {
    if (kept.length) localStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    // The app works as well without.
  }
}
