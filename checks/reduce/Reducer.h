// Makes a text smaller for as long as a test says that it still fails alike. It
// edits the text and never prints it anew, so the user's names and syntax stay.

#ifndef MLIRD_CHECKS_REDUCE_REDUCER_H
#define MLIRD_CHECKS_REDUCE_REDUCER_H

#include "checks/CheckOptions.h"

#include <memory>

namespace mlird {

class Document;
class Outline;
struct Cut;
struct Program;

struct Candidate {
  StringRef text;
  /// Where an offset of this text was in the first one.
  function_ref<uint32_t(uint32_t)> originOf;
};

enum class Trial : uint8_t { FailsAlike, Differs, GiveUp };

class Reducer {
public:
  /// `text` is known to fail. After the first `GiveUp`, `test` is not called
  /// again, and the text stays the smallest that has failed alike.
  Reducer(std::string text, const CheckOptions &options,
          function_ref<Trial(const Candidate &)> test);
  ~Reducer();

  void cutStatements();
  /// Drops what else can go: arguments, attributes, weights.
  void polish();

  const std::string &text() const { return current; }
  /// Where the ops that are left were in the first text, in order. Terminators
  /// do not count, and functions and modules only if nothing else is left.
  std::vector<uint32_t> remainingOps();

private:
  const Program &program();
  uint32_t originOf(uint32_t offset) const;
  bool failsWith(ArrayRef<Edit> edits);
  bool failsWith(const Cut &cut);
  void commit(std::vector<Edit> edits);
  void trim(std::vector<Edit> (*find)(const Outline &), bool oneByOne);
  void freeFunctions(Cut &cut, ArrayRef<unsigned> candidates);
  Cut startCut();
  void bisect(Cut &cut, std::vector<unsigned> units);
  void cutLevelByLevel(bool isBold);
  void cutOneByOne();
  bool unwrapOne();
  void trimSignatures();

  std::string current;
  const CheckOptions &options;
  function_ref<Trial(const Candidate &)> test;
  bool hasGivenUp = false;
  /// Both are of `current`, and made when they are needed.
  std::unique_ptr<Document> document;
  std::unique_ptr<Program> graph;
  /// The edits that led from the first text to `current`.
  std::vector<std::vector<Edit>> history;
  /// By the hash of a text that was tested.
  std::map<uint64_t, bool> outcomes;
  /// Whether functions take other arguments and results. Unset until probed.
  std::optional<bool> argumentsMayChange;
  bool resultsMayChange = false;
};

} // namespace mlird

#endif
