#include "checks/ir/ParserInput.h"

#include "mlir/IR/BuiltinAttributes.h"

#include "llvm/ADT/SetVector.h"

namespace mlird {
namespace {

constexpr StringLiteral bufferName = "<statement>";

/// For `%a#n`, MLIR's parser allocates n values, so a use with a larger number
/// is renamed.
constexpr unsigned maxPlainResultNumber = 64;

std::vector<Edit> editsFor(const Prescan &prescan,
                           const ParserInputOptions &options) {
  std::vector<Edit> edits = options.rewrites.vec();
  auto add = [&](Range range, const llvm::Twine &text) {
    if (llvm::none_of(options.rewrites, [&](const Edit &rewrite) {
          return rewrite.range.begin < range.end &&
                 range.begin < rewrite.range.end;
        }))
      edits.push_back({range, text.str()});
  };
  auto rename = [&](const ValueMention &value) {
    uint32_t begin = value.token.offset;
    auto size = static_cast<uint32_t>(value.token.name().size());
    if (size > 1)
      add({begin, begin + size}, "%$." + llvm::Twine(edits.size()));
  };
  // Rename the results, so that an op's use of its own result stays a forward
  // reference, which the linker binds like any other.
  llvm::for_each(prescan.results, rename);
  for (const ValueMention &value : prescan.values) {
    if (value.number > maxPlainResultNumber)
      add(value.token.range(), "%$." + llvm::Twine(edits.size()));
    else if (llvm::is_contained(options.splitValues, value.token.name()))
      rename(value);
  }
  for (const Token &alias : prescan.locationAliases)
    add(alias.range(), "unknown");
  for (const Weights &weights : prescan.weights) {
    // Of a resource, only the alignment in its first four bytes is kept.
    if (prescan.kind == StatementKind::Metadata)
      add({weights.range.begin + 11, weights.range.end - 1}, "");
    else if (options.elideWeights && weights.list)
      add(weights.range, "#mlird.list<" + llvm::Twine(*weights.list) + ">");
    else if (options.elideWeights)
      add(weights.range, "#mlird.weights<" + llvm::Twine(weights.bytes) + ">");
  }
  for (const DistinctMention &distinct : prescan.distincts)
    if (!llvm::is_contained(options.unknownDialects, distinct.enclosingDialect))
      add(distinct.range, "#mlird.distinct<" + llvm::Twine(distinct.id) + " ");
  llvm::stable_sort(edits, [](const Edit &left, const Edit &right) {
    return left.range < right.range;
  });
  return edits;
}

/// Whether the outline may have taken a dictionary for a region: it holds one
/// name, or lacks a brace. Only then may MLIR read the stub as an attribute.
bool mayBeDictionary(const Body &body) {
  if (body.lacksOpener || body.region->lacksCloser || !body.first)
    return true;
  StringRef code = body.first->head->code();
  return body.first == body.last && Lexer(code).next().is(code);
}

} // namespace

bool isBlock(const Body &body) {
  const Segment *start = body.start;
  return body.first || !start || start->kind == SegmentKind::Label ||
         start->next->kind != SegmentKind::Label;
}

ParserInput::ParserInput(const Prescan &prescan,
                         const ParserInputOptions &options) {
  llvm::raw_string_ostream out(text);
  for (auto [index, alias] : llvm::enumerate(options.aliases))
    out << alias << '=' << alias.front() << "mlird.ref<" << index << ">\n";
  if (prescan.kind == StatementKind::Op)
    out << "mlird.piece{";
  copyStatement(prescan.statement, editsFor(prescan, options));
  if (prescan.kind == StatementKind::Alias)
    out << "\nmlird.piece "
        << Lexer(prescan.statement.head->code()).next().text;
  if (prescan.kind == StatementKind::Op) {
    llvm::SmallSetVector<StringRef, 2> names;
    for (const Token &successor : prescan.successors)
      if (names.insert(successor.text))
        out << '\n' << successor.text << ':';
    successorNames = names.takeVector();
    out << "\n}";
  }
  manager.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, bufferName),
                             {});
}

void ParserInput::copyStatement(const Statement &statement,
                                ArrayRef<Edit> edits) {
  ArrayRef<Body *> bodies = statement.bodies;
  for (const Segment *segment : statement.segments()) {
    copySegment(*segment, edits);
    if (bodies.empty() || bodies.front()->start != segment)
      continue;
    const Body &body = *bodies.consume_front();
    if (body.lacksOpener)
      text += " {";
    if (isBlock(body))
      text += mayBeDictionary(body) ? "\nmlird.stub" : "\nmlird.stub()";
    if (bodies.empty() && body.region->lacksCloser)
      text += "\n}";
    text += '\n';
  }
}

void ParserInput::copySegment(const Segment &segment, ArrayRef<Edit> &edits) {
  Range whole = segment.codeRange();
  auto copy = [&](uint32_t begin, uint32_t end) {
    anchors.push_back({static_cast<uint32_t>(text.size()), begin, end - begin});
    text += segment.code().slice(begin - whole.begin, end - whole.begin);
  };
  uint32_t done = whole.begin;
  while (!edits.empty() && edits.front().range.end <= whole.end) {
    const Edit &edit = edits.consume_front();
    if (edit.range.begin < done)
      continue;
    copy(done, edit.range.begin);
    text += edit.text;
    done = edit.range.end;
  }
  copy(done, whole.end);
}

uint32_t ParserInput::offsetOf(llvm::SMLoc place) const {
  auto at = static_cast<uint32_t>(place.getPointer() - text.data());
  const auto *after = llvm::partition_point(
      anchors, [&](const Anchor &anchor) { return anchor.to <= at; });
  if (after == anchors.begin())
    return after->from;
  const Anchor &anchor = *(after - 1);
  return anchor.from + std::min(at - anchor.to, anchor.size);
}

std::optional<uint32_t>
ParserInput::offsetOf(mlir::LocationAttr location) const {
  auto place = llvm::dyn_cast_if_present<mlir::FileLineColLoc>(location);
  if (!place || place.getFilename() != bufferName || place.getColumn() == 0)
    return std::nullopt;
  const char *line =
      manager.getBufferInfo(1).getPointerForLineNumber(place.getLine());
  if (!line)
    return std::nullopt;
  return offsetOf(llvm::SMLoc::getFromPointer(line + place.getColumn() - 1));
}

} // namespace mlird
