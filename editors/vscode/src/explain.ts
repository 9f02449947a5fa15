// Shows a rule's page.

import * as vscode from "vscode";
import type { Server } from "./server";

const scheme = "mlird-rule";

function ruleAtCursor(): string | undefined {
  const editor = vscode.window.activeTextEditor;
  if (editor === undefined) {
    return undefined;
  }
  const code = vscode.languages
    .getDiagnostics(editor.document.uri)
    .find(
      ({ source, range }) => source === "mlird" && range.contains(editor.selection.active),
    )?.code;
  return (typeof code === "object" ? code.value : code)?.toString();
}

async function pickRule(server: Server): Promise<string | undefined> {
  const rules =
    await server.request<{ rule: string; severity: string; summary: string }[]>("mlird/rules");
  const picked = await vscode.window.showQuickPick(
    rules.map(({ rule, severity, summary }) => ({
      label: rule,
      description: severity,
      detail: summary,
    })),
    { placeHolder: "Rule to explain", matchOnDetail: true },
  );
  return picked?.label;
}

export function registerExplain(server: Server): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(scheme, {
      async provideTextDocumentContent({ query }) {
        return (await server.request<{ markdown: string }>("mlird/explain", { rule: query }))
          .markdown;
      },
    }),
    vscode.commands.registerCommand("mlird.explain", async () => {
      const rule = ruleAtCursor() ?? (await pickRule(server));
      if (rule !== undefined) {
        const page = vscode.Uri.from({ scheme, path: `/${rule}.md`, query: rule });
        await vscode.commands.executeCommand("markdown.showPreviewToSide", page);
      }
    }),
  );
}
