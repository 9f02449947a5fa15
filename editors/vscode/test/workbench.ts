// VS Code, served by code-server on this machine and driven through Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import type { TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Locator, type Page } from "playwright-core";

const patience = 120_000;

export function environment(name: string): string {
  const value = process.env[name];
  assert(value !== undefined, `${name} is not set; run this through ./dev test-editors`);
  return value;
}

/** Retries until `assertion` passes. */
export async function eventually(assertion: () => unknown): Promise<void> {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      await assertion();
      return;
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await sleep(200);
    }
  }
}

export interface Setup {
  /** The workspace's files by name. The first is opened. */
  files: Record<string, string>;
  settings?: Record<string, unknown>;
  extensions?: string[];
  untrusted?: boolean;
}

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

const quietSettings = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.autoCheckUpdates": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "json.schemaDownload.enable": false,
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
  "workbench.colorTheme": "Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

/** Starts code-server in `root`, and returns its address and what stops it. */
async function serve(root: string, setup: Setup): Promise<[string, () => Promise<void>]> {
  const settings = JSON.stringify({ ...quietSettings, ...setup.settings });
  write(path.join(root, "data/User/settings.json"), settings);
  write(path.join(root, "data/Machine/settings.json"), settings);
  const folders = [
    "--user-data-dir",
    path.join(root, "data"),
    "--extensions-dir",
    path.join(root, "extensions"),
  ];
  const env = {
    ...process.env,
    EXTENSIONS_GALLERY: "{}",
    XDG_CONFIG_HOME: path.join(root, "config"),
    XDG_DATA_HOME: path.join(root, "share"),
  };
  const extensions = [environment("MLIRD_VSIX"), ...(setup.extensions ?? [])];
  execFileSync(
    "code-server",
    [...folders, ...extensions.flatMap((file) => ["--install-extension", file])],
    { env },
  );

  const disabled = [
    "telemetry",
    "update-check",
    "proxy",
    ...(setup.untrusted ? [] : ["workspace-trust"]),
  ];
  const server = spawn(
    "code-server",
    [
      ...folders,
      "--bind-addr",
      "127.0.0.1:0",
      "--auth",
      "none",
      ...disabled.map((what) => `--disable-${what}`),
    ],
    // Its launcher does not pass signals on, so it gets a process group.
    { env, detached: true, stdio: ["ignore", "pipe", "ignore"] },
  );
  const exited = once(server, "exit");
  const address = await new Promise<string>((resolve, reject) => {
    let log = "";
    server.stdout.on("data", (chunk: Buffer) => {
      log += chunk.toString();
      const found = /listening on http:\/\/(127\.0\.0\.1:\d+)\//.exec(log)?.[1];
      if (found) {
        resolve(found);
      }
    });
    exited.then(() => {
      reject(new Error(`code-server ended:\n${log}`));
    }, reject);
  });
  const stop = async () => {
    assert(server.pid);
    process.kill(-server.pid, "SIGKILL");
    await exited;
  };
  return [address, stop];
}

export class Workbench {
  private constructor(
    readonly page: Page,
    private readonly workspace: string,
  ) {}

  /** When the test ends, its last screen is kept and all is stopped. */
  static async open(test: TestContext, setup: Setup): Promise<Workbench> {
    const root = fs.mkdtempSync(path.join(os.tmpdir(), "mlird-"));
    const workspace = path.join(root, "models");
    for (const [name, text] of Object.entries(setup.files)) {
      write(path.join(workspace, name), text);
    }
    const browser = await chromium.launch({
      executablePath: execFileSync("sh", ["-c", "command -v chromium"], {
        encoding: "utf8",
      }).trim(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    });
    const page = await browser.newPage({ viewport: { width: 1120, height: 560 } });
    page.setDefaultTimeout(patience);
    const workbench = new Workbench(page, workspace);
    test.after(() =>
      workbench.screenshot(`end-${test.name.replace(/\W+/g, "-")}`).finally(() => browser.close()),
    );
    const [address, stop] = await serve(root, setup);
    test.after(async () => {
      await stop();
      fs.rmSync(root, { recursive: true, maxRetries: 5 });
    });

    const file = `vscode-remote://${address}${workspace}/${Object.keys(setup.files)[0] ?? ""}`;
    const query = new URLSearchParams({
      folder: workspace,
      payload: JSON.stringify([["openFile", file]]),
    });
    await page.goto(`http://${address}/?${query.toString()}`);
    await page.locator(".view-line").first().waitFor();
    return workbench;
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({
      path: path.join(environment("MLIRD_SCREENSHOTS"), `${name}.png`),
    });
  }

  /** Waits for a visible element that holds `text`. */
  async see(selector: string, text: string | RegExp = ""): Promise<Locator> {
    const element = this.page.locator(selector).filter({ hasText: text, visible: true }).first();
    await element.waitFor();
    return element;
  }

  /** Opens it until it shows: VS Code drops a pop-up or a panel while it is still starting up. */
  async popUp(open: () => Promise<void>, selector: string, text = ""): Promise<Locator> {
    const element = this.page.locator(selector).filter({ hasText: text, visible: true }).first();
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await open();
      await element.waitFor({ timeout: patience / 8 });
    });
    return element;
  }

  async command(title: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.pick(".quick-input-box input", `>${title}`, title);
  }

  /** By keyboard, since a list's rows move and are reused while it is filtered. */
  async pick(input: string, typed: string, row: string): Promise<void> {
    await (await this.see(input)).fill(typed);
    const focused = await this.see(
      ".quick-input-list .monaco-list-row.focused:has(.highlight)",
      row,
    );
    await this.page.keyboard.press("Enter");
    await focused.waitFor({ state: "hidden" });
  }

  /** Puts the cursor at the start of the first `text` in the saved file. */
  async goTo(file: string, text: string): Promise<void> {
    const source = this.read(file);
    assert(source.includes(text), `${file} has no ${text}`);
    const lines = source.slice(0, source.indexOf(text)).split("\n");
    const [line, column] = [String(lines.length), String((lines.at(-1)?.length ?? 0) + 1)];
    await this.page.keyboard.press("Control+G");
    await (await this.see(".quick-input-box input")).fill(`:${line}:${column}`);
    await this.see(".quick-input-list .monaco-list-row", line);
    await this.page.keyboard.press("Enter");
    await this.see(".statusbar-item", `Ln ${line}, Col ${column}`);
  }

  write(file: string, text: string): void {
    write(path.join(this.workspace, file), text);
  }

  read(file: string): string {
    return fs.readFileSync(path.join(this.workspace, file), "utf8");
  }

  /** Saves until the file holds `text`. */
  async expectSaved(file: string, text: string): Promise<void> {
    await eventually(async () => {
      await this.page.keyboard.press("Control+S");
      assert(this.read(file).includes(text), `no ${text} in:\n${this.read(file)}`);
    });
  }

  /** Waits until exactly these texts are drawn with an error's underline. */
  async expectUnderlined(texts: string[]): Promise<void> {
    await eventually(async () => {
      assert.deepEqual(await this.page.evaluate(underlinedTexts), texts);
    });
  }
}

/** Runs in the browser. An underline is a box that lies over the text. */
function underlinedTexts(): string[] {
  const characters: [string, DOMRect][] = [];
  for (const { firstChild: node } of document.querySelectorAll(".view-line span span")) {
    for (let index = 0; node instanceof Text && index < node.length; index++) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      characters.push([node.data.charAt(index), range.getBoundingClientRect()]);
    }
  }
  return [...document.querySelectorAll(".squiggly-error")]
    .map((underline) => underline.getBoundingClientRect())
    .sort((a, b) => a.top - b.top || a.left - b.left)
    .map((box) =>
      characters
        .filter(([, { x, y, width, height }]) => {
          const [across, down] = [x + width / 2, y + height / 2];
          return box.left < across && across < box.right && box.top < down && down < box.bottom;
        })
        .map(([character]) => character)
        .join(""),
    );
}
