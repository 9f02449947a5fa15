// The commands that rewrite a whole file.

import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import {
  type CodeAction,
  CodeActionRequest,
  Range,
  TextDocumentEdit,
  TextEdit,
} from "vscode-languageclient/node";
import type { Server } from "./server";

/** A wait that is shorter than this is not worth a notification. */
const noticeableMilliseconds = 1500;

/** Waits for `work`, and lets the user cancel a long wait. Gives undefined if they do. */
async function waitVisibly<Result>(work: Promise<Result>): Promise<Result | undefined> {
  const isSlow = Symbol();
  const early = await Promise.race([work, sleep(noticeableMilliseconds, isSlow)]);
  if (early !== isSlow) {
    return work;
  }
  return vscode.window.withProgress(
    {
      location: vscode.ProgressLocation.Notification,
      title: 'Waiting for mlird. If it is stuck, run "mlird: Restart the Server".',
      cancellable: true,
    },
    (_, token) =>
      new Promise<Result | undefined>((resolve, reject) => {
        token.onCancellationRequested(() => {
          resolve(undefined);
        });
        work.then(resolve, reject);
      }),
  );
}

/**
 * Asks the server directly. VS Code's own request for code actions finds none until the server has
 * started, and is cancelled whenever any extension adds a provider of code actions.
 */
async function findActions(
  server: Server,
  document: vscode.TextDocument,
  kind: string,
): Promise<CodeAction[]> {
  const actions = await server.request<CodeAction[] | null>(CodeActionRequest.method, {
    textDocument: { uri: document.uri.toString() },
    range: Range.create(0, 0, 0, 0),
    context: { only: [kind], diagnostics: [] },
  });
  if (actions === null) {
    throw new Error("The server does not have this file open.");
  }
  return actions;
}

function editOf({ edit }: CodeAction, uri: vscode.Uri): vscode.WorkspaceEdit {
  const edits = [
    ...(edit?.documentChanges ?? []).flatMap((change) =>
      TextDocumentEdit.is(change) ? change.edits.filter((each) => TextEdit.is(each)) : [],
    ),
    ...Object.values(edit?.changes ?? {}).flat(),
  ];
  const result = new vscode.WorkspaceEdit();
  for (const { range, newText } of edits) {
    const { start, end } = range;
    result.replace(
      uri,
      new vscode.Range(start.line, start.character, end.line, end.character),
      newText,
    );
  }
  return result;
}

/** Throws an error that says why nothing was applied. */
async function apply(server: Server, kind: string, nothingToDo: string): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId !== "mlir") {
    throw new Error("No MLIR file has the focus.");
  }
  const { version } = document;
  const actions = await waitVisibly(findActions(server, document, kind));
  if (actions === undefined) {
    return;
  }
  const [action] = actions;
  if (document.version !== version) {
    throw new Error("The file changed meanwhile.");
  } else if (action === undefined) {
    void vscode.window.showInformationMessage(nothingToDo);
  } else if (action.disabled) {
    throw new Error(action.disabled.reason);
  } else if (!(await vscode.workspace.applyEdit(editOf(action, document.uri)))) {
    throw new Error("VS Code refused the edit.");
  }
}

export function registerFileActions(server: Server): vscode.Disposable {
  const register = (command: string, kind: string, nothingToDo: string) =>
    vscode.commands.registerCommand(command, () =>
      apply(server, kind, nothingToDo).catch((error: unknown) => {
        const reason = error instanceof Error ? error.message : String(error);
        void vscode.window.showWarningMessage(`Nothing was applied. ${reason}`);
      }),
    );
  return vscode.Disposable.from(
    register("mlird.fixAll", "source.fixAll.mlird", "There is no safe fix to apply in this file."),
    register(
      "mlird.upgrade",
      "source.upgrade.mlird",
      "There is nothing to upgrade safely in this file.",
    ),
  );
}
