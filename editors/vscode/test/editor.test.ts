// The packaged extension and the real server, used as a person would.

import { createVSIX } from "@vscode/vsce";
import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { test, type TestContext } from "node:test";
import { environment, eventually, Workbench } from "./workbench";

const sample = (name: string) => fs.readFileSync(`../../test/editors/${name}`, "utf8");
const crashingCompiler = path.resolve("../../test/editors/crashing-compiler.sh");
const model = "model.mlir";
const files = { [model]: sample(model) };
const settings = { "mlird.server.path": environment("MLIRD_BINARY") };
const running = '.statusbar-item [aria-label*="is running"]';

const toast = ".notification-toast";

function temporaryFolder(t: TestContext): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mlird-"));
  t.after(() => {
    fs.rmSync(folder, { recursive: true });
  });
  return folder;
}

test("diagnose, fix, type a fault, hover and rename", async (t) => {
  const editor = await Workbench.open(t, { files, settings });
  const { keyboard } = editor.page;
  await editor.see(running);
  await editor.expectUnderlined(["1"]);

  await editor.command("View: Close Primary Side Bar");
  await editor.command("View: Toggle Problems");
  await editor.see(".markers-panel", "transpose-permutation");
  await editor.goTo(model, "1>}");
  const fixes = ".action-widget .monaco-list-row.focused";
  await editor.popUp(() => keyboard.press("Control+."), fixes, "[0, 3, 1, 2]");
  // This one is docs/images/vscode.png.
  await editor.screenshot("quick-fix");
  await keyboard.press("Enter");
  await editor.expectUnderlined([]);
  await editor.expectSaved(model, "0, 3, 1, 2>");

  await editor.goTo(model, "s : (tensor<3x63xf32>)");
  await keyboard.type("z");
  await editor.expectUnderlined(["%rowzs"]);
  await keyboard.press("Escape");

  // The fault stays: hover and rename must work in a broken file.
  await editor.goTo(model, "planes, %shape");
  await editor.popUp(() => editor.command("Show or Focus Hover"), ".monaco-hover", "189");
  await editor.screenshot("hover");
  await keyboard.press("Escape");

  await (await editor.popUp(() => keyboard.press("F2"), ".rename-box input")).fill("%chw");
  await keyboard.press("Enter");
  await editor.expectSaved(model, "%chw = tosa.transpose");
  await editor.expectSaved(model, "tosa.reshape %chw,");
});

test("the commands, and the schema of .mlird.json", async (t) => {
  const noOp = "no-op.mlir";
  const editor = await Workbench.open(t, {
    files: { [noOp]: sample(noOp), "other/.mlird.json": '{ "excluded": [] }' },
    settings,
  });
  await editor.see(running);
  await editor.command("mlird: Apply All Safe Fixes");
  await editor.expectSaved(noOp, "return %x");
  await editor.command("mlird: Upgrade");
  await editor.see(".notification-toast", "nothing to upgrade");
  await editor.command("Notifications: Clear All Notifications");

  await editor.command("mlird: Restart the Server");
  const showOutput = () => editor.command("mlird: Show Output");
  await editor.popUp(showOutput, ".panel .view-lines", "Server process exited");
  await editor.command("View: Toggle Panel Visibility");
  await editor.see(running);
  assert.equal(await editor.page.locator(".notification-toast .codicon-error").count(), 0);

  await editor.page.keyboard.press("Control+P");
  await editor.pick(".quick-input-box input", ".mlird.json", "other");
  await editor.see(".squiggly-warning");

  await editor.command("mlird: Explain a Rule");
  const rule = "transpose-permutation";
  await editor.pick('.quick-input-box input[placeholder="Rule to explain"]', rule, rule);
  await editor.see(".tab", `${rule}.md`);
  const page = editor.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  await page.getByRole("heading", { name: rule }).waitFor();
  await editor.screenshot("explain");
});

test("the commands wait for the server, and a restart ends one that is stuck", async (t) => {
  // Each server notes its process id. The first stops itself before it has read anything.
  const program = path.join(temporaryFolder(t), "mlird");
  const script = `#!/bin/sh
test -e "$0.ids" || first=yes
echo $$ >>"$0.ids"
test -z "$first" || kill -STOP $$
exec "${environment("MLIRD_BINARY")}"
`;
  fs.writeFileSync(program, script, { mode: 0o755 });
  const serverId = (index: number) => {
    const id = Number(fs.readFileSync(`${program}.ids`, "utf8").split("\n")[index]);
    assert(id > 0);
    return id;
  };
  const expectGone = (index: number) =>
    eventually(() => {
      assert(!fs.existsSync(`/proc/${String(serverId(index))}`));
    });
  const editor = await Workbench.open(t, {
    files: { [model]: `${sample("outdated.mlir")}// -----\n${sample("no-op.mlir")}` },
    settings: { "mlird.server.path": program },
  });
  await editor.see('.statusbar-item [aria-label*="is starting"]');
  await editor.command("mlird: Upgrade");
  await editor.see(toast, "Waiting for mlird");
  await editor.command("mlird: Restart the Server");
  await editor.expectSaved(model, "tosa.const_shape");
  await expectGone(0);

  process.kill(serverId(1), "SIGSTOP");
  await editor.command("mlird: Apply All Safe Fixes");
  await editor.see(toast, "Waiting for mlird");
  await editor.command("mlird: Restart the Server");
  await editor.expectSaved(model, "return %x");
  await expectGone(1);
  await editor.see(running);
  assert.equal(await editor.page.locator(`${toast} .codicon-error`).count(), 0);

  editor.write(".mlird.json", '{ "exclude": ["*.mlir"] }');
  await editor.command("mlird: Upgrade");
  await editor.see(toast, "This file is excluded");
});

test("Enter after a result type that was typed by hand breaks the line", async (t) => {
  const start = "  %y = tosa.abs %x : (tensor<?x3xf32>) ";
  const editor = await Workbench.open(t, {
    files: { [model]: `func.func @f(%x: tensor<?x3xf32>) {\n${start}\n  return\n}\n` },
    settings,
  });
  const { keyboard } = editor.page;
  await editor.see(running);
  await editor.goTo(model, "\n  return");
  await keyboard.type("->");
  const list = await editor.see(".suggest-widget.visible", "tensor<?x3xf32>");
  await keyboard.type(" tensor<?x3xf32>", { delay: 100 });
  await list.waitFor({ state: "hidden" });
  await editor.expectUnderlined([]);
  await keyboard.press("Enter");
  await keyboard.type("// next");
  await editor.expectSaved(model, `${start}-> tensor<?x3xf32>\n  // next`);
});

test("an untrusted workspace cannot choose the server", async (t) => {
  const chosen = JSON.stringify({
    "mlird.server.path": "/bin/false",
    "mlird.server.arguments": ["--version"],
  });
  const editor = await Workbench.open(t, {
    files: { ...files, ".vscode/settings.json": chosen },
    settings,
    untrusted: true,
  });
  await editor.see(".statusbar-item", "Restricted Mode");
  await editor.expectUnderlined(["1"]);
});

test("the user's compiler, unchecked ops and pass dumps", async (t) => {
  const [crash, newer, dump] = ["crash.mlir", "newer.mlir", "dump.mlir"];
  const editor = await Workbench.open(t, {
    files: {
      [crash]: sample(crash),
      [newer]: sample(newer),
      [dump]: sample(dump),
      ".vscode/settings.json": '{ "mlird.compiler": { "command": "touch ran {}" } }',
    },
    settings: { ...settings, "mlird.compiler.command": `sh ${crashingCompiler}` },
  });
  const { keyboard } = editor.page;
  const open = async (file: string) => {
    await keyboard.press("Control+P");
    await editor.pick(".quick-input-box input", file, file);
    await editor.see(".tab.active", file);
  };
  const fix = async (title: string) => {
    const rows = ".action-widget .monaco-list-row";
    await editor.popUp(() => keyboard.press("Control+."), rows, title);
    await eventually(async () => {
      if ((await editor.page.locator(`${rows}.focused`, { hasText: title }).count()) === 0) {
        await keyboard.press("ArrowDown");
        assert.fail(`${title} has no focus`);
      }
    });
    await keyboard.press("Enter");
  };
  await editor.see(running);
  await editor.goTo(crash, "func.func");
  await keyboard.type(" ");
  await editor.expectSaved(crash, " func.func");
  await editor.expectUnderlined(["arith.muli"]);
  assert.throws(() => editor.read("ran"));
  await editor.goTo(crash, "muli");
  await fix("Reduce to a small reproducer");
  await editor.see(".tab.active", "crash.reduced.mlir");
  assert(!editor.read("crash.reduced.mlir").includes("arith.addi"));

  await open(newer);
  await editor.expectUnderlined(["newer"]);
  await editor.goTo(newer, "newer");
  await fix('to "unchecked"');
  await eventually(() => {
    assert(editor.read(".mlird.json").includes('"unchecked": ["arith.addi"]'));
  });

  await open(dump);
  await editor.goTo(dump, "return %x");
  await editor.command("mlird: Compare with the Pass Before");
  await editor.see(".tab.active", "@f: After CSE (cse) ↔ After Canonicalizer");
  await editor.see(".monaco-diff-editor .view-line", "arith.addi");
});

test("a missing server is explained, and LLVM's extension is mentioned once", async (t) => {
  const standIn = temporaryFolder(t);
  const manifest = {
    publisher: "llvm-vs-code-extensions",
    name: "vscode-mlir",
    version: "0.0.0",
    engines: { vscode: "^1.91.0" },
    extensionKind: ["workspace"],
    main: "main.js",
    activationEvents: ["onLanguage:mlir"],
    files: ["main.js"],
  };
  fs.writeFileSync(path.join(standIn, "package.json"), JSON.stringify(manifest));
  fs.writeFileSync(path.join(standIn, "main.js"), "");
  const packagePath = path.join(standIn, "stand-in.vsix");
  await createVSIX({
    cwd: standIn,
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });

  const editor = await Workbench.open(t, {
    files,
    settings: { "mlird.server.path": path.join(standIn, "mlird") },
    extensions: [packagePath],
  });
  await editor.see(toast, "does not name a program");
  await editor.see(toast, "errors will show twice");
  await editor.see('.statusbar-item [aria-label*="not running"]');
  await editor.screenshot("missing-server");
  await editor.command("mlird: Upgrade");
  await editor.see(toast, "Nothing was applied. The server is not running.");

  await editor.command("Notifications: Clear All Notifications");
  await eventually(async () => {
    assert.equal(await editor.page.locator(toast).count(), 0);
  });
  await editor.command("Developer: Reload Window");
  await editor.see(toast, "does not name a program");
  assert.equal(await editor.page.locator(toast, { hasText: "twice" }).count(), 0);
});
