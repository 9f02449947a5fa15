#include "server/tablegen/Reading.h"

#include "server/tablegen/Encoding.h"
#include "server/tablegen/OpenDialects.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace mlird::tablegen {
namespace {

/// The names in `def ... : Dialect { let name = "acme"; }`, for a text that
/// TableGen could not parse.
SmallVector<StringRef> dialectsIn(StringRef text) {
  SmallVector<StringRef> names;
  for (StringRef definition : llvm::split(text, "\ndef ")) {
    auto [header, body] = definition.split('{');
    StringRef name = body.split("let name").second.split(';').first;
    if (header.contains("Dialect") && name.count('"') == 2)
      names.push_back(name.split('"').second.split('"').first);
  }
  return names;
}

/// Whether it has definitions, other than those of passes and rewrites.
bool mayDefineDialect(const Source &source) {
  StringRef text = source.text;
  if (text.contains("let arguments"))
    return true;
  return (text.contains("\ndef") || text.starts_with("def")) &&
         !text.contains(" Pat<") && !text.contains(" Pattern<") &&
         llvm::none_of(source.includes, [](StringRef name) {
           return name.ends_with("/PassBase.td") ||
                  name.ends_with("/PatternBase.td");
         });
}

/// How many folders the two paths share.
size_t sharedFolders(StringRef left, StringRef right) {
  return left.take_front(std::ranges::mismatch(left, right).in1 - left.begin())
      .count('/');
}

std::string withoutPlace(ods::OpDef op) {
  op.place = {};
  return encode({.ops = {std::move(op)}});
}

class ProjectReader {
public:
  ProjectReader(SourceTree &tree, ParsedUnits earlier, unsigned processes,
                function_ref<void()> tick)
      : tree(tree), earlier(std::move(earlier)), processes(processes),
        tick(tick) {}

  Reading run() {
    std::vector<Attempt> attempts;
    for (const Source *source : tree.mainFiles())
      if (tried.insert(source).second)
        attempts.push_back({source, source});
    while (!attempts.empty())
      attempts = makeAttempts(attempts);
    for (const Attempt &failure : failures)
      if (!read.contains(failure.source))
        blame(failure);
    dropConflicts();
    table.sort();
    markOpenDialects();
    for (const auto &[name, problem] : problems) {
      auto dialect =
          std::ranges::find(table.dialects, name, &ods::DialectDef::name);
      (dialect == table.dialects.end()
           ? table.dialects.emplace_back(ods::DialectDef{name})
           : *dialect)
          .problem = problem;
    }
    table.sort();
    return {encode(table), std::move(units)};
  }

private:
  struct Attempt {
    const Source *source;
    /// The main file that includes it, or the file itself.
    const Source *main;
    /// Why the main file could not be read, if it has been tried.
    std::string problem;
    bool prefersEmbedded = false;
  };

  /// Whether the attempt includes the project's own copy of MLIR. That may be
  /// too new for this TableGen, so a failure is tried again with mlird's copy.
  bool usesOwnMlir(const Attempt &attempt, uint64_t hash) {
    return tree.unitOf(*attempt.source, /*preferEmbedded=*/true).hash() != hash;
  }

  /// Returns the units' hashes.
  std::vector<uint64_t> parse(ArrayRef<Attempt> attempts) {
    std::vector<uint64_t> hashes;
    std::vector<Unit> missing;
    for (const Attempt &attempt : attempts) {
      Unit unit = tree.unitOf(*attempt.source, attempt.prefersEmbedded);
      hashes.push_back(unit.hash());
      units.insert(earlier.extract(hashes.back()));
      if (units.contains(hashes.back()))
        continue;
      unit.mayMend = mayDefineDialect(*attempt.source) &&
                     !usesOwnMlir(attempt, hashes.back());
      missing.push_back(std::move(unit));
    }

    parseUnits(missing, processes, [&](size_t index, Parsed parsed) {
      units[missing[index].hash()] = std::move(parsed);
      tick();
    });
    return hashes;
  }

  /// Parses the files of `attempts`, and returns what to try in place of those
  /// that fail.
  std::vector<Attempt> makeAttempts(ArrayRef<Attempt> attempts) {
    std::vector<Attempt> next;
    for (auto [attempt, hash] : llvm::zip_equal(attempts, parse(attempts))) {
      const Parsed &parsed = units[hash];
      ods::Table part = decode(parsed.table);
      add(part);
      if (!parsed.table.empty() && parsed.problem.empty()) {
        Unit unit = tree.unitOf(*attempt.source, attempt.prefersEmbedded);
        read.insert_range(llvm::make_second_range(unit.included));
        continue;
      }
      std::string problem =
          attempt.problem.empty() ? parsed.problem : attempt.problem;
      if (usesOwnMlir(attempt, hash)) {
        next.push_back({attempt.source, attempt.main, attempt.problem, true});
        continue;
      }
      // A dialect with ops in the unit may have lost some.
      for (const ods::OpDef &op : part.ops)
        problems.try_emplace(op.name.split('.').first, relative(problem));
      // What a file of passes or rewrites lacks is no loss to any dialect.
      if (mayDefineDialect(*attempt.source))
        failures.push_back({attempt.source, attempt.main, problem});
      else
        problem = attempt.problem;
      for (const Source *included : tree.includedBy(*attempt.source))
        if (tried.insert(included).second)
          next.push_back({included, attempt.main, problem});
    }
    return next;
  }

  void add(const ods::Table &part) {
    llvm::append_range(table.dialects, part.dialects);
    llvm::append_range(table.classes, part.classes);
    llvm::append_range(table.enums, part.enums);
    llvm::append_range(table.ops, part.ops);
  }

  std::string relative(StringRef text) const {
    text.consume_front(tree.root() + "/");
    return text.str();
  }

  /// Attributes the attempt's problem to the dialects that are defined nearest
  /// to its file.
  void blame(const Attempt &attempt) {
    Unit unit = tree.unitOf(*attempt.main, true);
    unit.included[{}] = attempt.main;
    std::map<size_t, SmallVector<StringRef>> byNearness;
    for (const Source *source : llvm::make_second_range(unit.included))
      for (StringRef name : dialectsIn(source->text))
        byNearness[sharedFolders(source->path, attempt.source->path)].push_back(
            name);
    if (!byNearness.empty())
      for (StringRef name : byNearness.rbegin()->second)
        problems.try_emplace(name, relative(attempt.problem));
  }

  void markOpenDialects() {
    if (table.dialects.empty())
      return;
    for (const Source *source : tree.dialectImplementations())
      for (StringRef cppClass : findOpenDialectClasses(source->text))
        for (ods::DialectDef &dialect : table.dialects)
          dialect.isExtensible |= dialect.cppClass == cppClass;
  }

  /// Drops the ops that several files define differently, as examples and tests
  /// often do, since it is unknown which definition is meant.
  void dropConflicts() {
    llvm::StringMap<const ods::OpDef *> first;
    llvm::StringMap<bool> conflicting;
    for (const ods::OpDef &op : table.ops) {
      const ods::OpDef &other = *first.try_emplace(op.name, &op).first->second;
      if (other.place.file == op.place.file ||
          withoutPlace(other) == withoutPlace(op))
        continue;
      conflicting[op.name] = true;
      problems.try_emplace(op.name.split('.').first,
                           relative(other.place.file) + " and " +
                               relative(op.place.file) + " both define '" +
                               op.name.str() + "'");
    }
    llvm::erase_if(table.ops, [&](const ods::OpDef &op) {
      return conflicting.contains(op.name);
    });
  }

  SourceTree &tree;
  ParsedUnits earlier;
  unsigned processes;
  function_ref<void()> tick;
  ParsedUnits units;
  llvm::SmallPtrSet<const Source *, 32> tried;
  /// The files that were read as part of another.
  llvm::SmallPtrSet<const Source *, 32> read;
  std::vector<Attempt> failures;
  ods::Table table;
  /// By dialect.
  std::map<StringRef, std::string> problems;
};

} // namespace

Reading readProject(SourceTree &tree, ParsedUnits earlier, unsigned processes,
                    function_ref<void()> tick) {
  return ProjectReader(tree, std::move(earlier), processes, tick).run();
}

} // namespace mlird::tablegen
