// Runs the grammar in VS Code's own tokenizer.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { test } from "node:test";
import * as oniguruma from "vscode-oniguruma";
import * as textmate from "vscode-textmate";

const file = "syntaxes/mlir.tmLanguage.json";
const grammar = new textmate.Registry({
  onigLib: oniguruma
    .loadWASM(fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")))
    .then(() => oniguruma),
  loadGrammar: () => Promise.resolve(textmate.parseRawGrammar(fs.readFileSync(file, "utf8"), file)),
}).loadGrammar("source.mlir");

/** The texts in the last line whose innermost scope starts with `scope`. */
async function texts(source: string, scope: string): Promise<string[]> {
  const loaded = await grammar;
  assert(loaded);
  let state = textmate.INITIAL;
  let found: string[] = [];
  for (const line of source.split("\n")) {
    const { tokens, ruleStack } = loaded.tokenizeLine(line, state);
    state = ruleStack;
    found = tokens
      .filter(({ scopes }) => scopes.at(-1)?.startsWith(scope))
      .map(({ startIndex, endIndex }) => line.slice(startIndex, endIndex));
  }
  return found;
}

test("the parts of an op", async () => {
  const line = '%y = "tosa.abs"(%x#1) {my.axis = -1 : i32} : (!img) -> f8E4M3FN // %z';
  assert.deepEqual(await texts(line, "variable"), ["%y", "%x#1"]);
  assert.deepEqual(await texts(line, "support.function"), ['"tosa.abs"']);
  assert.deepEqual(await texts(line, "entity.other.attribute-name"), ["my.axis"]);
  assert.deepEqual(await texts(line, "constant.numeric"), ["-1"]);
  assert.deepEqual(await texts(line, "support.type"), ["i32", "f8E4M3FN"]);
  assert.deepEqual(await texts(line, "comment"), ["// %z"]);
});

test("a zero dimension is no hexadecimal number", async () => {
  const line = "tensor.empty() : tensor<0x?x[4]xf32>";
  assert.deepEqual(await texts(line, "constant.numeric"), ["0", "?", "[4]"]);
  assert.deepEqual(await texts(line, "support.type"), ["tensor", "f32"]);
  assert.deepEqual(await texts(line, "support.function"), ["tensor.empty"]);
});

test("a hexadecimal constant is no dimension", async () => {
  assert.deepEqual(await texts("dense<0xFF800000> : tensor<f32>", "constant.numeric"), [
    "0xFF800000",
  ]);
});

test("an unclosed string ends with its line", async () => {
  assert.deepEqual(await texts('a = "open\nreturn %x', "variable"), ["%x"]);
});
