// The IR of a whole document, kept in step with its outline.

#ifndef MLIRD_CHECKS_ENGINE_ANALYSIS_H
#define MLIRD_CHECKS_ENGINE_ANALYSIS_H

#include "checks/CheckOptions.h"
#include "checks/syntax/Outline.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace mlird {

class Context;
class Part;
class Scheduler;

class Analysis : public OutlineListener {
public:
  Analysis(const Outline &outline, const CheckOptions &options);
  ~Analysis() override;

  /// Parses, links and checks what edits have reached. Afterwards every
  /// statement has its `piece`. Adds the pieces that it checked to `checked`.
  void update(std::vector<Piece *> *checked = nullptr);

  const Outline &outline() const { return text; }
  const CheckOptions &options() const { return settings; }
  /// `body` is any body of the outline.
  Part &partOf(const Body &body);
  /// `root` is the top level of a part.
  const Scheduler &schedulerOf(const Body &root) const;

  /// Whether edits have wasted so much memory that the document should be made
  /// anew. An MLIR context never frees the types and attributes that it parses.
  bool hasMuchGarbage() const;

  /// Whether the text has named a dialect that only the project can define.
  bool hasAskedForDialects() const { return askedForDialects; }

  void retire(Statement &statement) override;
  void retire(Body &body) override;
  void admit(Statement &statement) override;

private:
  struct CheckedPart;

  void checkChanges(std::vector<Piece *> *checked);
  std::vector<Statement *> restart(Body &root);
  bool startsWithUnknownDialect() const;
  bool hasUnknownDialect() const;
  /// Asks for the project's dialects, and returns whether it has any. If so,
  /// every part must be restarted.
  bool askForDialects();

  const Outline &text;
  const CheckOptions &settings;
  std::shared_ptr<const ods::Table> projectDialects;
  bool askedForDialects = false;
  std::shared_ptr<Context> sharedContext;
  llvm::DenseMap<const Body *, std::unique_ptr<CheckedPart>> parts;
  /// The entry that owns each Part, in `parts` or in `dropped`.
  llvm::DenseMap<const Part *, CheckedPart *> owners;
  /// Parts whose separator is gone. Their scopes may still be retired.
  std::vector<std::unique_ptr<CheckedPart>> dropped;
  llvm::DenseSet<Statement *> admitted;
  /// The top levels of the parts that lost a statement.
  llvm::DenseSet<Body *> changed;
  /// The parts that must be made anew, because they lost a statement that their
  /// MLIR context remembers; see `definesNamedStruct`.
  llvm::DenseSet<const Part *> needRestart;
  bool upToDate = false;
  /// How many bytes the shared context had parsed after the first update.
  std::optional<uint64_t> bytesAtStart;
};

} // namespace mlird

#endif
