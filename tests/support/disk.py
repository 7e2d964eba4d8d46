"""Real files behind real handles, in a Chromium with no screen.

Such a browser reads through a dropped file's handle, but cannot show its picker or ask for
permission. So those two and the writing itself are stood in for, and the bytes go to the real file.
"""

import base64

STAND_INS = """
window.disk = { permission: "prompt", answer: "granted", fault: "", onWrite: async () => {} };
const handles = FileSystemFileHandle.prototype;
handles.queryPermission = async () => disk.permission;
handles.requestPermission = async ({ mode }) => {
    if (mode === "read") return "granted";
    if (!navigator.userActivation.isActive) throw new DOMException("No click", "SecurityError");
    return disk.permission = disk.answer;
};
handles.createWritable = async function () {
    if (disk.permission !== "granted") throw new DOMException("No", "NotAllowedError");
    let text;
    return {
        write: async data => {
            text = btoa(Array.from(data, byte => String.fromCharCode(byte)).join(""));
            await disk.onWrite();
        },
        close: async () => {
            if (disk.fault) throw new DOMException("Failed", disk.fault);
            await writeToDisk(this.name, text);
        },
        abort: async () => {},
    };
};
window.showOpenFilePicker = async () => [await disk.choice];
window.showSaveFilePicker = async () => {
    if (!navigator.userActivation.isActive) throw new DOMException("No click", "SecurityError");
    const handle = await disk.choice;
    await writeToDisk(handle.name, "");  // as Chrome does
    disk.permission = "granted";
    return handle;
};
addEventListener("drop", event => {
    if (!disk.isChoosing) return;
    disk.isChoosing = false;
    disk.choice = event.dataTransfer.items[0].getAsFileSystemHandle();
    event.preventDefault();
    event.stopImmediatePropagation();
});
"""
READ_STORED = """async () => {
    const result = request => new Promise(done => request.onsuccess = () => done(request.result));
    const database = await result(indexedDB.open("elo_xl"));
    const all = name => result(database.transaction(name).objectStore(name).getAll());
    const records = (await all("records")).map(({ handle, ...record }) => record);
    return { records, files: (await all("files")).flat().map(file => file.name) };
}"""


def stand_in_for_the_disk(context, folder):
    """Let the pages that this context loads from now on write the files of a folder."""

    def write(name, text):
        (folder / name).write_bytes(base64.b64decode(text))

    context.expose_function("writeToDisk", write)
    context.add_init_script(STAND_INS)


def drop(page, path):
    """Drop a file on the page as the desktop does, which gives a handle."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 40, "y": 40, "data": data})
    session.detach()


def choose_in_next_picker(page, path):
    path.touch()
    page.evaluate("disk.isChoosing = true")
    drop(page, path)
    page.wait_for_function("!disk.isChoosing")


def stored_in(page):
    """Give the records that the browser keeps, and the names of the files whose bytes it keeps."""
    stored = page.evaluate(READ_STORED)
    return stored["records"], stored["files"]
