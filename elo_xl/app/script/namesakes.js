// Adding a file under a name that is already open. It may be a newer copy, or other games.

/**
 * Tells whether `data` begins with every byte of `start`.
 * @param {Uint8Array} data
 * @param {Uint8Array} start
 */
function beginsWith(data, start) {
  return start.every((byte, index) => byte === data[index]);
}

/**
 * Gives a name that no open file has, such as "results (2).csv".
 * @param {string} name
 * @param {Upload[]} files
 */
function unusedName(name, files) {
  const taken = new Set(files.map((file) => file.name));
  const suffix = name.match(/\.[^.]*$/)?.[0] ?? "";
  const stem = name.slice(0, name.length - suffix.length);
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) {
    candidate = `${stem} (${number})${suffix}`;
  }
  return candidate;
}

/**
 * Gives the files once `file` has joined them, and what to tell the user if its name was taken.
 * An open file gives way only to a copy that has all of it. Otherwise both stay.
 * @param {Upload[]} files
 * @param {Upload} file
 * @returns {{files: Upload[], namesake?: Namesake}}
 */
export function withFile(files, file) {
  const sameName = files.filter((other) => (other.nameOnDisk ?? other.name) === file.name);
  const added = { ...file, name: unusedName(file.name, files), nameOnDisk: file.name };
  if (sameName.length === 0) return { files: [...files, added] };

  const original = sameName.find((other) => beginsWith(file.data, other.data));
  if (!original) {
    const older = sameName[sameName.length - 1].name;
    return {
      files: [...files, added],
      namesake: { relation: "different", older, newer: added.name },
    };
  }
  const relation = original.data.length === file.data.length ? "identical" : "longer";
  const updated = { ...original, data: file.data, handle: file.handle, isFromSave: false };
  return {
    files: files.map((other) => (other === original ? updated : other)),
    namesake: { relation, older: original.name, newer: original.name },
  };
}

/**
 * Gives the files with the newer of two in the older one's place, so that their order stays.
 * @param {Upload[]} files
 * @param {Namesake} namesake
 */
export function withNewerOnly(files, { older, newer }) {
  const { data, handle } = /** @type {Upload} */ (files.find((file) => file.name === newer));
  return files
    .filter((file) => file.name !== newer)
    .map((file) => (file.name === older ? { ...file, data, handle, isFromSave: false } : file));
}
