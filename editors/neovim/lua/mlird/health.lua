local M = {}

local function check_program(command)
  if vim.fn.executable(command) == 0 then
    return vim.health.error(("`%s` was not found"):format(command), {
      "Install mlird on the PATH, or say where it is:",
      'vim.lsp.config("mlird", { cmd = { "/path/to/mlird" } })',
    })
  end
  local result = vim.system({ command, "--version" }, { text = true }):wait(10000)
  if result.code ~= 0 then
    return vim.health.error(("`%s --version` failed: %s"):format(command, result.stderr))
  end
  vim.health.ok(("%s: %s"):format(vim.fn.exepath(command), vim.trim(result.stdout)))
end

function M.check()
  vim.health.start("mlird")
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.health.error("mlird needs Neovim 0.11 or later")
  end

  local command = vim.lsp.config.mlird.cmd
  if type(command) == "table" then
    check_program(command[1])
  end

  local clients = vim.lsp.get_clients({ name = "mlird" })
  if #clients == 0 then
    vim.health.info("No server is running. One starts when a .mlir file is opened.")
  end
  for _, client in ipairs(clients) do
    vim.health.ok(("Running, for %d buffer(s)"):format(vim.tbl_count(client.attached_buffers)))
  end
  if #vim.lsp.get_clients({ name = "mlir_lsp_server" }) > 0 then
    vim.health.warn(
      "mlir-lsp-server is running too, so errors show twice",
      'vim.lsp.enable("mlir_lsp_server", false)'
    )
  end
end

return M
