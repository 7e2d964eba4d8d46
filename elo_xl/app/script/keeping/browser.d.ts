// The parts of the File System Access API that TypeScript lacks, as only some browsers have them.

interface Window {
  showOpenFilePicker?: (options: object) => Promise<FileSystemFileHandle[]>;
  showSaveFilePicker?: (options: object) => Promise<FileSystemFileHandle>;
}

interface DataTransferItem {
  /** For a folder, the handle's `kind` is not "file". */
  getAsFileSystemHandle?: () => Promise<FileSystemFileHandle | null>;
}

interface FileSystemHandle {
  queryPermission(options: { mode: "read" | "readwrite" }): Promise<PermissionState>;
  requestPermission(options: { mode: "read" | "readwrite" }): Promise<PermissionState>;
}

interface FileSystemCreateWritableOptions {
  mode?: "exclusive";
}
