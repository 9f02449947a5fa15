# The hooks run the mlird that is on the PATH.
- id: mlird
  name: mlird check
  description: Check MLIR files
  entry: mlird check --force-exclude
  language: system
  files: \.(mlir|mlirbc|ttir|ttgir)$
  require_serial: true
- id: mlird-fix
  name: mlird check --fix
  description: Check MLIR files and apply the safe fixes
  entry: mlird check --force-exclude --fix
  language: system
  files: \.(mlir|ttir|ttgir)$
  require_serial: true
- id: mlird-format
  name: mlird format
  description: Re-indent MLIR files
  entry: mlird format --force-exclude
  language: system
  files: \.(mlir|ttir|ttgir)$
