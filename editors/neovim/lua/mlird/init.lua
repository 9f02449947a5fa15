-- What the plugin's commands do.
local M = {}

--- How many milliseconds a command waits for the server. CTRL-C ends the wait sooner.
local patience = 60000
local not_attached = "the server is not attached to this buffer; see :checkhealth mlird"

local function client()
  return vim.lsp.get_clients({ name = "mlird", bufnr = 0 })[1]
end

local function warn(message)
  vim.notify("mlird: " .. message, vim.log.levels.WARN)
end

--- The rule of the diagnostic on the cursor's line that is nearest to the cursor.
local function rule_at_cursor()
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  local rule, least = nil, math.huge
  for _, diagnostic in ipairs(vim.diagnostic.get(0, { lnum = row - 1 })) do
    local distance = math.max(diagnostic.col - column, column - diagnostic.end_col + 1, 0)
    if diagnostic.source == "mlird" and distance < least then
      rule, least = diagnostic.code, distance
    end
  end
  return rule
end

--- Waits for a server that is still starting. Nil if none is attached after that.
local function ready_client()
  local function is_starting(each)
    return not each.initialized and not each:is_stopped()
  end
  vim.wait(patience, function()
    local all = vim.lsp.get_clients({ name = "mlird", bufnr = 0, _uninitialized = true })
    return not vim.iter(all):any(is_starting)
  end, 20)
  return client()
end

--- Applies the server's whole-file action of the given kind, or shows `nothing_to_do`. It returns
--- only when that is done, so that a `:write` may follow.
function M.apply(kind, nothing_to_do)
  local server = ready_client()
  if not server then
    return warn(not_attached)
  end
  local top = { line = 0, character = 0 }
  local reply, failure = server:request_sync("textDocument/codeAction", {
    textDocument = vim.lsp.util.make_text_document_params(0),
    range = { start = top, ["end"] = top },
    context = { only = { kind }, diagnostics = {} },
  }, patience, vim.api.nvim_get_current_buf())
  if not (reply and reply.result) then
    local reason = reply and reply.err and reply.err.message or failure or "the file is not open"
    return warn(("nothing was applied; the server gave no answer (%s)"):format(reason))
  end
  local action = reply.result[1]
  if not action then
    vim.notify("mlird: " .. nothing_to_do)
  elseif action.disabled then
    warn(action.disabled.reason)
  else
    vim.lsp.util.apply_workspace_edit(action.edit, server.offset_encoding)
  end
end

--- The names of the rules that start with `prefix`.
function M.rules(prefix)
  local reply = client() and client():request_sync("mlird/rules", vim.empty_dict())
  local names = {}
  for _, entry in ipairs(reply and reply.result or {}) do
    if vim.startswith(entry.rule, prefix) then
      table.insert(names, entry.rule)
    end
  end
  return names
end

--- Shows a rule's page in a floating window.
function M.explain(rule)
  if not ready_client() then
    return warn(not_attached)
  end
  rule = rule or rule_at_cursor()
  if not rule then
    return warn("there is no diagnostic on this line; name a rule")
  end
  client():request("mlird/explain", { rule = rule }, function(failure, page)
    if failure then
      return warn(failure.message)
    end
    local lines = vim.split(page.markdown, "\n")
    vim.lsp.util.open_floating_preview(lines, "markdown", { focus_id = "mlird/explain" })
  end)
end

--- Fills the current window with a dump that takes part in a diff.
local function show_dump(name, dump)
  vim.api.nvim_buf_set_lines(0, 0, -1, true, vim.split(dump.text, "\n", { trimempty = true }))
  vim.api.nvim_buf_set_name(0, ("mlird://%d/%s %s"):format(vim.fn.bufnr(), name, dump.title))
  vim.bo.buftype, vim.bo.bufhidden, vim.bo.modifiable = "nofile", "wipe", false
  vim.cmd.diffthis()
end

--- Opens a tab that compares the function at the cursor with the same in the pass dump before.
function M.compare_passes()
  local server = ready_client()
  if not server then
    return warn(not_attached)
  end
  local place = vim.lsp.util.make_position_params(0, server.offset_encoding)
  server:request("mlird/comparePasses", place, function(failure, found)
    if failure or not found then
      return warn(failure and failure.message or not_attached)
    end
    vim.cmd.tabnew()
    show_dump(found.name, found.before)
    vim.cmd("rightbelow vnew")
    show_dump(found.name, found.after)
  end)
end

return M
