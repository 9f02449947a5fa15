// The commands that rewrite a whole file.

import * as vscode from "vscode";

/** Not through the editor's own source actions, which new diagnostics cancel. */
async function apply(kind: string, nothingToDo: string): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (document === undefined) {
    return;
  }
  const { uri, version } = document;
  const [action] = await vscode.commands.executeCommand<vscode.CodeAction[]>(
    "vscode.executeCodeActionProvider",
    uri,
    new vscode.Range(0, 0, 0, 0),
    kind,
    1,
  );
  if (document.version !== version) {
    void vscode.window.showWarningMessage("The file changed meanwhile, so nothing was applied.");
  } else if (action?.edit === undefined || action.edit.size === 0) {
    void vscode.window.showInformationMessage(nothingToDo);
  } else {
    await vscode.workspace.applyEdit(action.edit);
  }
}

export function registerFileActions(): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.commands.registerCommand("mlird.fixAll", () =>
      apply("source.fixAll.mlird", "There is no safe fix to apply in this file."),
    ),
    vscode.commands.registerCommand("mlird.upgrade", () =>
      apply("source.upgrade.mlird", "There is nothing to upgrade in this file."),
    ),
  );
}
