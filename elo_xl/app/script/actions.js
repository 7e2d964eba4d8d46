import { withFile } from "./namesakes.js";
import { declared, freshState, rated, state } from "./state.js";
import { remember } from "./storage.js";
import { abandon, settle } from "./work.js";

/** @param {Partial<typeof state>} changes */
export function show(changes) {
  Object.assign(state, { failure: undefined, saved: undefined }, changes);
  state.draw();
  settle();
}

/** @param {Partial<typeof state>} changes Of the files or the rules. */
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
  const left = reading.columns[order.indexOf(column)].role;
  const sides = declared.sides.filter((pair) => pair.includes(role) || pair.includes(left));
  const others = (/** @type {string} */ its) =>
    (reading.roles[its] ?? []).filter((name) => name !== column);
  const changed = Object.fromEntries(
    [left, ...sides.flat()].filter(Boolean).map((its) => [its, others(its)]),
  );
  const isSwap =
    left !== role &&
    !others(left).length &&
    sides.some((pair) => pair.includes(role) && pair.includes(left));
  if (isSwap) changed[left] = others(role);
  const fellows = isAlone || isSwap ? [] : others(role);
  changed[role] = order.filter((name) => name === column || fellows.includes(name));
  Object.assign(reading.roles, changed); // for a next change, should it come before the reply
  reading.columns[order.indexOf(column)].role = role;
  const rules = Object.fromEntries(
    Object.entries(changed).map(([its, names]) => [its, names.join(";")]),
  );
  setRules(rules);
}

/**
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

/** @param {FormRules} point */
export function startFrom(point) {
  const earlier = Object.values(declared.starting_points).flatMap(Object.keys);
  const kept = Object.entries(state.rules).filter(([name]) => !earlier.includes(name));
  change({ rules: { ...Object.fromEntries(kept), ...point }, offered: Object.keys(point) });
}

/**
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

export function forget() {
  remember(state.memoryId);
  change({ rules: {}, recalled: undefined });
}

/**
 * @param {string} label
 * @param {DownloadRequest} request
 */
export function save(label, request) {
  show({ downloads: [...state.downloads, { request, label: `Making ${label}` }] });
}
