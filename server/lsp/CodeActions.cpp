#include "server/lsp/CodeActions.h"

#include "checks/FixRounds.h"
#include "checks/report/CommentFixes.h"
#include "checks/syntax/Outline.h"
#include "protocol/lsp/Diagnostics.h"
#include "server/lsp/CompilerActions.h"

#include "llvm/ADT/StringSet.h"

#include <set>

namespace json = llvm::json;

namespace mlird {
namespace {

constexpr StringLiteral quickFixKind = "quickfix";
/// Editors let users single out one server's actions by this suffix.
constexpr StringLiteral ownSuffix = ".mlird";

/// Applies the safe fixes of some rules, all over the file.
struct FileAction {
  StringLiteral kind;
  StringLiteral title;
  StringLiteral rulePrefix;
};

constexpr FileAction upgradeFile{
    "source.upgrade", "Upgrade all outdated syntax in this file", "outdated-"};
constexpr FileAction fixFile{"source.fixAll",
                             "Apply all safe fixes in this file", ""};
constexpr std::array fileActions{&upgradeFile, &fixFile};

/// The request's `context.only`.
struct KindFilter {
  std::vector<std::string> kinds;

  bool accepts(StringRef kind) const {
    return kinds.empty() || llvm::any_of(kinds, [&](const std::string &wanted) {
             return kind == wanted || kind.starts_with(wanted + ".");
           });
  }
};

std::vector<Edit> editsOf(const FileAction &action, Document &document) {
  FixOutcome outcome = fixInRounds(document, {.rulePrefix = action.rulePrefix});
  document.edit(outcome.undo);
  return std::move(outcome.edits);
}

bool mends(const FileAction &action, const Diagnostic &diagnostic,
           const Outline &outline) {
  return diagnostic.rule.starts_with(action.rulePrefix) &&
         llvm::any_of(diagnostic.fixes, std::mem_fn(&Fix::safe)) &&
         (diagnostic.severity != Severity::Hint || fixesHints({}, outline));
}

/// Whether `range` touches the diagnostic or its op's own text, as opposed to
/// what is in that op's regions.
bool isAbout(const Diagnostic &diagnostic, Range range,
             const Outline &outline) {
  const Statement *statement = outline.statementAt(diagnostic.statement.begin);
  return !statement || diagnostic.range.touches(range) ||
         llvm::any_of(statement->segments(), [&](const Segment *segment) {
           return segment->kind != SegmentKind::Label &&
                  segment->code() != "}" && segment->codeRange().touches(range);
         });
}

struct Action {
  std::string title;
  std::string kind;
  std::vector<Edit> edits;
  const Diagnostic *diagnostic = nullptr;
  bool isPreferred = false;
  /// If set, the action has no edits until `codeAction/resolve` asks for them.
  const FileAction *deferred = nullptr;
};
using Actions = std::vector<Action>;

void writeAction(json::OStream &out, const Action &action,
                 const Request &request) {
  const Positions &positions = request.positions;
  if (action.deferred)
    out.attributeObject("data", [&] {
      out.attribute("kind", action.deferred->kind);
      out.attribute("uri", positions.uri);
    });
  if (action.diagnostic)
    out.attributeArray("diagnostics", [&] {
      writeDiagnostic(out, *action.diagnostic, positions);
    });
  if (!action.deferred)
    out.attributeObject("edit", [&] { request.writeEdits(out, action.edits); });
  if (action.isPreferred)
    out.attribute("isPreferred", true);
  out.attribute("kind", action.kind);
  out.attribute("title", action.title);
}

/// The form of an action for a client that takes no `CodeAction` literals.
void writeCommand(json::OStream &out, const Action &action,
                  const Request &request) {
  out.attributeArray("arguments", [&] {
    out.object([&] { request.writeEdits(out, action.edits); });
  });
  out.attribute("command", applyEditCommand);
  out.attribute("title", action.title);
}

Action quickFix(const Fix &fix, const Diagnostic &diagnostic) {
  // A fix's title is in lower case, to follow "fix:" in a report.
  StringRef title = fix.title;
  return {title.take_front().upper() + title.substr(1).str(),
          quickFixKind.str(), fix.edits, &diagnostic};
}

void addFixes(Actions &actions, ArrayRef<Diagnostic> diagnostics) {
  for (const Diagnostic &diagnostic : diagnostics)
    for (const Fix &fix : diagnostic.fixes)
      actions.emplace_back(quickFix(fix, diagnostic)).isPreferred =
          &fix == diagnostic.preferredFix();
}

void addSilencers(Actions &actions, ArrayRef<Diagnostic> diagnostics,
                  const Outline &outline) {
  std::set<std::pair<uint32_t, StringRef>> statements;
  llvm::StringSet<> rules;
  for (const Diagnostic &diagnostic : diagnostics) {
    auto add = [&](const std::optional<Fix> &fix) {
      if (fix)
        actions.push_back(quickFix(*fix, diagnostic));
    };
    if (diagnostic.severity == Severity::Error)
      add(expectError(outline, diagnostic));
    if (statements.emplace(diagnostic.statement.begin, diagnostic.rule).second)
      add(ignoreOnStatement(outline, diagnostic));
    if (rules.insert(diagnostic.rule).second)
      add(ignoreInFile(outline, diagnostic));
  }
}

/// Offers an action on the whole file. Its edits are costly, and editors ask
/// for actions at every move of the cursor. So unless the client asked for this
/// kind, the edits are left to `codeAction/resolve`.
void addFileAction(Actions &actions, const FileAction &action,
                   const Request &request, const CodeActionParams &params,
                   ArrayRef<Diagnostic> diagnostics) {
  KindFilter filter{params.only};
  bool byKind =
      !filter.kinds.empty() && filter.accepts((action.kind + ownSuffix).str());
  if (!byKind && request.client.resolvesCodeActionEdits) {
    // VS Code's light bulb shows no source actions, and an upgrade belongs
    // beside the fix of one outdated op.
    StringRef kind = &action == &upgradeFile ? quickFixKind : action.kind;
    if (!filter.accepts(kind) ||
        llvm::none_of(diagnostics, [&](const Diagnostic &diagnostic) {
          return mends(action, diagnostic, request.document.outline());
        }))
      return;
    actions.push_back(
        {.title = action.title.str(), .kind = kind.str(), .deferred = &action});
    return;
  }

  if (!byKind && (params.isAutomatic || !filter.kinds.empty()))
    return;
  std::vector<Edit> edits = editsOf(action, request.document);
  if (edits.empty())
    return;
  StringRef suffix = filter.accepts(action.kind) ? "" : StringRef(ownSuffix);
  actions.push_back(
      {action.title.str(), (action.kind + suffix).str(), std::move(edits)});
}

llvm::Error codeActions(const Request &request, const CodeActionParams &params,
                        json::OStream &out) {
  const ClientCapabilities &client = request.client;
  if (!client.codeActionLiterals && !client.appliesEdits) {
    out.value(json::Array());
    return llvm::Error::success();
  }
  Range range = request.rangeOf(params.range);
  KindFilter filter{params.only};
  std::vector<Diagnostic> diagnostics;
  if (filter.accepts(quickFixKind))
    diagnostics =
        request.document
            .report({.within = range, .limit = maxPublishedDiagnostics})
            .diagnostics;
  std::erase_if(diagnostics, [&](const Diagnostic &diagnostic) {
    return !isAbout(diagnostic, range, request.document.outline());
  });
  // Diagnostics under the cursor come before others of the same statement.
  std::ranges::stable_partition(diagnostics, [&](const Diagnostic &diagnostic) {
    return diagnostic.range.touches(range);
  });
  Actions actions;
  addFixes(actions, diagnostics);
  for (const FileAction *action : fileActions)
    addFileAction(actions, *action, request, params, diagnostics);
  addSilencers(actions, diagnostics, request.document.outline());
  auto write = client.codeActionLiterals ? writeAction : writeCommand;
  out.array([&] {
    for (const Action &action : actions)
      out.object([&] { write(out, action, request); });
    if (client.codeActionLiterals)
      for (const json::Value &action :
           compilerActions(request, range, diagnostics))
        out.value(action);
  });
  return llvm::Error::success();
}

llvm::Error resolveCodeAction(const Request &request,
                              const UnresolvedAction &unresolved,
                              json::OStream &out) {
  for (const FileAction *action : fileActions) {
    if (unresolved.kind != action->kind)
      continue;
    std::vector<Edit> edits = editsOf(*action, request.document);
    out.object([&] {
      for (const auto &[key, value] : *unresolved.members)
        out.attribute(key, value);
      out.attributeObject("edit", [&] { request.writeEdits(out, edits); });
    });
    return llvm::Error::success();
  }
  return requestError(llvm::lsp::ErrorCode::InvalidParams,
                      "'data' must be as the server sent it");
}

} // namespace

ArrayRef<Feature> codeActionFeatures() {
  static constexpr std::array features{
      Feature::of<codeActions>(codeActionMethod),
      Feature::of<resolveCodeAction>(resolveCodeActionMethod)};
  return features;
}

json::Value actionsOfExcludedFile(const json::Value &rawParams,
                                  const ClientCapabilities &client) {
  json::Array actions;
  auto params = llvm::expectedToOptional(
      decodeParams<CodeActionParams>(codeActionMethod, rawParams));
  if (!params || params->only.empty() || !client.codeActionLiterals ||
      !client.disabledCodeActions)
    return actions;
  for (const FileAction *action : fileActions) {
    std::string kind = (action->kind + ownSuffix).str();
    if (KindFilter{params->only}.accepts(kind))
      actions.push_back(json::Object{
          {"title", action->title},
          {"kind", kind},
          {"disabled",
           json::Object{{"reason", "This file is excluded in .mlird.json."}}}});
  }
  return actions;
}

void advertiseCodeActions(const ClientCapabilities &client,
                          json::Object &capabilities) {
  if (!client.codeActionLiterals) {
    capabilities["codeActionProvider"] = true;
    capabilities["executeCommandProvider"] =
        json::Object{{"commands", json::Array{applyEditCommand}}};
    return;
  }
  capabilities["executeCommandProvider"] = json::Object{
      {"commands", json::Array{reduceCommand, saveConfigurationCommand}}};
  json::Array kinds{quickFixKind};
  for (const FileAction *action : fileActions) {
    kinds.push_back(action->kind);
    kinds.push_back((action->kind + ownSuffix).str());
  }
  capabilities["codeActionProvider"] = json::Object{
      {"codeActionKinds", std::move(kinds)}, {"resolveProvider", true}};
}

} // namespace mlird
