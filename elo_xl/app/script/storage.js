// What the browser keeps of logs between visits.

const STORAGE_KEY = "elo_xl memories";
const MOST_MEMORIES = 30;

/**
 * Gives the stored memories, latest first.
 * @returns {Remembered[]}
 */
export function storedMemories() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "[]");
  } catch {
    return []; // a locked-down browser may keep nothing
  }
}

/**
 * Stores these memories in place of all others, as far as there is room.
 * @param {Remembered[]} latestFirst
 */
function storeMemories(latestFirst) {
  const kept = latestFirst.slice(0, MOST_MEMORIES);
  try {
    if (kept.length > 0) localStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    // The app works as well without.
  }
}

/**
 * Gives the stored memories but for the one with this id.
 * @param {number} id
 */
function memoriesExcept(id) {
  return storedMemories().filter((memory) => memory.id !== id);
}

/**
 * Stores a memory as the latest, in place of any with that id.
 * @param {number} id
 * @param {Memory} memory
 */
export function remember(id, memory) {
  storeMemories([{ ...memory, id }, ...memoriesExcept(id)]);
}

/**
 * Removes the memory with this id.
 * @param {number} id
 */
export function forget(id) {
  storeMemories(memoriesExcept(id));
}
