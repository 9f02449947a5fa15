#include "checks/reduce/Program.h"

#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ir/Prescan.h"
#include "checks/queries/Navigation.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/TokenCursor.h"

#include "mlir/IR/Operation.h"
#include "mlir/Support/DebugStringHelper.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace mlird {

namespace {

bool isReturn(StringRef op) { return op.ends_with_insensitive("return"); }

/// An unknown terminator that this misses only costs the reducer a few runs.
bool isTerminator(const StatementText &text) {
  const Statement &statement = text.statement();
  if (statement.next || !statement.owner())
    return false;
  if (mlir::Operation *op = statement.piece->op(); op && op->isRegistered())
    return op->hasTrait<mlir::OpTrait::IsTerminator>();
  StringRef name = text.opName();
  return isReturn(name) || name.ends_with("yield") ||
         name.ends_with("output") || name.ends_with("terminator") ||
         name.ends_with("br");
}

/// The type that an op of any dialect gives the operand, if it writes them all.
std::string typeInSignature(const Use &use) {
  StatementText text(*use.piece->statement);
  std::optional<SignatureText> signature = text.signature();
  ArrayRef<Use> uses = use.piece->uses;
  if (!signature || signature->inputs.size() != uses.size() ||
      !use.piece->statement->bodies.empty())
    return "";
  return text.slice(signature->inputs[&use - uses.data()]).str();
}

std::string typeOf(const Definition &definition, unsigned number) {
  if (mlir::Value value = definition.valueAt(number))
    return mlir::debugString(value.getType());
  for (const Use *use = definition.firstUse; use; use = use->next)
    if (use->type && use->number == number)
      return mlir::debugString(use->type);
  for (const Use *use = definition.firstUse; use; use = use->next)
    if (std::string type = typeInSignature(*use);
        !type.empty() && use->number == number)
      return type;
  return "";
}

/// For results whose types nothing else tells.
void readResultTypes(const StatementText &text,
                     llvm::MutableArrayRef<NamedValues> values) {
  size_t total = 0;
  for (const NamedValues &each : values)
    total += each.isArgument ? 0 : each.count;
  std::optional<SignatureText> signature = text.signature();
  bool isGuess = !signature || signature->results.size() != total;
  SmallVector<Range> written = isGuess ? text.types() : signature->results;
  if (written.size() < total)
    return;
  ArrayRef<Range> rest = ArrayRef(written).take_back(total);
  for (NamedValues &each : values) {
    if (each.isArgument)
      continue;
    if (each.types.empty()) {
      each.isGuess = isGuess;
      for (Range type : rest.take_front(each.count))
        each.types.push_back(text.slice(type).str());
    }
    rest = rest.drop_front(each.count);
  }
}

/// Fails unless each item is `%name: type`, as in most dialects.
bool readArguments(const StatementText &text, const Token &opener,
                   FunctionText &function) {
  const Token *closer = opener.is('(') ? text.closerOf(opener) : nullptr;
  if (!closer)
    return false;
  function.argumentList = {opener.range().end, closer->offset};
  for (Range item : text.items({opener.offset, closer->range().end})) {
    TokenCursor cursor(text, text.tokensIn(item));
    StringRef name = cursor->text;
    if (!cursor->is(TokenKind::Value) || !cursor.peek(1).is(':'))
      return false;
    const Token *type = cursor.position() + 2;
    cursor.moveTo(type);
    skipTerm(cursor);
    bool isUsed = llvm::any_of(
        text.statement().piece->definitions, [&](const Definition &definition) {
          return definition.name == name && definition.firstUse;
        });
    function.arguments.push_back(
        {{name.str(), text.slice(cursor.since(type)).str()},
         text.slice(item).str(),
         isUsed});
  }
  return true;
}

bool readGenericHeader(const StatementText &text, FunctionText &function) {
  std::optional<AttributeText> type = text.attribute("function_type");
  if (!type)
    return false;
  function.isGeneric = true;
  function.results = type->value;
  const Segment &head = *text.statement().head;
  if (head.next->kind != SegmentKind::Label) {
    function.lacksLabel = true;
    function.argumentList = {head.codeRange().end, head.codeRange().end};
    return true;
  }
  ArrayRef<Token> label = text.tokensIn(head.next->codeRange());
  return label.size() > 1 && readArguments(text, label[1], function);
}

bool readCustomHeader(const StatementText &text, FunctionText &function) {
  std::optional<Token> symbol = text.leadingSymbol();
  if (!symbol)
    return false;
  TokenCursor cursor(text,
                     {text.tokenAt(symbol->offset) + 1, text.tokens().end()});
  if (!cursor || !readArguments(text, *cursor, function))
    return false;
  cursor.skip();
  uint32_t begin = cursor.peek(-1).range().end;
  if (cursor.consume("->"))
    skipTerm(cursor);
  function.results = {begin, cursor.peek(-1).range().end};
  return true;
}

class ProgramBuilder {
public:
  explicit ProgramBuilder(Program &program)
      : program(program), nodes(program.nodes) {}

  void addPart(const Body &root) {
    size_t first = nodes.size();
    metadata.clear();
    add(root, std::nullopt);
    for (size_t index = first; index < nodes.size(); ++index)
      link(nodes[index]);
    for (size_t index = first; index < nodes.size(); ++index)
      if (nodes[index].asFunction)
        readReturn(nodes[index]);
  }

private:
  void add(const Body &body, std::optional<unsigned> parent) {
    for (const Statement *statement = body.first; statement;
         statement = statement->next) {
      auto index = static_cast<unsigned>(nodes.size());
      indices[statement->piece] = index;
      (parent ? nodes[*parent].children : program.roots).push_back(index);
      nodes.push_back(describe(*statement, parent));
      for (const Body *inner : statement->bodies)
        add(*inner, index);
    }
  }

  ProgramNode describe(const Statement &statement,
                       std::optional<unsigned> parent) {
    ProgramNode node{&statement, parent};
    StatementText text(statement);
    node.isOp = kindOf(statement) == StatementKind::Op;
    node.isTerminator = isTerminator(text);
    node.definesSymbol = definesSymbol(*statement.piece);
    node.isConstant = statement.bodies.empty() && statement.piece->uses.empty();
    if (kindOf(statement) == StatementKind::Metadata)
      metadata.push_back(nodes.size());
    if (parent)
      node.function =
          nodes[*parent].asFunction ? parent : nodes[*parent].function;
    if (node.definesSymbol && !statement.bodies.empty()) {
      FunctionText function;
      if (text.isGeneric() ? readGenericHeader(text, function)
                           : readCustomHeader(text, function))
        node.asFunction = std::make_unique<FunctionText>(std::move(function));
    }
    if (!node.asFunction)
      addValues(node, text);
    return node;
  }

  void addValues(ProgramNode &node, const StatementText &text) {
    const Piece &piece = *node.statement->piece;
    for (const Definition &definition : piece.definitions) {
      bool isArgument = definition.region->owner == node.statement;
      // An unknown op may as well be passing on a name from outside.
      if (!definition.name.starts_with("%") ||
          (definition.guessed &&
           findDefinition(*node.statement->parent, definition.name)))
        continue;
      NamedValues values{.name = definition.name,
                         .count = definition.count,
                         .isUsed = definition.firstUse != nullptr,
                         .isArgument = isArgument,
                         .isHoistable = isHoistable(node, definition)};
      for (unsigned number = 0; number < std::min(values.count, maxResults);
           ++number)
        values.types.push_back(typeOf(definition, number));
      if (values.count > maxResults || llvm::is_contained(values.types, ""))
        values.types.clear();
      references[&definition] = {static_cast<unsigned>(nodes.size()),
                                 static_cast<unsigned>(node.values.size())};
      node.values.push_back(std::move(values));
    }
    if (!piece.op())
      readResultTypes(text, node.values);
  }

  bool isHoistable(const ProgramNode &node,
                   const Definition &definition) const {
    if (!node.function || definition.count != 1)
      return false;
    const Statement &function = *nodes[*node.function].statement;
    for (const Statement *owner = node.statement->owner(); owner != &function;
         owner = owner->owner())
      if (mlir::Operation *op = owner->piece->op();
          op && op->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>())
        return false;
    // Regions side by side may each have a value of this name.
    bool isUnique = true;
    definition.piece->part->names().visitNamesakes(
        definition.name, [&](const Definition &other) {
          isUnique &=
              other.piece == definition.piece || other.guessed ||
              !function.range().contains(other.piece->statement->offset());
        });
    return isUnique;
  }

  void link(ProgramNode &node) {
    const Piece &piece = *node.statement->piece;
    for (const Use &use : piece.uses)
      if (auto found = references.find(use.definition);
          found != references.end())
        node.operands.push_back(found->second);
    for (const Segment *segment : node.statement->segments())
      if (segment->code().contains("dense_resource"))
        llvm::append_range(node.named, metadata);
    if (!piece.extras)
      return;
    const Part &part = *piece.part;
    for (const std::string &name : piece.extras->mentions) {
      if (name == piece.extras->symbol && node.definesSymbol)
        continue;
      if (auto found = part.definers().find(name);
          found != part.definers().end())
        for (const Piece *definer : found->second)
          if (definer != &piece && (name[0] != '@' || definesSymbol(*definer)))
            node.named.push_back(indices.at(definer));
    }
  }

  void readReturn(ProgramNode &node) {
    SmallVector<unsigned> exits;
    for (unsigned child : node.children)
      if (nodes[child].isTerminator &&
          isReturn(opSpellingOf(*nodes[child].statement).name))
        exits.push_back(child);
    if (exits.size() != 1)
      return;
    const Statement &exit = *nodes[exits[0]].statement;
    StatementText text(exit);
    SmallVector<Range> types = text.types();
    auto names =
        llvm::filter_to_vector(text.arguments(), [](const Token &token) {
          return token.is(TokenKind::Value);
        });
    if (names.size() != types.size())
      return;
    node.asFunction->exit = exits[0];
    for (auto [name, type] : llvm::zip_equal(names, types)) {
      FunctionText::Returned returned{
          {name.text.str(), text.slice(type).str()}};
      if (auto found =
              references.find(findDefinition(*exit.parent, name.name()));
          found != references.end())
        returned.definer = found->second.node;
      node.asFunction->returned.push_back(std::move(returned));
    }
  }

  /// Bounds the work on a mistyped `%r:4000000000`.
  static constexpr unsigned maxResults = 4096;

  Program &program;
  std::vector<ProgramNode> &nodes;
  llvm::DenseMap<const Piece *, unsigned> indices;
  llvm::DenseMap<const Definition *, ValueRef> references;
  /// The `{-# ... #-}` of the current part.
  SmallVector<unsigned> metadata;
};

} // namespace

Program::Program(const Outline &outline) {
  ProgramBuilder builder(*this);
  for (const Body *part : outline.parts())
    builder.addPart(*part);
}

} // namespace mlird
