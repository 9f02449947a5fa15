#include "server/features/Handlers.h"

#include "checks/ir/Piece.h"
#include "checks/queries/Completion.h"
#include "checks/queries/Hover.h"
#include "checks/queries/InferredType.h"
#include "checks/queries/Rename.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlird;
namespace json = llvm::json;
namespace lsp = llvm::lsp;

namespace {

constexpr int readHighlight = 2;
constexpr int writeHighlight = 3;

/// Null where there is no name.
Answer answerForName(const Request &request,
                     function_ref<Answer(const Mention &)> answer) {
  llvm::Expected<uint32_t> offset = request.offset();
  if (!offset)
    return offset.takeError();
  if (auto mention = mentionAt(request.document.analysis(), *offset))
    return answer(*mention);
  return nullptr;
}

llvm::Error streamForName(const Request &request, json::OStream &out,
                          function_ref<llvm::Error(const Entity &)> stream) {
  llvm::Expected<uint32_t> offset = request.offset();
  if (!offset)
    return offset.takeError();
  if (auto mention = mentionAt(request.document.analysis(), *offset))
    return stream(mention->entity);
  out.value(nullptr);
  return llvm::Error::success();
}

/// An array of what `write` writes for each mention of the name.
llvm::Error streamMentions(const Request &request, json::OStream &out,
                           function_ref<void(Range, bool isDefinition)> write) {
  return streamForName(request, out, [&](const Entity &entity) -> llvm::Error {
    Range definition = definitionRange(entity);
    out.array([&] {
      for (const Mention &mention : mentionsOf(entity))
        write(mention.range(), mention.range() == definition);
    });
    return llvm::Error::success();
  });
}

/// The client lists its formats best first.
MarkupKind hoverFormat(const ClientCapabilities &client) {
  const json::Value *formats =
      findMember(client.declared, "textDocument.hover.contentFormat");
  const json::Array *list = formats ? formats->getAsArray() : nullptr;
  return list && !list->empty() && list->front() == "markdown"
             ? MarkupKind::Markdown
             : MarkupKind::PlainText;
}

/// All are among the kinds that every client knows.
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

/// A blank or a `>` is typed too often to bring up a list, unless there is a
/// result type to offer.
Completions findCompletions(const Request &request, uint32_t offset) {
  std::optional<StringRef> trigger =
      findString(request.params, "context.triggerCharacter");
  if ((trigger == " " || trigger == ">") &&
      !inferTypeAt(request.document, offset))
    return {};
  return completeAt(request.document, offset);
}

} // namespace

Answer mlird::answerHover(const Request &request) {
  llvm::Expected<uint32_t> offset = request.offset();
  if (!offset)
    return offset.takeError();
  MarkupKind kind = hoverFormat(request.client);
  std::optional<Hover> hover =
      hoverAt(request.document.analysis(), *offset, kind);
  if (!hover)
    return nullptr;
  json::Object contents{
      {"kind", kind == MarkupKind::Markdown ? "markdown" : "plaintext"},
      {"value", std::move(hover->text)}};
  return json::Object{{"contents", std::move(contents)},
                      {"range", request.positions.range(hover->range)}};
}

Answer mlird::answerDefinition(const Request &request) {
  return answerForName(request, [&](const Mention &mention) -> Answer {
    const Positions &positions = request.positions;
    Range name = definitionRange(mention.entity);
    if (!request.client.has("textDocument.definition.linkSupport"))
      return json::Array{json::Object{{"range", positions.range(name)},
                                      {"uri", positions.uri.str()}}};
    return json::Array{json::Object{
        {"originSelectionRange", positions.range(mention.range())},
        {"targetUri", positions.uri.str()},
        {"targetRange",
         positions.range(mention.entity.piece->statement->range())},
        {"targetSelectionRange", positions.range(name)}}};
  });
}

llvm::Error mlird::streamReferences(const Request &request,
                                    json::OStream &out) {
  const json::Value *flag =
      findMember(request.params, "context.includeDeclaration");
  bool withDefinition = !flag || *flag != false;
  return streamMentions(request, out, [&](Range range, bool isDefinition) {
    if (withDefinition || !isDefinition)
      out.object([&] { request.positions.writeLocation(out, range); });
  });
}

llvm::Error mlird::streamHighlights(const Request &request,
                                    json::OStream &out) {
  return streamMentions(request, out, [&](Range range, bool isDefinition) {
    out.object([&] {
      out.attribute("kind", isDefinition ? writeHighlight : readHighlight);
      request.positions.write(out, "range", range);
    });
  });
}

Answer mlird::answerPrepareRename(const Request &request) {
  return answerForName(request, [&](const Mention &mention) -> Answer {
    return json::Object{{"range", request.positions.range(mention.range())},
                        {"placeholder", mention.token.name().str()}};
  });
}

llvm::Error mlird::streamRename(const Request &request, json::OStream &out) {
  std::optional<StringRef> newName = findString(request.params, "newName");
  if (!newName)
    return invalidParameter("newName", "a string");
  return streamForName(request, out, [&](const Entity &entity) -> llvm::Error {
    llvm::Expected<std::vector<Edit>> edits = renameEntity(entity, *newName);
    if (!edits)
      return requestError(lsp::ErrorCode::RequestFailed,
                          llvm::toString(edits.takeError()));
    out.object([&] { request.positions.writeEdits(out, *edits); });
    return llvm::Error::success();
  });
}

Answer mlird::answerCompletion(const Request &request) {
  llvm::Expected<uint32_t> offset = request.offset();
  if (!offset)
    return offset.takeError();
  Completions found = findCompletions(request, *offset);
  bool preselects = request.client.has(
      "textDocument.completion.completionItem.preselectSupport");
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
    if (preselects && completion.kind == Completion::InferredType)
      item["preselect"] = true;
    items.push_back(std::move(item));
  }
  return json::Object{{"isIncomplete", found.incomplete},
                      {"items", std::move(items)}};
}
