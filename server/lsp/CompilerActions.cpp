#include "server/lsp/CompilerActions.h"

#include "checks/report/CompilerVerdict.h"
#include "checks/report/NewerMlir.h"
#include "checks/syntax/Lexer.h"
#include "checks/syntax/Outline.h"
#include "server/Configuration.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace mlird {

namespace {

namespace json = llvm::json;
namespace path = llvm::sys::path;

/// Where a first `.mlird.json` goes: the root of the repository, else the
/// workspace folder, else beside the file. Empty if there is no such place.
std::string newConfigurationPath(const Request &request) {
  std::string file = request.positions.uri.starts_with("file:")
                         ? pathOfUri(request.positions.uri).value_or("")
                         : "";
  StringRef folder = path::parent_path(file);
  while (!folder.empty() && !llvm::sys::fs::exists(folder + "/.git"))
    folder = path::parent_path(folder);
  if (folder.empty())
    folder =
        file.empty() || (!request.root.empty() &&
                         file.starts_with(request.root.rtrim('/').str() + "/"))
            ? request.root
            : path::parent_path(file);
  return folder.empty()
             ? ""
             : (folder.rtrim('/') + "/" + configurationFileName).str();
}

/// Adds the op to the JSON text, and leaves the rest as the user wrote it.
/// MLIR's tokens include those of JSON.
std::optional<Edit> addToUnchecked(StringRef settings, StringRef op) {
  std::string entry = llvm::formatv("{0}", json::Value(op));
  std::string lineBreak = settings.contains("\r\n") ? "\r\n" : "\n";
  std::string member = lineBreak + "  \"unchecked\": [" + entry + "]";
  Lexer lexer(settings);
  Token brace = lexer.next();
  if (brace.is(TokenKind::End))
    return insertAt(brace.offset, "{" + member + lineBreak + "}" + lineBreak);
  if (!brace.is('{'))
    return std::nullopt;
  bool isEmpty = Lexer(lexer).next().is('}');
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next()) {
    Lexer ahead = lexer;
    if (!token.is("\"unchecked\"") || !ahead.next().is(':'))
      continue;
    Token bracket = ahead.next();
    if (!bracket.is('['))
      return std::nullopt;
    return insertAt(bracket.range().end,
                    entry + (ahead.next().is(']') ? "" : ", "));
  }
  return insertAt(brace.range().end, member + (isEmpty ? lineBreak : ","));
}

std::optional<json::Object> uncheckAction(const Request &request,
                                          StringRef op) {
  std::string file = request.configurationPath.empty()
                         ? newConfigurationPath(request)
                         : request.configurationPath.str();
  auto buffer = llvm::MemoryBuffer::getFile(file);
  StringRef settings = buffer ? (*buffer)->getBuffer() : "";
  // An editor does not count the mark.
  settings.consume_front(byteOrderMark);
  std::optional<Edit> edit = addToUnchecked(settings, op);
  if (file.empty() || !edit)
    return std::nullopt;

  std::string uri = uriOfPath(file);
  Outline text(llvm::MemoryBuffer::getMemBuffer(settings));
  json::Array edits{json::Object{
      {"newText", edit->text},
      {"range",
       Positions{text, uri, request.positions.unit}.range(edit->range)}}};
  json::Object change;
  if (!buffer && request.client.createsFiles)
    change["documentChanges"] = json::Array{
        json::Object{{"kind", "create"},
                     {"uri", uri},
                     {"options", json::Object{{"ignoreIfExists", true}}}},
        json::Object{
            {"textDocument", json::Object{{"uri", uri}, {"version", nullptr}}},
            {"edits", std::move(edits)}}};
  else
    change["changes"] = json::Object{{uri, std::move(edits)}};
  return json::Object{
      {"title", ("Add " + op + " to \"unchecked\" in .mlird.json").str()},
      {"kind", "quickfix"},
      {"edit", std::move(change)},
      {"command", json::Object{{"title", "Save .mlird.json"},
                               {"command", saveConfigurationCommand},
                               {"arguments", json::Array{uri}}}}};
}

json::Object reduceAction(const Request &request, uint32_t offset) {
  constexpr StringLiteral title = "Reduce to a small reproducer";
  json::Array arguments{request.positions.uri.str(),
                        request.positions.position(offset)};
  return json::Object{
      {"title", title},
      {"kind", "quickfix"},
      {"command", json::Object{{"title", title},
                               {"command", reduceCommand},
                               {"arguments", std::move(arguments)}}}};
}

} // namespace

json::Array compilerActions(const Request &request, Range range,
                            ArrayRef<Diagnostic> diagnostics) {
  json::Array actions;
  if (diagnostics.empty())
    return actions;
  Document &document = request.document;
  if (document.compilerVerdict().failsAt(range))
    actions.push_back(reduceAction(request, range.begin));
  document.analysis();
  llvm::StringSet<> ops;
  for (const Diagnostic &diagnostic : diagnostics)
    if (std::string op = opRejectedByMlir(document.outline(), diagnostic);
        !op.empty() && ops.insert(op).second)
      if (std::optional<json::Object> action = uncheckAction(request, op))
        actions.push_back(std::move(*action));
  return actions;
}

} // namespace mlird
