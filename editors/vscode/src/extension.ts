import * as vscode from "vscode";
import { registerComparePasses } from "./comparePasses";
import { registerExplain } from "./explain";
import { registerFileActions } from "./fileActions";
import { mentionLlvmExtensionOnce } from "./llvmExtension";
import { Server } from "./server";

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const current = new Server(context);
  server = current;
  context.subscriptions.push(
    vscode.commands.registerCommand("mlird.restart", () => current.restart()),
    vscode.commands.registerCommand("mlird.showOutput", () => {
      current.output.show();
    }),
    registerFileActions(current),
    registerExplain(current),
    registerComparePasses(current),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("mlird.server")) {
        await current.restart();
      } else if (change.affectsConfiguration("mlird")) {
        await current.sendSettings();
      }
    }),
    vscode.workspace.onDidGrantWorkspaceTrust(() => current.restart()),
  );
  void mentionLlvmExtensionOnce(context.globalState);
  void current.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
