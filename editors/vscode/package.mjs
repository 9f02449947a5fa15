// Builds the VSIX: node package.mjs OUTPUT [PREFIX]
// With PREFIX, an installed mlird, the server goes inside.

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import process from "node:process";

const [output, prefix] = process.argv.slice(2);

/** The licences of the npm packages among the bundle's inputs. */
function bundledLicences(inputs) {
  const folders = inputs.flatMap(
    (input) => input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${path.basename(folder)}\n\n${fs.readFileSync(path.join(folder, file), "utf8")}`;
  });
}

fs.rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  metafile: true,
});
fs.writeFileSync("dist/licences.txt", bundledLicences(Object.keys(metafile.inputs)).join("\n\n"));
fs.copyFileSync("../../LICENSE", "LICENSE.txt");
fs.copyFileSync("../../docs/mlird.schema.json", "dist/mlird.schema.json");
if (prefix) {
  fs.cpSync(prefix, "dist/server", { recursive: true });
}

await createVSIX({
  packagePath: output,
  dependencies: false,
  allowMissingRepository: true,
  target: prefix && `${process.platform}-${process.arch}`,
});
