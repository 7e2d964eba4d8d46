import { withFile } from "./namesakes.js";
import { declared, freshState, rated, state } from "./state.js";
import { remember } from "./storage.js";
import { abandon, settle } from "./work.js";

/**
 * Changes the state, draws it, and asks Python for whatever the view then lacks.
 * @param {Partial<typeof state>} changes
 */
export function show(changes) {
  Object.assign(state, { failure: undefined, saved: undefined }, changes);
  state.draw();
  settle();
}

/**
 * Changes the files or the rules, which makes every reply stale.
 * @param {Partial<typeof state>} changes
 */
export function change(changes) {
  show({ wantsTuning: false, ...changes, version: state.version + 1 });
}

/** @param {FormRules} changes A blank value takes a rule away. */
export function setRules(changes) {
  const rules = Object.entries({ ...state.rules, ...changes }).filter(([, value]) => value !== "");
  change({ rules: Object.fromEntries(rules), isNew: false });
}

/**
 * States the role that a column leaves and the one that it takes, each with the other side's. The
 * rest may still be guessed. A column that goes over to the other side changes places with it.
 * @param {string} column
 * @param {string} role
 * @param {boolean} isAlone Whether it takes the place of the others in that role.
 */
export function setRole(column, role, isAlone = false) {
  const reading = /** @type {ReadingView} */ (rated().reading);
  const order = reading.columns.map(({ name }) => name);
  const view = reading.columns[order.indexOf(column)];
  const oldRole = view.role;
  const othersIn = (/** @type {string} */ someRole) =>
    (reading.roles[someRole] ?? []).filter((name) => name !== column);

  const pairs = declared.sides.filter((pair) => pair.includes(role) || pair.includes(oldRole));
  const touched = [oldRole, ...pairs.flat()].filter(Boolean);
  const stated = Object.fromEntries(touched.map((someRole) => [someRole, othersIn(someRole)]));
  const changesSides =
    oldRole !== role && pairs.some((pair) => pair.includes(role) && pair.includes(oldRole));
  const isSwap = changesSides && othersIn(oldRole).length === 0;
  if (isSwap) stated[oldRole] = othersIn(role);
  const fellows = isAlone || isSwap ? [] : othersIn(role);
  stated[role] = order.filter((name) => name === column || fellows.includes(name));

  // A next change may come before the reply, and must start from this one.
  Object.assign(reading.roles, stated);
  view.role = role;
  const rules = Object.entries(stated).map(([rule, names]) => [rule, names.join(";")]);
  setRules(Object.fromEntries(rules));
}

/**
 * States what a word means, in the rule results.
 * @param {WordView} word
 * @param {string} meaning
 */
export function setMeaning(word, meaning) {
  const start = `${word.word}=`.toLowerCase();
  const stated = [state.rules.results ?? []].flat().flatMap((text) => text.split(";"));
  word.meaning = meaning;
  const others = stated.filter((each) => !each.trim().toLowerCase().startsWith(start));
  setRules({ results: [...others, `${word.word}=${meaning}`].join(";") });
}

/**
 * Takes a starting point's rules, in place of those of any other starting point.
 * @param {FormRules} point
 */
export function startFrom(point) {
  const earlier = Object.values(declared.starting_points).flatMap(Object.keys);
  const kept = Object.entries(state.rules).filter(([name]) => !earlier.includes(name));
  change({ rules: { ...Object.fromEntries(kept), ...point }, offered: Object.keys(point) });
}

/**
 * Starts afresh with these files.
 * @param {Upload[]} files
 * @param {Partial<typeof state>} more
 */
export function open(files, more = {}) {
  abandon();
  const rules = state.files.length ? {} : state.rules; // from a file of rules that came first
  change({ ...freshState(), files, rules, isNew: !Object.keys(rules).length, ...more });
}

/**
 * @param {string} name
 * @param {string} text
 * @param {boolean} isExample
 */
export function openText(name, text, isExample = false) {
  open([{ name, data: new TextEncoder().encode(text), kind: isExample ? "games" : "" }], {
    isExample,
  });
}

/** @param {Upload[]} added */
function addFiles(added) {
  let files = state.files;
  const namesakes = state.namesakes.filter(({ is }) => is === "different");
  for (const file of added) {
    const joined = withFile(files, file);
    files = joined.files;
    if (joined.namesake) namesakes.push(joined.namesake);
  }
  change({ files, namesakes });
}

/**
 * Reads the files that were chosen or dropped, and opens or adds them.
 * @param {File[]} chosen
 * @param {FileKind} [addedAs] If they join the files that are open.
 */
export async function take(chosen, addedAs) {
  if (!chosen.length) return;
  const kept = addedAs === undefined ? [] : state.files;
  const sizes = [...chosen.map(({ size }) => size), ...kept.map(({ data }) => data.length)];
  try {
    if (sizes.reduce((sum, size) => sum + size) > declared.most_bytes) {
      return show({ failure: { text: declared.too_large } });
    }
    const read = async (/** @type {File} */ file) => ({
      name: file.name,
      data: new Uint8Array(await file.arrayBuffer()),
      kind: addedAs ?? "",
    });
    const files = await Promise.all(chosen.map(read));
    if (addedAs === undefined) open(files);
    else addFiles(files);
  } catch (error) {
    const text =
      "That could not be opened. Choose a file and not a folder, and close it in other programs.";
    show({ failure: { text, details: String(error) } });
  }
}

/** Drops the open log's memory, and the rules with it. */
export function forget() {
  remember(state.memoryId);
  change({ rules: {}, recalled: undefined });
}

/**
 * Queues a download.
 * @param {string} label
 * @param {DownloadRequest} request
 */
export function save(label, request) {
  show({ downloads: [...state.downloads, { request, label: `Making ${label}` }] });
}
