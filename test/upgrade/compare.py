#!/usr/bin/env python3
"""Proves by running that an upgrade keeps what is computed.

Each part of llvm16.mlir and llvm19.mlir holds one function. That release's
tools lower and run it. mlird upgrades it, MLIR 22 lowers and runs the result on
the same data, and the outputs must be equal. The data are random numbers, the
extreme values of each type, and ones, which show where a long sum stalls.

A part with lines such as `// with: f16 f32` runs once for each, with those
words in place of $1, $2 and so on. If the line ends in `unsafe`, `--fix` must
leave the op alone, and what `--unsafe-fixes` makes of it must still run. If it
ends in `moderate`, the extreme values are left out.
"""

import argparse
import itertools
import math
import random
import struct
import subprocess
import sys
from collections.abc import Callable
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

# The bits of exponent and of mantissa.
FLOATS = {"f16": (5, 10), "bf16": (8, 7), "f32": (8, 23), "f64": (11, 52)}

# Writes an element's 64 bits as 16 letters, so that nothing is rounded.
PRINTER = """
func.func private @putchar(i32) -> i32
func.func @emit(%bits: i64) {
  %zero = arith.constant 0 : index
  %four = arith.constant 4 : index
  %width = arith.constant 64 : index
  %mask = arith.constant 15 : i32
  %a = arith.constant 97 : i32
  scf.for %position = %zero to %width step %four {
    %shift = arith.index_cast %position : index to i64
    %wide = arith.shrui %bits, %shift : i64
    %moved = arith.trunci %wide : i64 to i32
    %digit = arith.andi %moved, %mask : i32
    %letter = arith.addi %digit, %a : i32
    %written = func.call @putchar(%letter) : (i32) -> i32
  }
  return
}
"""


class Failure(Exception):
    pass


def run(command: list[str], text: str) -> str:
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=120)
    if done.returncode:
        raise Failure(f"{command[0]} exited with {done.returncode}:\n{done.stderr}")
    return done.stdout


class Element:
    """A signless integer type, or one of FLOATS."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.is_float = name in FLOATS
        self.width = int(name.lstrip("bfi"))

    def ordinary(self, rng: random.Random) -> str:
        if self.is_float:
            return f"{rng.uniform(-4, 4):.3f}"
        return str(rng.randint(0, 1) if self.width == 1 else rng.randint(-120, 120))

    def extremes(self) -> list[str]:
        if self.width == 1:
            return ["0", "1"]
        sign = 1 << (self.width - 1)
        if not self.is_float:
            return [str(value) for value in (-sign, sign - 1, 1 - sign, -1, 0, 1)]
        exponent, mantissa = FLOATS[self.name]
        infinity = ((1 << exponent) - 1) << mantissa
        nan = infinity | 1 << (mantissa - 1)
        least_normal = 1 << mantissa
        magnitudes = (nan, infinity, infinity - 1, least_normal, 0)
        return [hex(bits | negative) for bits in magnitudes for negative in (0, sign)]

    def decode(self, data: bytes) -> float:
        """The value whose bits are the low ones of `data`."""
        if not self.is_float:
            return int.from_bytes(data, "little", signed=True)
        if self.name == "bf16":
            return struct.unpack_from("<f", b"\0\0" + data)[0]
        return struct.unpack_from({16: "<e", 32: "<f", 64: "<d"}[self.width], data)[0]

    def agree(self, old: float, new: float) -> bool:
        if not self.is_float:
            return old == new
        # A lowering may add floats in another order.
        tolerance = 2.0 ** (4 - FLOATS[self.name][1]) if self.width == 16 else 1e-5
        return math.isclose(old, new, rel_tol=tolerance, abs_tol=tolerance) or (math.isnan(old) and math.isnan(new))


class Tensor:
    """A static tensor type, from what follows `tensor<`."""

    def __init__(self, text: str) -> None:
        inside = text.partition(">")[0]
        *sizes, element = inside.split("x")
        self.element = Element(element)
        self.sizes = [int(size) for size in sizes]
        self.type = f"tensor<{inside}>"

    def literal(self, next_element: Callable[[], str], depth: int = 0) -> str:
        if depth == len(self.sizes):
            return next_element()
        return "[" + ", ".join(self.literal(next_element, depth + 1) for _ in range(self.sizes[depth])) + "]"

    def samples(self, rng: random.Random) -> list[str]:
        """Random numbers, ones and extreme values."""
        extremes = self.element.extremes()
        rng.shuffle(extremes)
        return [
            self.literal(lambda: self.element.ordinary(rng)),
            "1.0" if self.element.is_float else "1",
            self.literal(itertools.cycle(extremes).__next__),
        ]


class Case:
    def __init__(self, text: str, words: list[str]) -> None:
        for number, word in enumerate(words, 1):
            text = text.replace(f"${number}", word)
        self.text = text
        self.is_unsafe = "unsafe" in words
        self.is_moderate = "moderate" in words
        header = text.partition("func.func @")[2].partition("{")[0]
        self.name = header.partition("(")[0]
        self.title = " ".join([self.name, *words])
        *self.inputs, self.result = map(Tensor, header.split("tensor<")[1:])

    def printer(self) -> list[str]:
        """A function that prints each element of a result."""
        result, element = self.result, self.result.element
        lines = [f"func.func @print(%out: {result.type}) {{"]
        lines += [f"%c{n} = arith.constant {n} : index" for n in sorted({0, 1, *result.sizes})]
        lines += [f"scf.for %i{n} = %c0 to %c{size} step %c1 {{" for n, size in enumerate(result.sizes)]
        indices = ", ".join(f"%i{n}" for n in range(len(result.sizes)))
        widen = "bitcast" if element.width == 64 else "extsi"
        lines.append(f"%element = tensor.extract %out[{indices}] : {result.type}")
        lines.append(f"%bits = arith.bitcast %element : {element.name} to i{element.width}")
        lines.append(f"%wide = arith.{widen} %bits : i{element.width} to i64")
        lines.append("func.call @emit(%wide) : (i64) -> ()")
        return [*lines, *["}"] * len(result.sizes), "return", "}"]

    def main(self) -> str:
        """Calls the function on each kind of data, and prints the results."""
        rng, lines = random.Random(self.name), ["func.func @main() {"]
        types = ", ".join(tensor.type for tensor in self.inputs)
        samples = [tensor.samples(rng)[: 2 if self.is_moderate else None] for tensor in self.inputs]
        for call, literals in enumerate(zip(*samples, strict=True)):
            names = [f"%in{call}_{n}" for n in range(len(literals))]
            for name, literal, tensor in zip(names, literals, self.inputs, strict=True):
                lines.append(f"{name} = arith.constant dense<{literal}> : {tensor.type}")
            lines.append(f"%out{call} = func.call @{self.name}({', '.join(names)}) : ({types}) -> {self.result.type}")
            lines.append(f"func.call @print(%out{call}) : ({self.result.type}) -> ()")
        return "\n".join([PRINTER, *self.printer(), *lines, "return", "}"])

    def outputs(self, release: int, text: str) -> list[float]:
        pipeline = f"--pass-pipeline=builtin.module({','.join(PIPELINES[release])})"
        lowered = run([f"mlir-opt-{release}", pipeline], text + self.main())
        letters = run(
            [RUNNERS[release], "-e", "main", "--entry-point-result=void", f"--shared-libs={RUNTIME}"], lowered
        )
        digits = [ord(letter) - ord("a") for letter in letters]
        data = bytes(low + 16 * high for low, high in zip(digits[::2], digits[1::2], strict=True))
        return [self.result.element.decode(data[at : at + 8]) for at in range(0, len(data), 8)]

    def upgrade(self, mlird: str, *flags: str) -> str:
        upgraded = run([mlird, "check", "--fix", "--warnings-as-errors", *flags, "-"], self.text)
        if upgraded == self.text:
            raise Failure("nothing was upgraded")
        return upgraded

    def check(self, release: int, mlird: str) -> None:
        if self.is_unsafe:
            if run([mlird, "check", "--fix", "-"], self.text) != self.text:
                raise Failure("the upgrade was taken for safe")
            self.outputs(22, self.upgrade(mlird, "--unsafe-fixes"))
            return
        upgraded = self.upgrade(mlird)
        before, after = self.outputs(release, self.text), self.outputs(22, upgraded)
        if len(set(before)) < 2:
            raise Failure("the output is constant, which proves nothing")
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            if not self.result.element.agree(old, new):
                raise Failure(f"element {index} was {old} and is {new}, after the upgrade to\n{upgraded}")


def cases_of(release: int) -> list[Case]:
    cases = []
    for part in Path(__file__).with_name(f"llvm{release}.mlir").read_text().split("// -----\n"):
        variants = [line.split()[2:] for line in part.splitlines() if line.startswith("// with: ")]
        cases += [Case(part, words) for words in variants or [[]]]
    return cases


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mlird", default="build/bin/mlird")
    parser.add_argument("names", nargs="*", help="run only the functions whose names start with one of these")
    arguments = parser.parse_args()
    total = failed = 0
    for release in (16, 19):
        for case in cases_of(release):
            if not case.name.startswith(tuple(arguments.names) or ""):
                continue
            total += 1
            try:
                case.check(release, arguments.mlird)
            except Failure as failure:
                failed += 1
                print(f"llvm{release}.mlir, @{case.title}: {failure}")
            except FileNotFoundError as missing:
                sys.exit(f"{missing.filename} is missing; `./dev test-upgrades` builds and installs what is needed")
    print(f"{total - failed} of {total} upgrades compute the same, or are marked unsafe")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
