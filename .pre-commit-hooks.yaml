# Both hooks run the mlird that is on the PATH.
- id: mlird
  name: mlird check
  description: Check MLIR files
  entry: mlird check --force-exclude
  language: system
  files: \.mlir(bc)?$
  require_serial: true
- id: mlird-fix
  name: mlird check --fix
  description: Check MLIR files and apply the safe fixes
  entry: mlird check --force-exclude --fix
  language: system
  files: \.mlir$
  require_serial: true
