-- The plugin and the real server, used as a person would. Run from the repository's root, with
-- mlird on the PATH: nvim --clean --headless -l test/editors/neovim.lua

local function eventually(what, read, expected)
  local found
  local reached = vim.wait(60000, function()
    found = read()
    return vim.deep_equal(found, expected)
  end, 20)
  assert(reached, ("%s: wanted %s, got %s"):format(what, vim.inspect(expected), vim.inspect(found)))
end

local function text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), "\n")
end

local function expect_text(read, wanted)
  eventually("text", function()
    return read():find(wanted, 1, true) and wanted or read()
  end, wanted)
end

local function buffer_text()
  return text_of(0)
end

local function floating_text()
  local window = vim.b.lsp_floating_preview
  local open = window and vim.api.nvim_win_is_valid(window)
  return open and text_of(vim.api.nvim_win_get_buf(window)) or ""
end

local function expect_underlined(texts)
  eventually("underlined", function()
    return vim.tbl_map(function(at)
      return vim.api.nvim_buf_get_text(0, at.lnum, at.col, at.end_lnum, at.end_col, {})[1]
    end, vim.diagnostic.get(0, { severity = "ERROR" }))
  end, texts)
end

local function go_to(text)
  assert(vim.fn.search("\\V" .. text, "cw") > 0, "no " .. text)
end

local function press(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), "mx", false)
end

local function edit_copy(name)
  local copy = vim.fn.tempname() .. " é.mlir"
  assert(vim.uv.fs_copyfile("test/editors/" .. name, copy))
  vim.cmd.edit({ vim.fn.fnameescape(copy), bang = true })
end

local function open(name)
  edit_copy(name)
  eventually("servers", function()
    return #vim.lsp.get_clients({ name = "mlird", bufnr = 0 })
  end, 1)
end

local function health()
  vim.cmd.checkhealth("mlird")
  expect_text(buffer_text, "mlird ~")
  local report = buffer_text()
  vim.cmd.bwipeout()
  return function()
    return report
  end
end

local steps = {}

local function step(name, run)
  table.insert(steps, { name = name, run = run })
end

step("the repository loads as a package, with its help", function()
  local packages = vim.fn.tempname()
  vim.fn.mkdir(packages .. "/pack/test/opt", "p")
  assert(vim.uv.fs_symlink(vim.fn.getcwd(), packages .. "/pack/test/opt/mlird"))
  vim.opt.packpath:append(packages)
  vim.cmd.packadd("mlird")
  vim.cmd.help(":MlirdExplain")
  assert(vim.fn.expand("%:t") == "mlird.txt")
  vim.cmd.helpclose()
end)

step("a fault is underlined exactly", function()
  open("model.mlir")
  expect_underlined({ "1" })
end)

step("semantic tokens highlight the file", function()
  go_to("tosa.transpose")
  eventually("tokens", function()
    return #(vim.lsp.semantic_tokens.get_at_pos() or {})
  end, 1)
end)

step(":MlirdExplain shows the rule under the cursor, and completes names", function()
  go_to("1>}")
  vim.cmd.MlirdExplain()
  expect_text(floating_text, "transpose-permutation")
  vim.cmd.fclose()
  local names = vim.fn.getcompletion("MlirdExplain transpose-p", "cmdline")
  assert(vim.list_contains(names, "transpose-permutation"), vim.inspect(names))
end)

step("the first quick-fix clears the fault", function()
  vim.ui.select = function(actions, _, choose)
    choose(actions[1], 1)
  end
  press("gra")
  expect_text(buffer_text, "0, 3, 1, 2>")
  expect_underlined({})
end)

step("a typed fault appears", function()
  go_to("s : (tensor<3x63xf32>)")
  press("iz<Esc>")
  expect_underlined({ "%rowzs" })
end)

step("hover works in the broken file", function()
  go_to("planes, %shape")
  press("K")
  expect_text(floating_text, "189")
  vim.cmd.fclose()
end)

step("rename works in the broken file", function()
  vim.lsp.buf.rename("%chw")
  expect_text(buffer_text, "%chw = tosa.transpose")
  expect_text(buffer_text, "tosa.reshape %chw,")
end)

step(":MlirdFixAll applies the safe fixes", function()
  open("no-op.mlir")
  vim.cmd.MlirdFixAll()
  expect_text(buffer_text, "return %x")
end)

step(":MlirdUpgrade rewrites outdated syntax", function()
  open("outdated.mlir")
  vim.cmd.MlirdUpgrade()
  expect_text(buffer_text, "tosa.const_shape")
end)

step("Triton's files are MLIR, and gq re-indents them", function()
  for _, extension in ipairs({ ".ttir", ".ttgir" }) do
    local file = vim.fn.tempname() .. extension
    vim.fn.writefile({ "tt.func @f() {", "tt.return", "}" }, file)
    vim.cmd.edit({ file, bang = true })
    eventually("servers", function()
      return #vim.lsp.get_clients({ name = "mlird", bufnr = 0 })
    end, 1)
    press("gggqG")
    expect_text(buffer_text, "{\n  tt.return\n}")
  end
end)

local function choose_action(title)
  vim.ui.select = function(actions, _, choose)
    choose(vim.iter(actions):find(function(each)
      return each.action.title:find(title, 1, true)
    end))
  end
  press("gra")
end

step("a save runs the user's compiler, and its crash is reduced", function()
  open("crash.mlir")
  local command = "sh test/editors/crashing-compiler.sh"
  vim.lsp.get_clients({ name = "mlird", bufnr = 0 })[1]:notify(
    "workspace/didChangeConfiguration",
    { settings = { mlird = { compiler = { command = command } } } }
  )
  vim.cmd.write()
  expect_underlined({ "arith.muli" })
  go_to("muli")
  choose_action("Reduce")
  expect_text(buffer_text, "// RUN: " .. command)
  assert(not buffer_text():find("arith.addi", 1, true), buffer_text())
end)

step("an op is added to the unchecked ones, and that is saved", function()
  open("newer.mlir")
  expect_underlined({ "newer" })
  go_to("newer")
  choose_action("unchecked")
  expect_underlined({})
  assert(os.remove(vim.fn.expand("%:h") .. "/.mlird.json"))
end)

step(":MlirdComparePasses shows what a pass did", function()
  open("dump.mlir")
  go_to("return %x")
  vim.cmd.MlirdComparePasses()
  eventually("diff", function()
    return vim.wo.diff
  end, true)
  assert(not buffer_text():find("arith.addi", 1, true), buffer_text())
  vim.cmd.wincmd("h")
  expect_text(buffer_text, "arith.addi")
  vim.cmd.tabclose()
end)

local function stop_servers()
  for _, client in ipairs(vim.lsp.get_clients({ name = "mlird" })) do
    client:stop(true)
  end
  eventually("servers", function()
    return #vim.lsp.get_clients({ name = "mlird" })
  end, 0)
end

step("the commands say why they change nothing", function()
  local notify, said = vim.notify, nil
  vim.notify = function(message)
    said = message
  end
  vim.cmd.MlirdUpgrade()
  assert(said:find("nothing to upgrade"), said)
  stop_servers()
  vim.cmd.MlirdUpgrade()
  assert(said:find("not attached"), said)
  vim.notify = notify
end)

step("the commands wait for a server that is still starting", function()
  edit_copy("outdated.mlir")
  vim.cmd.MlirdUpgrade()
  assert(buffer_text():find("tosa.const_shape", 1, true), buffer_text())
end)

step(":checkhealth finds the server, and says what to do without one", function()
  expect_text(health(), "OK " .. vim.fn.exepath("mlird"))
  vim.lsp.config("mlird", { cmd = { "no-such-mlird" } })
  expect_text(health(), "Install mlird on the PATH")
end)

-- Each step starts where the last one ended, so the first failure ends the run.
for _, each in ipairs(steps) do
  io.stdout:write(each.name, "\n")
  each.run()
end
io.stdout:write(("\nneovim: %d passed, 0 failed\n"):format(#steps))
