// Writes the source that implements checks/ops/OpReference.h.
//
//     write-op-reference OUTPUT INCLUDE_DIR FILE.td...

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/TableGen/Parser.h"
#include "llvm/TableGen/Record.h"

#include <map>

using namespace llvm;

namespace {

/// The C++ initializers of one op.
struct Entry {
  std::string summary;
  std::vector<std::string> parameters;
};

using Entries = std::map<std::string, Entry>;

/// The initializer of a StringRef that holds `text` on one line. Compilers
/// refuse to count the lengths of so many constants themselves.
std::string literal(StringRef text) {
  SmallVector<StringRef> words;
  SplitString(text, words);
  std::string line = join(words, " ");
  std::string result;
  raw_string_ostream out(result);
  out << "{\"";
  out.write_escaped(line);
  out << "\", " << line.size() << "}";
  return result;
}

StringRef stringField(const Record &record, StringRef name) {
  const RecordVal *field = record.getValue(name);
  const auto *text = field ? dyn_cast<StringInit>(field->getValue()) : nullptr;
  return text ? text->getValue().trim() : "";
}

bool isOptional(const Record &constraint) {
  if (constraint.isSubClassOf("Attr"))
    return constraint.getValueAsBit("isOptional") ||
           !stringField(constraint, "defaultValue").empty();
  return constraint.isSubClassOf("Optional") ||
         !stringField(constraint, "defaultValue").empty();
}

/// The names of the cases of the enum that the constraint is, wraps or lists.
std::string enumCases(const Record &constraint) {
  if (constraint.isSubClassOf("EnumInfo")) {
    SmallVector<StringRef> names;
    for (const Record *enumCase : constraint.getValueAsListOfDefs("enumerants"))
      names.push_back(stringField(*enumCase, "str"));
    return join(names, ", ");
  }
  for (StringRef name : {"enum", "baseAttr", "elementAttr", "baseProperty"})
    if (const RecordVal *field = constraint.getValue(name))
      if (const auto *inner = dyn_cast<DefInit>(field->getValue()))
        return enumCases(*inner->getDef());
  return "";
}

void addParameters(const Record &op, StringRef field, Entry &entry) {
  const DagInit *list = op.getValueAsDag(field);
  for (unsigned index = 0; index < list->getNumArgs(); ++index) {
    const Record *constraint = cast<DefInit>(list->getArg(index))->getDef();
    if (constraint->isSubClassOf("OpVariable"))
      constraint = constraint->getValueAsDef("constraint");
    StringRef kind = "Attribute";
    if (constraint->isSubClassOf("TypeConstraint"))
      kind = field == "results" ? "Result" : "Operand";
    entry.parameters.push_back(
        "{OpParameter::" + kind.str() + ", " +
        (isOptional(*constraint) ? "true, " : "false, ") +
        literal(list->getArgNameStr(index)) + ", " +
        literal(stringField(*constraint, "summary")) + ", " +
        literal(enumCases(*constraint)) + "}");
  }
}

void addOp(const Record &op, Entries &entries) {
  std::string name = (op.getValueAsDef("opDialect")->getValueAsString("name") +
                      "." + op.getValueAsString("opName"))
                         .str();
  StringRef summary = stringField(op, "summary");
  if (summary.empty())
    summary = stringField(op, "description").split("\n\n").first;
  Entry entry{literal(summary), {}};
  addParameters(op, "arguments", entry);
  addParameters(op, "results", entry);
  entries.try_emplace(name, std::move(entry));
}

bool readFile(StringRef path, StringRef includeDir, Entries &entries) {
  auto text = MemoryBuffer::getFile(path);
  if (!text) {
    errs() << path << ": " << text.getError().message() << "\n";
    return false;
  }
  SourceMgr sources;
  sources.setIncludeDirs(
      {includeDir.str(), sys::path::parent_path(path).str()});
  sources.AddNewSourceBuffer(std::move(*text), SMLoc());
  RecordKeeper records;
  if (TableGenParseFile(sources, records))
    return false;
  for (const Record *op : records.getAllDerivedDefinitionsIfDefined("Op"))
    addOp(*op, entries);
  return true;
}

void write(const Entries &entries, raw_ostream &out) {
  out << "// Generated from MLIR's TableGen files. Do not edit.\n"
         "#include \"checks/ops/OpReference.h\"\n"
         "using namespace mlird;\n"
         "static constexpr OpParameter parameters[] = {\n";
  for (const auto &[name, entry] : entries)
    for (const std::string &parameter : entry.parameters)
      out << parameter << ",\n";
  out << "};\nstatic constexpr OpReference ops[] = {\n";
  size_t first = 0;
  for (const auto &[name, entry] : entries) {
    out << "{" << literal(name) << ", " << entry.summary << ", {parameters + "
        << first << ", size_t{" << entry.parameters.size() << "}}},\n";
    first += entry.parameters.size();
  }
  out << R"(};
const OpReference *mlird::findOpReference(StringRef opName) {
  const OpReference *found = llvm::partition_point(
      ops, [&](const OpReference &op) { return op.name < opName; });
  return found != std::end(ops) && found->name == opName ? found : nullptr;
}
)";
}

} // namespace

int main(int argc, char **argv) {
  if (argc < 4) {
    errs() << "usage: write-op-reference OUTPUT INCLUDE_DIR FILE.td...\n";
    return 2;
  }
  Entries entries;
  for (const char *path : ArrayRef(argv + 3, argv + argc))
    if (!readFile(path, argv[2], entries))
      return 1;
  Error failure = writeToOutput(argv[1], [&](raw_ostream &out) {
    write(entries, out);
    return Error::success();
  });
  if (!failure)
    return 0;
  errs() << toString(std::move(failure)) << "\n";
  return 1;
}
