#include "server/compiler/AskCompiler.h"

#include "checks/Document.h"
#include "checks/ir/Piece.h"
#include "checks/report/Expectations.h"
#include "checks/report/Findings.h"
#include "checks/report/MlirOptReport.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Compiler.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/StatementText.h"
#include "server/compiler/PartCopy.h"
#include "server/worker/Wire.h"

namespace mlird {

namespace {

/// What one file may spend on finding the op of one failure.
constexpr unsigned maxPlacingRuns = 140;
constexpr size_t maxNeededOpNotes = 8;

/// A statement's text without its regions, so that an edit in those spares it.
Range headOf(const Statement &statement) { return statement.head->codeRange(); }

bool isPlaced(const CompilerMessage &error) { return error.offset.has_value(); }

/// How far the compiler has accepted a text.
enum class Accepted : uint8_t { Syntax, Everything };

/// Whether MLIR's parser fails on the statement itself, and would say so before
/// it reads far beyond it.
bool failsToParse(const Piece &piece) {
  return piece.reading == Reading::Broken &&
         piece.extras->failureKind != ParseFailure::UndefinedAlias &&
         llvm::none_of(piece.statement->bodies, [](const Body *body) {
           return body->lacksOpener || body->lacksCloser;
         });
}

class Inquiry {
public:
  Inquiry(Document &document, Compiler &compiler)
      : outline(document.outline()), compiler(compiler),
        name(compiler.job().command.name()),
        own(document.report({.fixes = false}).diagnostics) {
    document.analysis();
    llvm::erase_if(own, [](const Diagnostic &found) {
      return !standsForMlir(found) && found.severity != Severity::Error;
    });
  }

  llvm::Error run() {
    if (outline.parts().size() > 1 &&
        compiler.job().command.hasFlag("split-input-file")) {
      llvm::Expected<CompilerRun> whole = compiler.run(outline.text());
      if (!whole)
        return whole.takeError();
      if (whole->isAccepted()) {
        overrule({0, outline.size()}, Accepted::Everything);
        return llvm::Error::success();
      }
    }
    for (auto [index, part] : llvm::enumerate(outline.parts()))
      if (part->first || outline.parts().size() == 1)
        if (llvm::Error error = askAbout(PartCopy(outline, index)))
          return error;
    return llvm::Error::success();
  }

  CompilerVerdict verdict;

private:
  llvm::Error askAbout(const PartCopy &part) {
    llvm::Expected<CompilerRun> result = compiler.run(part.text);
    if (!result)
      return result.takeError();
    if (result->isAccepted())
      overrule(part.range, Accepted::Everything);
    else if (result->signal != 0)
      addCrash(part, *result);
    else
      return addErrors(part, std::move(*result));
    return llvm::Error::success();
  }

  const Piece *pieceOf(const Diagnostic &diagnostic) const {
    const Statement *statement =
        outline.statementAt(diagnostic.statement.begin);
    return statement ? statement->piece : nullptr;
  }

  Diagnostic referenceTo(const Diagnostic &diagnostic,
                         std::string message) const {
    Diagnostic reference =
        diagnosticOf(*diagnostic.source, diagnostic.range, std::move(message));
    reference.statement = headOf(*pieceOf(diagnostic)->statement);
    return reference;
  }

  void overrule(Range text, Accepted accepted) {
    llvm::erase_if(own, [&](const Diagnostic &diagnostic) {
      const Piece *piece =
          text.touches(diagnostic.range) ? pieceOf(diagnostic) : nullptr;
      if (!piece || !standsForMlir(diagnostic))
        return false;
      if (accepted == Accepted::Syntax &&
          (!failsToParse(*piece) || piece->statement->range().end > text.end))
        return false;
      verdict.overruled.push_back(referenceTo(diagnostic, ""));
      return true;
    });
  }

  /// The parser may point at the blanks after a statement, or past the last.
  const Statement *statementNear(uint32_t offset) const {
    if (const Statement *statement = outline.statementAt(offset))
      return statement;
    const Segment &segment = outline.segmentAt(offset);
    if (segment.statement || !segment.previous)
      return segment.statement;
    return segment.previous->statement;
  }

  /// The token at `offset`, or the op's name if the offset is at or before
  /// that.
  Range markAt(uint32_t offset) const {
    const Statement *statement = statementNear(offset);
    if (!statement)
      return {offset, offset};
    StatementText text(*statement);
    if (offset <= text.opNameRange().begin)
      return text.opNameRange();
    const Token *token = text.tokenAt(offset);
    return (token ? *token : text.tokens().back()).range();
  }

  /// mlird's error for the fault that MLIR would report on `statement`.
  const Diagnostic *ownErrorOn(const Statement *statement) const {
    for (const Diagnostic &diagnostic : own) {
      const Piece *piece = pieceOf(diagnostic);
      if (!piece || diagnostic.severity != Severity::Error)
        continue;
      if (piece->statement == statement ||
          statementNear(
              predictMlirOptReport(outline, *piece->statement, diagnostic)
                  .offset) == statement)
        return &diagnostic;
    }
    return nullptr;
  }

  Diagnostic &add(const Rule &rule, uint32_t offset, std::string message) {
    const Statement *statement = statementNear(offset);
    Diagnostic &added = verdict.added.emplace_back(
        diagnosticOf(rule, markAt(offset), std::move(message)));
    if (statement) {
      added.statement = headOf(*statement);
      noteOrigin(added, *statement->piece);
    }
    return added;
  }

  /// The `expected-` comment that holds `offset`, if any.
  std::optional<Expectation> expectationAt(uint32_t offset) const {
    const Segment &segment = outline.segmentAt(offset);
    std::optional<Expectation> found;
    visitComments(segment.text, segment.offset(), [&](const Token &comment) {
      if (comment.range().contains(offset))
        found = readExpectation(outline, comment);
    });
    return found;
  }

  /// Under `--verify-diagnostics`, the compiler blames a comment whose error
  /// did not come. The comment silences what came instead, so that is a note.
  void addUnmetExpectation(const Expectation &expectation, std::string message,
                           const PartCopy &part, const CompilerRun &run) {
    Diagnostic &added = verdict.added.emplace_back(
        diagnosticOf(compilerError, expectation.comment, std::move(message)));
    added.statement = expectation.comment;
    for (const CompilerMessage &error : run.errors)
      if (uint32_t offset = part.offsetInDocument(error.offset.value_or(0));
          expectation.line.contains(offset) &&
          !expectation.comment.contains(offset))
        added.related.push_back({markAt(offset), error.text});
  }

  /// What the compiler's parser has surely passed when it reports `error`. It
  /// may notice a fault only in the statement that follows.
  Range textParsedBefore(const CompilerMessage &error,
                         const PartCopy &part) const {
    if (error.isPastParser)
      return part.range;
    const Segment *before =
        outline.segmentAt(part.offsetInDocument(error.offset.value_or(0)))
            .previous;
    return {part.range.begin,
            std::max(part.range.begin, before ? before->offset() : 0)};
  }

  /// The ops without which the compiler does not fail alike, in text order.
  std::vector<uint32_t> neededOps(const PartCopy &part,
                                  const CompilerRun &run) {
    auto test = compiler.testFor(part.text, run, maxPlacingRuns);
    Reducer reducer(part.text, compiler.job().options, test);
    reducer.cutStatements();
    std::vector<uint32_t> ops = reducer.remainingOps();
    for (uint32_t &op : ops)
      op = part.offsetInDocument(op);
    return ops;
  }

  void addCrash(const PartCopy &part, const CompilerRun &run) {
    if (run.crash.wasRunningPasses)
      overrule(part.range, Accepted::Everything);
    std::string message =
        "'" + compiler.job().command.summary() + "' " + run.describe();
    std::vector<uint32_t> ops = neededOps(part, run);
    if (ops.empty()) {
      add(compilerCrash, part.range.begin,
          message + "; no op of the file is needed for that");
      return;
    }
    if (ops.size() > maxNeededOpNotes + 1)
      message += "; the cause is among " + std::to_string(ops.size()) +
                 " ops, of which this is the last";
    const Statement *culprit = statementNear(ops.back());
    const Diagnostic *fault = ownErrorOn(culprit);
    Diagnostic &crash = add(compilerCrash, ops.back(), message);
    if (fault && pieceOf(*fault)->statement == culprit)
      crash.range = fault->range;
    for (uint32_t op : ArrayRef(ops).drop_back().take_back(maxNeededOpNotes))
      crash.related.push_back({markAt(op), "the crash needs this op too"});
  }

  /// Gives a place to errors that point at a model's source, or nowhere. Fails
  /// if it is the command that is wrong.
  llvm::Error place(const PartCopy &part, CompilerRun &run) {
    if (std::string blanked = part.withoutLocations(); blanked != part.text) {
      std::optional<CompilerRun> again =
          llvm::expectedToOptional(compiler.run(blanked));
      if (again && llvm::any_of(again->errors, isPlaced))
        run = std::move(*again);
    }
    if (llvm::any_of(run.errors, isPlaced))
      return llvm::Error::success();
    std::optional<CompilerRun> empty =
        llvm::expectedToOptional(compiler.run(""));
    if (empty && !empty->errors.empty() &&
        empty->errors[0].text == run.errors[0].text)
      return llvm::createStringError(
          "'" + name + "' fails on an empty file too: " + run.errors[0].text);
    if (std::vector<uint32_t> ops = neededOps(part, run); !ops.empty())
      run.errors[0].offset = ops.back() - part.range.begin + part.blankLines;
    return llvm::Error::success();
  }

  llvm::Error addErrors(const PartCopy &part, CompilerRun run) {
    if (!llvm::all_of(run.errors, isPlaced))
      if (llvm::Error error = place(part, run))
        return error;
    overrule(textParsedBefore(run.errors.front(), part), Accepted::Syntax);
    for (const CompilerMessage &error : run.errors) {
      uint32_t offset = part.offsetInDocument(error.offset.value_or(0));
      std::string message = name + ": " + error.text;
      if (std::optional<Expectation> unmet =
              error.offset ? expectationAt(offset) : std::nullopt) {
        addUnmetExpectation(*unmet, std::move(message), part, run);
        continue;
      }
      if (const Diagnostic *fault =
              error.offset ? ownErrorOn(statementNear(offset)) : nullptr) {
        verdict.confirmed.push_back(referenceTo(*fault, std::move(message)));
        continue;
      }
      Diagnostic &added = add(compilerError, offset, std::move(message));
      for (const CompilerMessage &note : error.notes)
        added.related.push_back(
            {note.offset ? markAt(part.offsetInDocument(*note.offset))
                         : added.range,
             note.text});
    }
    return llvm::Error::success();
  }

  const Outline &outline;
  Compiler &compiler;
  std::string name;
  /// mlird's errors, and what stands for MLIR's at any severity, unless
  /// overruled.
  std::vector<Diagnostic> own;
};

void write(WireWriter &out, Range range) {
  out.number(range.begin);
  out.number(range.end);
}

Range readRange(WireReader &in) {
  return {static_cast<uint32_t>(in.number()),
          static_cast<uint32_t>(in.number())};
}

constexpr std::array verdictLists = {&CompilerVerdict::overruled,
                                     &CompilerVerdict::confirmed,
                                     &CompilerVerdict::added};

} // namespace

llvm::Error askCompiler(Document &document, const CompilerJob &job) {
  document.compilerVerdict() = {};
  llvm::Expected<Compiler> compiler = Compiler::start(job);
  if (!compiler)
    return compiler.takeError();
  Inquiry inquiry(document, *compiler);
  llvm::Error error = inquiry.run();
  document.compilerVerdict() = std::move(inquiry.verdict);
  return error;
}

llvm::Error askCompilerAboutBytecode(StringRef bytes, const CompilerJob &job,
                                     Report &report) {
  llvm::Expected<Compiler> compiler = Compiler::start(job);
  if (!compiler)
    return compiler.takeError();
  llvm::Expected<CompilerRun> run = compiler->run(bytes);
  if (!run)
    return run.takeError();
  if (run->isAccepted()) {
    llvm::erase_if(report.diagnostics, [](const Diagnostic &diagnostic) {
      return standsForMlir(diagnostic);
    });
    return llvm::Error::success();
  }
  const Rule &rule = run->signal != 0 ? compilerCrash : compilerError;
  report.diagnostics.insert(
      report.diagnostics.begin(),
      diagnosticOf(rule, {},
                   "'" + job.command.summary() + "' " + run->describe()));
  return llvm::Error::success();
}

std::string encodeVerdict(const CompilerVerdict &verdict) {
  WireWriter out;
  for (auto list : verdictLists) {
    out.number((verdict.*list).size());
    for (const Diagnostic &diagnostic : verdict.*list) {
      out.string(diagnostic.rule);
      out.string(diagnostic.message);
      write(out, diagnostic.range);
      write(out, diagnostic.statement);
      out.number(diagnostic.related.size());
      for (const Note &note : diagnostic.related) {
        write(out, note.range);
        out.string(note.message);
      }
    }
  }
  return std::move(out.bytes);
}

CompilerVerdict decodeVerdict(StringRef bytes) {
  CompilerVerdict verdict;
  WireReader in{bytes};
  for (auto list : verdictLists)
    for (uint64_t count = in.number(); count > 0; --count) {
      Diagnostic diagnostic{in.string().str(), Severity::Error,
                            in.string().str(), readRange(in), readRange(in)};
      diagnostic.source = findRule(diagnostic.rule);
      for (uint64_t notes = in.number(); notes > 0; --notes)
        diagnostic.related.push_back({readRange(in), in.string().str()});
      (verdict.*list).push_back(std::move(diagnostic));
    }
  return verdict;
}

} // namespace mlird
