// LLVM's extension serves the same language, so with both every error shows twice.

import * as vscode from "vscode";

const id = "llvm-vs-code-extensions.vscode-mlir";
const toldKey = "toldAboutLlvmExtension";

export async function mentionLlvmExtensionOnce(memory: vscode.Memento): Promise<void> {
  const settings = vscode.workspace.getConfiguration("mlir");
  const installed = vscode.extensions.getExtension(id) !== undefined;
  if (!installed || !settings.get<boolean>("enable", true) || memory.get(toldKey)) {
    return;
  }
  await memory.update(toldKey, true);
  const choice = await vscode.window.showWarningMessage(
    "LLVM's MLIR extension also runs a server, so errors will show twice. Set mlir.enable to false, or disable that extension.",
    "Show That Extension",
  );
  if (choice !== undefined) {
    await vscode.commands.executeCommand("extension.open", id);
  }
}
