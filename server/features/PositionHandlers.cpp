// Answers the requests about the text at one position.

#include "server/features/Handlers.h"

#include "checks/ir/Piece.h"
#include "checks/queries/Completion.h"
#include "checks/queries/Hover.h"
#include "checks/queries/InferredType.h"
#include "checks/queries/PassDumps.h"
#include "checks/queries/ProjectDefinitions.h"
#include "checks/queries/Rename.h"
#include "checks/queries/SourceOrigins.h"
#include "checks/syntax/Outline.h"
#include "server/features/SourceFiles.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlird;
namespace json = llvm::json;
namespace lsp = llvm::lsp;

namespace {

constexpr int readHighlight = 2;
constexpr int writeHighlight = 3;

std::optional<Mention> nameAt(const Request &request, Position position) {
  return mentionAt(request.document.analysis(), request.offsetOf(position));
}

/// Writes an array with what `write` makes of each mention of the name at
/// `position`, or null if there is no name.
llvm::Error streamMentions(const Request &request, Position position,
                           json::OStream &out,
                           function_ref<void(Range, bool isDefinition)> write) {
  std::optional<Mention> name = nameAt(request, position);
  if (!name) {
    out.value(nullptr);
    return llvm::Error::success();
  }
  Range definition = definitionRange(name->entity);
  out.array([&] {
    for (const Mention &mention : mentionsOf(name->entity))
      write(mention.range(), mention.range() == definition);
  });
  return llvm::Error::success();
}

/// A definition in another file, of the text at `origin`.
json::Value outerDefinition(const Request &request, Range origin,
                            const lsp::Location &target) {
  // LLVM's own conversion to JSON would not copy the URI.
  std::string uri = target.uri.uri().str();
  if (!request.client.definitionLinks)
    return json::Object{{"range", target.range}, {"uri", uri}};
  return json::Object{{"originSelectionRange", request.positions.range(origin)},
                      {"targetUri", uri},
                      {"targetRange", target.range},
                      {"targetSelectionRange", target.range}};
}

/// Adds the places in the model's source that the text at `offset` came from.
void addSources(const Request &request, uint32_t offset, json::Array &found) {
  if (std::optional<SourceLink> link =
          sourceLinkAt(request.document.analysis(), offset))
    for (const lsp::Location &place :
         SourceFiles(request.document, request.positions.uri)
             .locate(link->origin))
      found.push_back(outerDefinition(request, link->range, place));
}

/// Adds where a TableGen file defines the op, type or attribute at `offset`.
void addProjectDefinition(const Request &request, uint32_t offset,
                          json::Array &found) {
  std::optional<DefinedName> name =
      definedNameAt(request.document.analysis(), offset);
  std::optional<lsp::URIForFile> uri =
      name ? llvm::expectedToOptional(
                 lsp::URIForFile::fromFile(name->place().file))
           : std::nullopt;
  if (!uri)
    return;
  lsp::Range target(lsp::Position(static_cast<int>(name->place().line),
                                  static_cast<int>(name->place().column)));
  found.push_back(outerDefinition(request, name->range, {*uri, target}));
}

/// Uses only the kinds that every client supports.
lsp::CompletionItemKind itemKind(Completion::Kind kind) {
  using Item = lsp::CompletionItemKind;
  switch (kind) {
  case Completion::InferredType:
  case Completion::Type:
    return Item::Class;
  case Completion::Dialect:
    return Item::Module;
  case Completion::Op:
  case Completion::Symbol:
    return Item::Function;
  case Completion::Value:
    return Item::Variable;
  case Completion::Block:
  case Completion::Alias:
    return Item::Reference;
  case Completion::AttributeName:
    return Item::Property;
  case Completion::Keyword:
    break;
  }
  return Item::Keyword;
}

/// Typing a `>` or a space opens the list only just after `->`, and only if
/// there is a result type to offer. Many lines end in the `>` of a type, and a
/// list that opened there would swallow the Enter key.
Completions findCompletions(const Request &request,
                            const CompletionParams &params) {
  uint32_t offset = request.offsetOf(params.position);
  if (params.context.triggerKind != lsp::CompletionTriggerKind::Invoked) {
    constexpr uint32_t arrowAndBlank = 3;
    std::string text = request.document.outline().text(
        {offset - std::min(offset, arrowAndBlank), offset});
    StringRef typed = text;
    if ((typed.ends_with(">") || typed.ends_with(" ")) &&
        !(typed.rtrim(' ').ends_with("->") &&
          inferTypeAt(request.document, offset)))
      return {};
  }
  return completeAt(request.document, offset);
}

} // namespace

Answer mlird::answerHover(const Request &request,
                          const PositionParams &params) {
  MarkupKind kind = request.client.prefersMarkdownHover ? MarkupKind::Markdown
                                                        : MarkupKind::PlainText;
  std::optional<Hover> hover = hoverAt(request.document.analysis(),
                                       request.offsetOf(params.position), kind);
  if (!hover)
    return nullptr;
  json::Object contents{
      {"kind", kind == MarkupKind::Markdown ? "markdown" : "plaintext"},
      {"value", std::move(hover->text)}};
  return json::Object{{"contents", std::move(contents)},
                      {"range", request.positions.range(hover->range)}};
}

Answer mlird::answerDefinition(const Request &request,
                               const PositionParams &params) {
  uint32_t offset = request.offsetOf(params.position);
  std::optional<Mention> mention = nameAt(request, params.position);
  json::Array elsewhere;
  addSources(request, offset, elsewhere);
  if (!mention)
    addProjectDefinition(request, offset, elsewhere);
  if (!elsewhere.empty())
    return elsewhere;
  if (!mention)
    return nullptr;
  const Positions &positions = request.positions;
  Range name = definitionRange(mention->entity);
  if (!request.client.definitionLinks)
    return json::Array{json::Object{{"range", positions.range(name)},
                                    {"uri", positions.uri.str()}}};
  return json::Array{
      json::Object{{"originSelectionRange", positions.range(mention->range())},
                   {"targetUri", positions.uri.str()},
                   {"targetRange",
                    positions.range(mention->entity.piece->statement->range())},
                   {"targetSelectionRange", positions.range(name)}}};
}

llvm::Error mlird::streamReferences(const Request &request,
                                    const ReferenceParams &params,
                                    json::OStream &out) {
  return streamMentions(
      request, params.position, out, [&](Range range, bool isDefinition) {
        if (params.context.includeDeclaration || !isDefinition)
          out.object([&] { request.positions.writeLocation(out, range); });
      });
}

llvm::Error mlird::streamHighlights(const Request &request,
                                    const PositionParams &params,
                                    json::OStream &out) {
  return streamMentions(
      request, params.position, out, [&](Range range, bool isDefinition) {
        out.object([&] {
          out.attribute("kind", isDefinition ? writeHighlight : readHighlight);
          request.positions.write(out, "range", range);
        });
      });
}

Answer mlird::answerPrepareRename(const Request &request,
                                  const PositionParams &params) {
  std::optional<Mention> mention = nameAt(request, params.position);
  if (!mention)
    return nullptr;
  return json::Object{{"range", request.positions.range(mention->range())},
                      {"placeholder", mention->token.name().str()}};
}

llvm::Error mlird::streamRename(const Request &request,
                                const RenameParams &params,
                                json::OStream &out) {
  std::optional<Mention> mention = nameAt(request, params.position);
  if (!mention) {
    out.value(nullptr);
    return llvm::Error::success();
  }
  llvm::Expected<std::vector<Edit>> edits =
      renameEntity(mention->entity, params.newName);
  if (!edits)
    return requestError(lsp::ErrorCode::RequestFailed,
                        llvm::toString(edits.takeError()));
  out.object([&] { request.writeEdits(out, *edits); });
  return llvm::Error::success();
}

Answer mlird::answerPassComparison(const Request &request,
                                   const PositionParams &params) {
  llvm::Expected<DumpComparison> found = compareWithEarlierDump(
      request.document.outline(), request.offsetOf(params.position));
  if (!found)
    return requestError(lsp::ErrorCode::RequestFailed,
                        llvm::toString(found.takeError()));
  auto describe = [](const DumpedOp &op) {
    return json::Object{{"title", op.title}, {"text", op.text}};
  };
  return json::Object{{"name", found->name},
                      {"before", describe(found->before)},
                      {"after", describe(found->after)}};
}

Answer mlird::answerCompletion(const Request &request,
                               const CompletionParams &params) {
  Completions found = findCompletions(request, params);
  json::Array items;
  for (const Completion &completion : found.items) {
    json::Object item{
        {"label", completion.label},
        {"kind", static_cast<int>(itemKind(completion.kind))},
        {"sortText", llvm::formatv("{0,0+5}", items.size()).str()},
        {"textEdit",
         lsp::TextEdit{request.positions.range(completion.edit.range),
                       completion.edit.text}}};
    if (!completion.detail.empty())
      item["detail"] = completion.detail;
    if (request.client.preselectsCompletion &&
        completion.kind == Completion::InferredType)
      item["preselect"] = true;
    items.push_back(std::move(item));
  }
  return json::Object{{"isIncomplete", found.incomplete},
                      {"items", std::move(items)}};
}
