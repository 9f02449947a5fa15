// The reports that programs read: mlird's own JSON, and SARIF 2.1.0. Both have
// one diagnostic a line.

#include "checks/rules/RuleFamily.h"
#include "checks/syntax/Lexer.h"
#include "checks/syntax/Outline.h"
#include "protocol/LintReport.h"
#include "protocol/Version.h"

#include "llvm/ADT/StringExtras.h"

#include <nlohmann/json.hpp>

namespace mlird {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json &json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <typename Range, typename Convert>
Json arrayOf(const Range &items, Convert convert) {
  Json array = Json::array();
  for (const auto &item : items)
    array.push_back(convert(item));
  return array;
}

std::string listOf(const Report &report,
                   function_ref<Json(const Diagnostic &)> convert) {
  std::string out;
  for (const Diagnostic &diagnostic : report.diagnostics)
    out += (out.empty() ? "\n" : ",\n") + dump(convert(diagnostic));
  return out;
}

//===----------------------------------------------------------------------===//
// JSON
//===----------------------------------------------------------------------===//

/// A byte order mark counts as a column, so that an edit can remove it.
Json jsonRange(const CheckedFile &file, Range range) {
  auto position = [&](uint32_t offset) -> Json {
    auto [line, column] = file.positions.positionOf(offset);
    return {{"line", line + 1}, {"column", column + 1}};
  };
  return {{"start", position(range.begin)}, {"end", position(range.end)}};
}

std::string jsonEntries(const CheckedFile &file, ReportStyle /*style*/) {
  auto note = [&](const Note &note) -> Json {
    return {{"message", note.message}, {"range", jsonRange(file, note.range)}};
  };
  auto edit = [&](const Edit &edit) -> Json {
    return {{"range", jsonRange(file, edit.range)}, {"text", edit.text}};
  };
  return listOf(file.report, [&](const Diagnostic &diagnostic) -> Json {
    auto fix = [&](const Fix &fix) -> Json {
      return {{"title", fix.title},
              {"safe", fix.safe},
              {"edits", arrayOf(fix.edits, edit)},
              {"preferred", &fix == diagnostic.preferredFix()}};
    };
    Json entry = {{"file", file.path.str()},
                  {"rule", diagnostic.rule},
                  {"severity", severityName(diagnostic.severity).str()},
                  {"message", diagnostic.message},
                  {"range", jsonRange(file, diagnostic.range)},
                  {"related", arrayOf(diagnostic.related, note)},
                  {"fixes", arrayOf(diagnostic.fixes, fix)}};
    if (StringRef reason = whyUndecided(diagnostic); !reason.empty())
      entry["undecided"] = reason.str();
    return entry;
  });
}

std::string jsonClosing(const Totals &totals, ReportStyle /*style*/) {
  Json summary = {{"files", totals.files},
                  {"errors", totals.errors},
                  {"warnings", totals.warnings},
                  {"hints", totals.hints},
                  {"appliedFixes", totals.appliedFixes},
                  {"uncheckedOps", totals.unchecked},
                  {"partlyCheckedOps", totals.partlyChecked},
                  {"failures", totals.failures}};
  return "\n],\"summary\":" + dump(summary) + "}\n";
}

//===----------------------------------------------------------------------===//
// SARIF
//===----------------------------------------------------------------------===//

/// In a SARIF message, `{0}` is a placeholder and `[text](target)` a link.
Json sarifMessage(StringRef text) {
  bool looksLikeLink = text.contains("](");
  std::string escaped;
  for (char character : text) {
    if (character == '{' || character == '}')
      escaped += character;
    else if (looksLikeLink && StringRef("[]\\").contains(character))
      escaped += '\\';
    escaped += character;
  }
  return {{"text", escaped}};
}

const char *sarifLevel(Severity severity) {
  if (severity == Severity::Error)
    return "error";
  return severity == Severity::Warning ? "warning" : "note";
}

Json sarifArtifact(StringRef path) {
  std::string uri = percentEncode(repositoryPath(path), [](char byte) {
    return !llvm::isAlnum(byte) && !StringRef("/-._~").contains(byte);
  });
  return {{"uri", uri.starts_with('/') ? "file://" + uri : uri}};
}

Json sarifRegion(const CheckedFile &file, Range range) {
  Position start = file.visiblePosition(range.begin);
  Position end = file.visiblePosition(range.end);
  return {{"startLine", start.line},
          {"startColumn", start.column},
          {"endLine", end.line},
          {"endColumn", end.column}};
}

Json sarifReplacement(const CheckedFile &file, const Edit &edit) {
  // SARIF's columns do not count a byte order mark, so remove it by bytes.
  if (edit.range.begin == 0 && edit.text.empty() &&
      file.text.text(edit.range) == byteOrderMark)
    return {{"deletedRegion",
             {{"byteOffset", 0}, {"byteLength", edit.range.size()}}}};
  return {{"deletedRegion", sarifRegion(file, edit.range)},
          {"insertedContent", {{"text", edit.text}}}};
}

std::string sarifEntries(const CheckedFile &file, ReportStyle /*style*/) {
  Json artifact = sarifArtifact(file.path);
  auto location = [&](Range range) -> Json {
    return {{"physicalLocation",
             {{"artifactLocation", artifact},
              {"region", sarifRegion(file, range)}}}};
  };
  auto fix = [&](const Fix &fix) -> Json {
    Json change = {{"artifactLocation", artifact},
                   {"replacements", arrayOf(fix.edits, [&](const Edit &edit) {
                      return sarifReplacement(file, edit);
                    })}};
    return {{"description", sarifMessage(fix.title)},
            {"artifactChanges", Json::array({change})},
            {"properties", {{"safe", fix.safe}}}};
  };
  return listOf(file.report, [&](const Diagnostic &diagnostic) -> Json {
    size_t id = 0;
    auto note = [&](const Note &note) {
      Json related = location(note.range);
      related["id"] = id++;
      related["message"] = sarifMessage(note.message);
      return related;
    };
    return {{"ruleId", diagnostic.rule},
            {"level", sarifLevel(diagnostic.severity)},
            {"message", sarifMessage(diagnostic.message)},
            {"locations", Json::array({location(diagnostic.range)})},
            {"relatedLocations", arrayOf(diagnostic.related, note)},
            {"fixes", arrayOf(diagnostic.fixes, fix)}};
  });
}

Json sarifRule(const Rule *rule) {
  // Code scanning refuses a description of over 1,024 characters.
  StringRef opening = rule->explanation.trim().split("\n\n").first;
  Json description = sarifMessage(opening);
  if (dump(description).size() > 1024)
    description = sarifMessage(rule->summary);
  Json help = sarifMessage(rule->explanation.trim());
  help["markdown"] = Json(help["text"]);
  return {{"id", rule->name.str()},
          {"shortDescription", sarifMessage(rule->summary)},
          {"fullDescription", description},
          {"help", help},
          {"defaultConfiguration", {{"level", sarifLevel(rule->severity)}}}};
}

std::string sarifClosing(const Totals &totals, ReportStyle /*style*/) {
  Json driver = {{"name", "mlird"},
                 {"version", version().str()},
                 {"rules", arrayOf(allRules(), sarifRule)}};
  Json invocation = {{"executionSuccessful", totals.failures.empty()},
                     {"toolExecutionNotifications",
                      arrayOf(totals.failures, [](StringRef failure) -> Json {
                        return {{"level", "error"},
                                {"message", sarifMessage(failure)}};
                      })}};
  return "\n],\"invocations\":[" + dump(invocation) +
         "],\n\"tool\":" + dump({{"driver", driver}}) + "}]}\n";
}

} // namespace

const ReportFormat jsonFormat = {"json", R"({"version":1,"diagnostics":[)",
                                 jsonEntries, ",", jsonClosing};

const ReportFormat sarifFormat = {
    "sarif",
    R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json",)"
    R"("version":"2.1.0","runs":[{"columnKind":"unicodeCodePoints","results":[)",
    sarifEntries, ",", sarifClosing};

} // namespace mlird
