// Answers the requests about symbols and calls.

#include "server/features/Handlers.h"

#include "checks/queries/CallHierarchy.h"

using namespace mlird;
namespace json = llvm::json;
namespace lsp = llvm::lsp;

namespace {

/// Indexed by `DocumentSymbol::Kind`. Every client supports these kinds.
constexpr lsp::SymbolKind symbolKinds[] = {
    lsp::SymbolKind::Module, lsp::SymbolKind::Function,
    lsp::SymbolKind::Variable, lsp::SymbolKind::Constant,
    lsp::SymbolKind::Class};

void writeNameAndKind(json::OStream &out, const DocumentSymbol &symbol) {
  out.attribute("name", symbol.name);
  out.attribute("kind", static_cast<int>(symbolKinds[symbol.kind]));
}

/// The members that a `DocumentSymbol` and a `CallHierarchyItem` share.
void writeDetails(json::OStream &out, const Positions &positions,
                  const DocumentSymbol &symbol) {
  writeNameAndKind(out, symbol);
  out.attribute("detail", symbol.detail);
  positions.write(out, "range", symbol.range);
  positions.write(out, "selectionRange", symbol.nameRange);
}

void writeTree(json::OStream &out, const Positions &positions,
               ArrayRef<DocumentSymbol> symbols) {
  for (const DocumentSymbol &symbol : symbols)
    out.object([&] {
      writeDetails(out, positions, symbol);
      out.attributeArray("children",
                         [&] { writeTree(out, positions, symbol.children); });
    });
}

/// Such a module goes by its op's name, which nobody searches for.
bool isUnnamedModule(const DocumentSymbol &symbol) {
  return symbol.kind == DocumentSymbol::Module && symbol.detail.empty() &&
         symbol.name.ends_with("module");
}

/// Visits the symbols and all within them, each with the one that holds it. In
/// a dump, that is the pass rather than an unnamed module.
void flatten(
    ArrayRef<DocumentSymbol> symbols, const DocumentSymbol *container,
    function_ref<void(const DocumentSymbol &, const DocumentSymbol *)> visit) {
  for (const DocumentSymbol &symbol : symbols) {
    visit(symbol, container);
    flatten(symbol.children,
            container && isUnnamedModule(symbol) ? container : &symbol, visit);
  }
}

/// Writes a `SymbolInformation`.
void writeInformation(json::OStream &out, const Positions &positions,
                      const DocumentSymbol &symbol, Range range,
                      const DocumentSymbol *container) {
  out.object([&] {
    writeNameAndKind(out, symbol);
    out.attributeObject("location",
                        [&] { positions.writeLocation(out, range); });
    if (container)
      out.attribute("containerName", container->name);
  });
}

void writeCallItem(json::OStream &out, const Positions &positions,
                   const DocumentSymbol &symbol) {
  writeDetails(out, positions, symbol);
  out.attribute("uri", positions.uri);
}

/// `key` is the member that holds the other end of the calls.
llvm::Error streamCalls(const Request &request, const CallItemParams &params,
                        json::OStream &out, StringRef key,
                        std::vector<Calls> (*findCalls)(const Statement &)) {
  const Positions &positions = request.positions;
  const Statement *item =
      findCallItem(request.document.analysis(), params.name,
                   request.offsetOf(params.selectionRange.start));
  out.array([&] {
    for (const Calls &calls : item ? findCalls(*item) : std::vector<Calls>())
      out.object([&] {
        out.attributeObject(
            key, [&] { writeCallItem(out, positions, calls.other); });
        out.attributeArray("fromRanges", [&] {
          for (Range site : calls.sites)
            out.value(positions.range(site));
        });
      });
  });
  return llvm::Error::success();
}

} // namespace

llvm::Error mlird::streamDocumentSymbols(const Request &request,
                                         const lsp::NoParams & /*params*/,
                                         json::OStream &out) {
  std::vector<DocumentSymbol> symbols =
      documentSymbols(request.document.analysis());
  out.array([&] {
    if (request.client.hierarchicalSymbols)
      writeTree(out, request.positions, symbols);
    else
      flatten(
          symbols, nullptr,
          [&](const DocumentSymbol &symbol, const DocumentSymbol *container) {
            writeInformation(out, request.positions, symbol, symbol.range,
                             container);
          });
  });
  return llvm::Error::success();
}

void mlird::visitWorkspaceSymbols(
    Document &document, const Positions &positions,
    function_ref<void(StringRef name, StringRef information)> visit) {
  flatten(documentSymbols(document.analysis()), nullptr,
          [&](const DocumentSymbol &symbol, const DocumentSymbol *container) {
            if (isUnnamedModule(symbol))
              return;
            std::string information;
            llvm::raw_string_ostream text(information);
            json::OStream out(text);
            writeInformation(out, positions, symbol, symbol.nameRange,
                             container);
            visit(symbol.name, information);
          });
}

llvm::Error mlird::streamCallItem(const Request &request,
                                  const PositionParams &params,
                                  json::OStream &out) {
  std::optional<DocumentSymbol> function = functionAt(
      request.document.analysis(), request.offsetOf(params.position));
  if (function)
    out.array([&] {
      out.object([&] { writeCallItem(out, request.positions, *function); });
    });
  else
    out.value(nullptr);
  return llvm::Error::success();
}

llvm::Error mlird::streamIncomingCalls(const Request &request,
                                       const CallItemParams &params,
                                       json::OStream &out) {
  return streamCalls(request, params, out, "from", incomingCalls);
}

llvm::Error mlird::streamOutgoingCalls(const Request &request,
                                       const CallItemParams &params,
                                       json::OStream &out) {
  return streamCalls(request, params, out, "to", outgoingCalls);
}
