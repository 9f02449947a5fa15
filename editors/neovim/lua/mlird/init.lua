-- What the plugin's commands do.
local M = {}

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

--- Applies the server's whole-file action of the given kind.
function M.apply(kind)
  vim.lsp.buf.code_action({ context = { only = { kind }, diagnostics = {} }, apply = true })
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
  if not client() then
    return warn("the server is not attached to this buffer; see :checkhealth mlird")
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

return M
