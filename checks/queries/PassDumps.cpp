#include "checks/queries/PassDumps.h"

#include "checks/ir/Names.h"
#include "checks/syntax/CodeLines.h"
#include "checks/syntax/DumpText.h"
#include "checks/syntax/StatementText.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

StringRef titleOf(const Body &part) {
  return part.start ? dumpTitle(part.start->code()) : StringRef();
}

/// Empty unless the statement is a function, a module or their like.
std::string nameOf(const Statement &statement) {
  if (statement.bodies.empty())
    return "";
  StatementText text(statement);
  if (std::optional<Token> symbol = text.leadingSymbol();
      symbol && text.resultNames().empty())
    return symbolKey(symbol->text);
  StringRef name = text.opName();
  name.consume_front("builtin.");
  return statement.owner() ? "" : name.str();
}

/// Its own name, then the symbols around it.
std::vector<std::string> pathOf(const Statement &statement) {
  std::vector<std::string> path = {nameOf(statement)};
  for (const Statement *owner = statement.owner(); owner;
       owner = owner->owner())
    if (std::string name = nameOf(*owner); name.starts_with("@"))
      path.push_back(std::move(name));
  return path;
}

/// A dump of a function lacks the modules around it, so one path may be
/// shorter.
const Statement *findIn(const Body &body, ArrayRef<std::string> path) {
  for (const Statement *statement = body.first; statement;
       statement = statement->next) {
    if (nameOf(*statement) == path.front()) {
      std::vector<std::string> own = pathOf(*statement);
      if (ArrayRef(own).take_front(path.size()) == path.take_front(own.size()))
        return statement;
    }
    for (const Body *inner : statement->bodies)
      if (const Statement *found = findIn(*inner, path))
        return found;
  }
  return nullptr;
}

DumpedOp describe(const Outline &outline, const Body &part,
                  const Statement &statement) {
  DumpedOp dumped{titleOf(part).str(), {}};
  std::string text = outline.text(statement.range());
  size_t indent = std::max(statement.head->indent, 0);
  for (StringRef line : llvm::split(text, '\n')) {
    line =
        line.drop_front(std::min(indent, line.size() - line.ltrim(' ').size()));
    dumped.text += line.rtrim('\r');
    dumped.text += '\n';
  }
  return dumped;
}

const Statement *opAt(const Body &body, uint32_t offset) {
  for (const Statement *statement = body.first; statement;
       statement = statement->next) {
    // The blanks before an op count as the op.
    if (!Range{statement->head->offset() + 1, statement->range().end}.touches(
            {offset, offset}))
      continue;
    for (const Body *inner : statement->bodies)
      if (const Statement *found = opAt(*inner, offset))
        return found;
    return nameOf(*statement).empty() ? nullptr : statement;
  }
  return nullptr;
}

} // namespace

llvm::Expected<DumpComparison> compareWithEarlierDump(const Outline &outline,
                                                      uint32_t offset) {
  ArrayRef<Body *> parts =
      outline.parts().take_front(partAt(outline, offset) + 1);
  const Body &part = *parts.back();
  if (titleOf(part).empty())
    return llvm::createStringError(
        "this is no pass dump; --mlir-print-ir-after-all makes one");
  const Statement *op = opAt(part, offset);
  for (const Statement *next = part.first; !op && next; next = next->next)
    if (!nameOf(*next).empty())
      op = next;
  if (!op)
    return llvm::createStringError("this dump has no function");

  std::vector<std::string> path = pathOf(*op);
  for (const Body *earlier : llvm::reverse(parts.drop_back()))
    if (const Statement *same =
            titleOf(*earlier).empty() ? nullptr : findIn(*earlier, path))
      return DumpComparison{path.front(), describe(outline, *earlier, *same),
                            describe(outline, part, *op)};
  return llvm::createStringError("no earlier dump has " + path.front());
}

} // namespace mlird
