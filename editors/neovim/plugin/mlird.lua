if vim.g.loaded_mlird then
  return
end
vim.g.loaded_mlird = true

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("mlird needs Neovim 0.11 or later", vim.log.levels.WARN)
  return
end

-- Triton's dumps. Neovim itself knows .mlir.
vim.filetype.add({ extension = { ttir = "mlir", ttgir = "mlir" } })
vim.lsp.enable("mlird")

vim.api.nvim_create_user_command("MlirdFixAll", function()
  require("mlird").apply("source.fixAll.mlird", "there is no safe fix to apply in this buffer")
end, { desc = "Apply all safe fixes" })

vim.api.nvim_create_user_command("MlirdUpgrade", function()
  require("mlird").apply("source.upgrade.mlird", "there is nothing to upgrade safely here")
end, { desc = "Upgrade outdated syntax" })

vim.api.nvim_create_user_command("MlirdComparePasses", function()
  require("mlird").compare_passes()
end, { desc = "Compare this function with the same after the pass before" })

vim.api.nvim_create_user_command("MlirdExplain", function(command)
  require("mlird").explain(command.fargs[1])
end, {
  nargs = "?",
  complete = function(prefix)
    return require("mlird").rules(prefix)
  end,
  desc = "Explain a rule, by default the one under the cursor",
})
