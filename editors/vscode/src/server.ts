// The life of the server process, and the status item that shows it.

import * as os from "node:os";
import * as vscode from "vscode";
import { LanguageClient, type MessageSignature, State } from "vscode-languageclient/node";
import { findExecutable } from "./executable";

const userSettings = () => vscode.workspace.getConfiguration().get<object>("mlird");

/** A request that a restart cuts off is no failure to tell the user of. */
class Client extends LanguageClient {
  override handleFailedRequest<T>(
    type: MessageSignature,
    token: vscode.CancellationToken | undefined,
    error: unknown,
    defaultValue: T,
    ...options: boolean[]
  ): T {
    return this.isRunning()
      ? super.handleFailedRequest(type, token, error, defaultValue, ...options)
      : defaultValue;
  }
}

export class Server {
  readonly output = vscode.window.createOutputChannel("mlird", { log: true });
  private readonly status = vscode.window.createStatusBarItem(
    "status",
    vscode.StatusBarAlignment.Right,
  );
  private client: LanguageClient | undefined;
  /** Starts and stops wait their turn here, so that two servers never run. */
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
      .then(() => this.start())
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
      await client?.dispose().catch((error: unknown) => {
        this.output.warn(`The server did not stop cleanly: ${String(error)}`);
      });
    });
    return this.queue;
  }

  async sendSettings(): Promise<void> {
    await this.queue;
    if (this.client?.state === State.Running) {
      await this.client.sendNotification("workspace/didChangeConfiguration", {
        settings: { mlird: userSettings() },
      });
    }
  }

  async request<Result>(method: string, parameters: object = {}): Promise<Result> {
    await this.queue;
    if (this.client?.state !== State.Running) {
      throw new Error('The server is not running. Try "mlird: Restart the Server".');
    }
    return this.client.sendRequest<Result>(method, parameters);
  }

  private async start(): Promise<void> {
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
    this.client = new Client(
      "mlird",
      {
        command,
        args: settings.get<string[]>("server.arguments", []),
        // Relative paths in the arguments must not lead into an untrusted workspace.
        options: { cwd: workspace ?? os.homedir() },
      },
      {
        documentSelector: [{ language: "mlir" }],
        outputChannel: this.output,
        initializationOptions: userSettings,
      },
    );
    this.client.onDidChangeState(() => {
      this.showStatus();
    });
    await this.client.start();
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
