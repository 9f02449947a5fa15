import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { after, test } from "node:test";
import { findExecutable } from "../src/executable";

const root = fs.mkdtempSync(path.join(os.tmpdir(), "mlird-"));
after(() => {
  fs.rmSync(root, { recursive: true });
});

function program(folder: string): string {
  const file = path.join(root, folder, "mlird");
  fs.mkdirSync(path.dirname(file));
  fs.writeFileSync(file, "", { mode: 0o755 });
  return file;
}

const [built, bundled, installed] = [program("build"), program("bundled"), program("bin")];
const places = { configured: "", bundled, workspace: root, searchPath: path.dirname(installed) };

test("the setting comes first, then the bundled server, then the PATH", () => {
  assert.equal(findExecutable({ ...places, configured: built }), built);
  assert.equal(findExecutable({ ...places, configured: "mlird" }), installed);
  assert.equal(findExecutable(places), bundled);
  assert.equal(findExecutable({ ...places, bundled: root }), installed);
});

test("a wrong setting is an error, though other servers are at hand", () => {
  assert.throws(() => findExecutable({ ...places, configured: root }), /does not name a program/);
});

test("a relative path needs a trusted workspace", () => {
  for (const configured of ["build/mlird", "${workspaceFolder}/build/mlird"]) {
    assert.equal(findExecutable({ ...places, configured }), built);
    assert.throws(() => findExecutable({ ...places, configured, workspace: undefined }), /trusted/);
  }
});

test("relative entries of the PATH are skipped", () => {
  const searchPath = path.relative(".", places.searchPath);
  assert.throws(() => findExecutable({ ...places, bundled: root, searchPath }), /not found/);
});
