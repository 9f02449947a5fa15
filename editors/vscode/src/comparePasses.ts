// Shows what a pass did to the function at the cursor, in a file of pass dumps.

import * as vscode from "vscode";
import type { Server } from "./server";

const scheme = "mlird-dump";

interface DumpedOp {
  title: string;
  text: string;
}

interface Comparison {
  name: string;
  before: DumpedOp;
  after: DumpedOp;
}

export function registerComparePasses(server: Server): vscode.Disposable {
  const texts = new Map<string, string>();
  let opened = 0;

  /** The path has no `.mlir`, since a function without its module would seem to have errors. */
  const uriOf = ({ title, text }: DumpedOp) => {
    const uri = vscode.Uri.from({ scheme, path: `/${title}`, query: String(++opened) });
    texts.set(uri.query, text);
    return uri;
  };

  async function compare(): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (editor?.document.languageId !== "mlir") {
      throw new Error("No MLIR file has the focus.");
    }
    const { line, character } = editor.selection.active;
    const found = await server.request<Comparison | null>("mlird/comparePasses", {
      textDocument: { uri: editor.document.uri.toString() },
      position: { line, character },
    });
    if (found === null) {
      throw new Error("The server does not have this file open.");
    }
    const { name, before, after } = found;
    const title = `${name}: ${before.title} ↔ ${after.title}`;
    await vscode.commands.executeCommand("vscode.diff", uriOf(before), uriOf(after), title);
  }

  return vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(scheme, {
      provideTextDocumentContent: ({ query }) => texts.get(query),
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      if (uri.scheme === scheme) {
        texts.delete(uri.query);
      }
    }),
    vscode.commands.registerCommand("mlird.comparePasses", () =>
      compare().catch((error: unknown) => {
        const reason = error instanceof Error ? error.message : String(error);
        void vscode.window.showWarningMessage(`There is nothing to compare: ${reason}`);
      }),
    ),
  );
}
