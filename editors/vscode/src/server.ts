// The life of the server process, and the status item that shows it.

import * as os from "node:os";
import * as vscode from "vscode";
import { State } from "vscode-languageclient/node";
import { Client } from "./client";
import { findExecutable } from "./executable";
import { ownSetting, serverSettings } from "./settings";

/** The server reads `.mlird.json` from disk, so an edit to it counts only once it is saved. */
async function saveConfiguration(uri: unknown): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(String(uri)));
  await document.save();
}

export class Server {
  readonly output = vscode.window.createOutputChannel("mlird", { log: true });
  private readonly status = vscode.window.createStatusBarItem(
    "status",
    vscode.StatusBarAlignment.Right,
  );
  private client: Client | undefined;
  /**
   * Starts and stops wait their turn here, so that two servers never run. No turn waits for the
   * server to become ready, since one that never does would hold up its own restart.
   */
  private queue = Promise.resolve();

  constructor(private readonly context: vscode.ExtensionContext) {
    this.status.name = "mlird";
    this.status.command = "mlird.showOutput";
    context.subscriptions.push(
      this.output,
      this.status,
      vscode.window.onDidChangeActiveTextEditor(() => {
        this.showStatus();
      }),
    );
  }

  restart(): Promise<void> {
    this.queue = this.stop()
      .then(() => {
        this.start();
      })
      .catch((error: unknown) => {
        void this.reportFailure(error);
      })
      .then(() => {
        this.showStatus();
      });
    return this.queue;
  }

  stop(): Promise<void> {
    this.queue = this.queue.then(async () => {
      const client = this.client;
      this.client = undefined;
      await client?.end();
    });
    return this.queue;
  }

  async sendSettings(): Promise<void> {
    const client = await this.readyClient();
    await client?.sendNotification("workspace/didChangeConfiguration", {
      settings: { mlird: serverSettings() },
    });
  }

  /** Waits for a server that is starting. If a restart cuts the request off, asks the new server. */
  async request<Result>(method: string, parameters: object = {}): Promise<Result> {
    for (;;) {
      const client = await this.readyClient();
      if (client === undefined) {
        throw new Error('The server is not running. Try "mlird: Restart the Server".');
      }
      const result = await client.untilEnded(client.sendRequest<Result>(method, parameters));
      if (result !== undefined) {
        return result;
      }
    }
  }

  /** Waits for any start or restart that is under way. Undefined if no server runs after that. */
  private async readyClient(): Promise<Client | undefined> {
    let awaited;
    do {
      awaited = this.queue;
      await awaited;
      await this.client?.waitForStart();
    } while (awaited !== this.queue);
    return this.client?.isRunning() ? this.client : undefined;
  }

  private start(): void {
    const settings = vscode.workspace.getConfiguration("mlird");
    const workspace = vscode.workspace.isTrusted
      ? vscode.workspace.workspaceFolders?.find((folder) => folder.uri.scheme === "file")?.uri
          .fsPath
      : undefined;
    const command = findExecutable({
      configured: settings.get("server.path", ""),
      bundled: this.context.asAbsolutePath("dist/server/bin/mlird"),
      workspace,
      searchPath: process.env.PATH ?? "",
    });
    this.output.info(`Starting ${command}`);
    const client = new Client(
      {
        command,
        args: ownSetting("server.arguments") ?? [],
        // Relative paths in the arguments must not lead into an untrusted workspace.
        options: { cwd: workspace ?? os.homedir() },
      },
      {
        documentSelector: [{ language: "mlir" }],
        outputChannel: this.output,
        initializationOptions: serverSettings,
        middleware: {
          workspace: { configuration: ({ items }) => items.map(serverSettings) },
          executeCommand: (name, parameters, next): unknown =>
            name === "mlird.saveConfiguration"
              ? saveConfiguration(parameters[0])
              : next(name, parameters),
        },
      },
    );
    this.client = client;
    client.onDidChangeState(() => {
      this.showStatus();
    });
    client.start().catch((error: unknown) => {
      if (!client.isEnding) {
        void this.reportFailure(error);
      }
    });
  }

  private showStatus(): void {
    const state = this.client?.state;
    const running = state === State.Running;
    const starting = state === State.Starting;
    const version = this.client?.initializeResult?.serverInfo?.version ?? "";
    this.status.text = `$(${running ? "check" : starting ? "loading~spin" : "error"}) mlird`;
    this.status.tooltip = running
      ? `mlird ${version} is running`
      : `mlird is ${starting ? "starting" : "not running"}`;
    this.status.backgroundColor =
      running || starting ? undefined : new vscode.ThemeColor("statusBarItem.errorBackground");
    if (vscode.window.activeTextEditor?.document.languageId === "mlir") {
      this.status.show();
    } else {
      this.status.hide();
    }
  }

  private async reportFailure(error: unknown): Promise<void> {
    const message = error instanceof Error ? error.message : String(error);
    this.output.error(message);
    const choice = await vscode.window.showErrorMessage(message, "Open Settings", "Try Again");
    if (choice === "Open Settings") {
      await vscode.commands.executeCommand("workbench.action.openSettings", "mlird.server");
    } else if (choice === "Try Again") {
      await this.restart();
    }
  }
}
