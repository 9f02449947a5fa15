// Decides which program is the server.

import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";

export interface Places {
  /** The `mlird.server.path` setting. */
  configured: string;
  /** Where a server inside the extension would be. */
  bundled: string;
  /** The workspace's folder, if it is trusted. */
  workspace: string | undefined;
  /** The `PATH` variable. */
  searchPath: string;
}

function isExecutable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

function onSearchPath(name: string, searchPath: string): string[] {
  // A relative entry could lead into the workspace.
  return searchPath
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, name));
}

function candidates({ configured, bundled, workspace, searchPath }: Places): string[] {
  if (configured === "") {
    return [bundled, ...onSearchPath("mlird", searchPath)];
  }
  if (configured.startsWith("~/")) {
    return [path.join(os.homedir(), configured.slice(1))];
  }
  if (path.isAbsolute(configured)) {
    return [configured];
  }
  if (path.basename(configured) === configured) {
    return onSearchPath(configured, searchPath);
  }
  if (workspace === undefined) {
    throw new Error(
      "mlird.server.path is relative, which needs a trusted workspace. Trust this one, or give an absolute path.",
    );
  }
  return [path.join(workspace, configured.replace("${workspaceFolder}", ""))];
}

/** Throws an error that tells the user what to do. */
export function findExecutable(places: Places): string {
  const found = candidates(places).find(isExecutable);
  if (found !== undefined) {
    return found;
  }
  throw new Error(
    places.configured === ""
      ? "The mlird program was not found. Install it on the PATH, or set mlird.server.path to it."
      : "mlird.server.path does not name a program. Correct it, or clear it to use mlird from the PATH.",
  );
}
