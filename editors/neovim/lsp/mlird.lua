return {
  cmd = { "mlird" },
  filetypes = { "mlir" },
  root_markers = { ".mlird.json", ".git" },
  commands = {
    -- The server reads .mlird.json from disk, so an edit to it counts only once it is saved.
    ["mlird.saveConfiguration"] = function(command)
      vim.api.nvim_buf_call(vim.uri_to_bufnr(command.arguments[1]), function()
        vim.cmd("silent update")
      end)
    end,
  },
}
