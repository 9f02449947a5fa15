#!/usr/bin/env python3
"""Proves by running that an upgrade keeps what is computed.

Each part of llvm16.mlir and llvm19.mlir holds one function. That release's
tools lower and run it. mlird upgrades it, MLIR 22 lowers and runs the result on
the same random data, and the outputs must be equal.
"""

import argparse
import math
import random
import struct
import subprocess
import sys
from pathlib import Path

TO_LINALG = "func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor)"
TO_LOOPS = "func.func(convert-linalg-to-loops),expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand"
CURRENT_PIPELINE = [
    "func.func(tosa-optional-decompositions)",
    TO_LINALG,
    "one-shot-bufferize{bufferize-function-boundaries}",
    TO_LOOPS,
    "convert-to-llvm,reconcile-unrealized-casts",
]
PIPELINES = {
    16: [
        "func.func(tosa-make-broadcastable)",
        TO_LINALG,
        "empty-tensor-to-alloc-tensor",
        "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs create-deallocs=false}",
        TO_LOOPS,
        "convert-math-to-llvm,convert-memref-to-llvm,convert-func-to-llvm,reconcile-unrealized-casts",
    ],
    19: ["func.func(tosa-make-broadcastable)", *CURRENT_PIPELINE],
    22: CURRENT_PIPELINE,
}
RUNNERS = {16: "mlir-cpu-runner-16", 19: "mlir-cpu-runner-19", 22: "mlir-runner-22"}
# For memrefCopy, which has not changed since 16.
RUNTIME = "/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so"

# Writes an element's 32 bits as 8 letters, so that nothing is rounded.
PRINTER = """
func.func private @putchar(i32) -> i32
func.func @emit(%bits: i32) {
  %zero = arith.constant 0 : index
  %four = arith.constant 4 : index
  %width = arith.constant 32 : index
  %mask = arith.constant 15 : i32
  %a = arith.constant 97 : i32
  scf.for %position = %zero to %width step %four {
    %shift = arith.index_cast %position : index to i32
    %moved = arith.shrui %bits, %shift : i32
    %digit = arith.andi %moved, %mask : i32
    %letter = arith.addi %digit, %a : i32
    %written = func.call @putchar(%letter) : (i32) -> i32
  }
  return
}
"""


class Failure(Exception):
    pass


def run(command, text):
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=120)
    if done.returncode:
        raise Failure(f"{command[0]} exited with {done.returncode}:\n{done.stderr}")
    return done.stdout


class Tensor:
    """A static tensor type, from what follows `tensor<`."""

    def __init__(self, text):
        inside = text.partition(">")[0]
        *sizes, self.element = inside.split("x")
        self.sizes = [int(size) for size in sizes]
        self.type = f"tensor<{inside}>"

    def random_literal(self, rng, depth=0):
        if depth < len(self.sizes):
            return "[" + ", ".join(self.random_literal(rng, depth + 1) for _ in range(self.sizes[depth])) + "]"
        if self.element == "f32":
            return f"{rng.uniform(-4, 4):.3f}"
        return str(rng.randint(0, 1) if self.element == "i1" else rng.randint(-120, 120))


class Case:
    def __init__(self, text):
        self.text = text
        header = text.partition("func.func @")[2].partition("{")[0]
        self.name = header.partition("(")[0]
        *self.inputs, self.result = map(Tensor, header.split("tensor<")[1:])

    def main(self):
        """Calls the function on seeded data, and prints each element of its result."""
        rng, result = random.Random(self.name), self.result
        lines = [
            f"%in{n} = arith.constant dense<{t.random_literal(rng)}> : {t.type}" for n, t in enumerate(self.inputs)
        ]
        names = ", ".join(f"%in{n}" for n in range(len(self.inputs)))
        types = ", ".join(tensor.type for tensor in self.inputs)
        lines.append(f"%out = func.call @{self.name}({names}) : ({types}) -> {result.type}")
        lines += [f"%c{n} = arith.constant {n} : index" for n in sorted({0, 1, *result.sizes})]
        lines += [f"scf.for %i{n} = %c0 to %c{size} step %c1 {{" for n, size in enumerate(result.sizes)]
        indices = ", ".join(f"%i{n}" for n in range(len(result.sizes)))
        widen = "bitcast" if result.element.endswith("32") else "extsi"
        lines.append(f"%element = tensor.extract %out[{indices}] : {result.type}")
        lines.append(f"%bits = arith.{widen} %element : {result.element} to i32")
        lines.append("func.call @emit(%bits) : (i32) -> ()")
        lines += ["}"] * len(result.sizes)
        return "\n".join([PRINTER, "func.func @main() {", *lines, "return", "}"])

    def outputs(self, release, text):
        pipeline = f"--pass-pipeline=builtin.module({','.join(PIPELINES[release])})"
        lowered = run([f"mlir-opt-{release}", pipeline], text + self.main())
        letters = run(
            [RUNNERS[release], "-e", "main", "--entry-point-result=void", f"--shared-libs={RUNTIME}"], lowered
        )
        digits = [ord(letter) - ord("a") for letter in letters]
        data = bytes(low + 16 * high for low, high in zip(digits[::2], digits[1::2], strict=True))
        code = "f" if self.result.element == "f32" else "i"
        return struct.unpack(f"<{math.prod(self.result.sizes)}{code}", data)

    def compare(self, release, mlird):
        upgraded = run([mlird, "check", "--fix", "--warnings-as-errors", "-"], self.text)
        if upgraded == self.text:
            raise Failure("nothing was upgraded")
        before, after = self.outputs(release, self.text), self.outputs(22, upgraded)
        if len(set(before)) < 2:
            raise Failure("the output is constant, which proves nothing")
        # A lowering may add floats in another order.
        tolerance = 1e-5 if self.result.element == "f32" else 0
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            if not math.isclose(old, new, rel_tol=tolerance, abs_tol=tolerance):
                raise Failure(f"element {index} was {old} and is {new}, after the upgrade to\n{upgraded}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mlird", default="build/bin/mlird")
    arguments = parser.parse_args()
    total = failed = 0
    for release in (16, 19):
        for part in Path(__file__).with_name(f"llvm{release}.mlir").read_text().split("// -----\n"):
            case = Case(part)
            total += 1
            try:
                case.compare(release, arguments.mlird)
            except Failure as failure:
                failed += 1
                print(f"llvm{release}.mlir, @{case.name}: {failure}")
            except FileNotFoundError as missing:
                sys.exit(f"{missing.filename} is missing; `./dev test-upgrades` builds and installs what is needed")
    print(f"{total - failed} of {total} upgrades compute the same")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
