// The settings that the server is told.

import * as vscode from "vscode";

interface OwnSettings {
  "compiler.command": string;
  "server.arguments": string[];
}

/**
 * A setting that runs code is taken from the user's own settings alone. Its scope does not ensure
 * that: a workspace can still give it inside an object, as in `"mlird.compiler": { ... }`.
 */
export function ownSetting<Name extends keyof OwnSettings>(
  name: Name,
): OwnSettings[Name] | undefined {
  return vscode.workspace.getConfiguration("mlird").inspect<OwnSettings[Name]>(name)?.globalValue;
}

export function serverSettings(): object {
  const settings = vscode.workspace.getConfiguration();
  // Even the user's own command may be a path into the workspace.
  const command = vscode.workspace.isTrusted ? ownSetting("compiler.command") : undefined;
  return {
    ...settings.get<object>("mlird"),
    compiler: { command: command ?? "", timeout: settings.get<number>("mlird.compiler.timeout") },
  };
}
