return {
  cmd = { "mlird" },
  filetypes = { "mlir" },
  root_markers = { ".mlird.json", ".git" },
}
