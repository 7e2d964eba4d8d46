// The set-ups that the browser keeps between visits. Each has a key of its own, so that two tabs
// cannot wipe each other's.

const KEY_PREFIX = "elo_xl setup ";
/** The first release kept one list under this key. It stays, as that app may still be in use. */
const RELEASED_KEY = "elo_xl memories";
const PLAYERS_IN_A_NAME = 3;

/**
 * Gives what is stored under a key, or null if that is nothing that can be read.
 * @param {string} key
 */
function storedUnder(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Gives the keys of the stored set-ups. */
function setupKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
  } catch {
    return []; // a locked-down browser may keep nothing
  }
}

/**
 * Gives what the first release remembered.
 * @returns {ReleasedMemory[]}
 */
function releasedMemories() {
  const memories = storedUnder(RELEASED_KEY);
  return Array.isArray(memories) ? memories : [];
}

/**
 * Gives a memory of the first release as a set-up. It has no checksums, so no log is surely its own.
 * @param {ReleasedMemory} memory
 * @param {number} position In the list, which has the latest first.
 * @returns {StoredSetup}
 */
function liftedMemory({ id, headers, players, rules, sheets, had_list }, position) {
  const name = String(rules.title ?? `Log of ${players.slice(0, PLAYERS_IN_A_NAME).join(", ")}`);
  /** @type {[number, string][]} */
  const columns = headers.map((header, at) => [at, header]);
  const log = { columns, players, checksums: [], run_length: 0, sheets, file: "" };
  return { id: String(id), name, rules, log, had_list, storedAt: -position };
}

/**
 * Gives every set-up, the latest first.
 * @returns {StoredSetup[]}
 */
export function storedSetups() {
  const setups = setupKeys().map(storedUnder).filter(Boolean);
  const ids = new Set(setups.map(({ id }) => id));
  const lifted = releasedMemories()
    .map(liftedMemory)
    .filter(({ id }) => !ids.has(id));
  return [...setups, ...lifted].sort((a, b) => b.storedAt - a.storedAt);
}

/**
 * Gives the set-up with this id, if there is one.
 * @param {string} id
 */
export function storedSetup(id) {
  return storedSetups().find((setup) => setup.id === id);
}

/**
 * Writes a set-up under its key, and tells whether the browser took it.
 * @param {StoredSetup} setup
 */
function writeSetup(setup) {
  try {
    localStorage.setItem(KEY_PREFIX + setup.id, JSON.stringify(setup));
    return true;
  } catch {
    return false;
  }
}

/**
 * Stores a set-up as the latest, and tells whether the browser took it.
 * @param {Setup} setup
 */
export function storeSetup(setup) {
  // It may have been renamed while Python was at work.
  const name = storedSetup(setup.id)?.name ?? setup.name;
  return writeSetup({ ...setup, name, storedAt: Date.now() });
}

/**
 * Gives a set-up another name.
 * @param {string} id
 * @param {string} name
 */
export function storeSetupName(id, name) {
  const setup = storedSetup(id);
  if (setup) writeSetup({ ...setup, name });
}

/**
 * Removes the set-up with this id, also from the first release's list.
 * @param {string} id
 */
export function removeSetup(id) {
  if (!storedSetup(id)) return;
  localStorage.removeItem(KEY_PREFIX + id);
  const others = releasedMemories().filter((memory) => String(memory.id) !== id);
  if (others.length > 0) localStorage.setItem(RELEASED_KEY, JSON.stringify(others));
  else localStorage.removeItem(RELEASED_KEY);
}
