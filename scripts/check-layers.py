#!/usr/bin/env python3
"""Refuses an include in checks/ that points to a later layer.

usage: check-layers.py [FOLDER]
"""

import sys
from collections.abc import Iterator
from pathlib import Path, PurePath

# A file may include its own layer and the earlier ones. Whatever is in none of
# these folders, such as Document.h and queries/, comes last.
LAYERS = [
    "base",
    "syntax",
    "ir",
    "ops",
    "dialects",
    "flow",
    "fixes",
    "rules",
    "engine",
    "report",
]

# Installed headers keep their paths, but hold only plain values.
IN_BASE = {
    "CheckOptions.h",
    "Diagnostic.h",
    "Llvm.h",
    "syntax/Edit.h",
    "syntax/Position.h",
}


def layer_of(path: PurePath) -> int:
    """Takes a path relative to checks/."""
    if path.as_posix() in IN_BASE:
        return 0
    folder = path.parts[0]
    return LAYERS.index(folder) if folder in LAYERS else len(LAYERS)


def points_up(source: PurePath, header: PurePath) -> bool:
    if header.parts[0] == "checks":
        return layer_of(header.relative_to("checks")) > layer_of(source)
    return header.parts[0] in ("protocol", "server")


def faults_in(checks: Path) -> Iterator[str]:
    for path in sorted(checks.rglob("*")):
        if path.suffix not in (".cpp", ".def", ".h"):
            continue
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if not line.startswith('#include "'):
                continue
            header = PurePath(line.split('"')[1])
            if points_up(path.relative_to(checks), header):
                yield f"{path}:{number}: {header} is in a later layer"


def main() -> int:
    faults = list(faults_in(Path(sys.argv[1] if sys.argv[1:] else "checks")))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
