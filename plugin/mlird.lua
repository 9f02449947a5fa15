-- Neovim's plugin managers load a repository's root. The plugin is in editors/neovim.
local root = vim.fs.dirname(vim.fs.dirname(debug.getinfo(1, "S").source:sub(2)))
local plugin = vim.fs.joinpath(root, "editors", "neovim")
vim.opt.runtimepath:append(plugin)
vim.cmd.source(vim.fn.fnameescape(vim.fs.joinpath(plugin, "plugin", "mlird.lua")))
