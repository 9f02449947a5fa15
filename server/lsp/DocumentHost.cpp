#include "server/lsp/DocumentHost.h"

#include "checks/engine/Analysis.h"
#include "checks/rules/basics/Files.h"
#include "checks/syntax/Outline.h"
#include "protocol/lsp/Diagnostics.h"
#include "server/compiler/AskCompiler.h"
#include "server/features/SourceFiles.h"
#include "server/lsp/CodeActions.h"
#include "server/lsp/Conversions.h"

#include "llvm/Support/MemoryBuffer.h"

namespace json = llvm::json;

namespace mlird {
namespace {

/// The method of a job that checks the document.
constexpr StringLiteral checkMethod = "";

void writeJson(WireWriter &job, const json::Value &value) {
  job.string(llvm::formatv("{0}", value).str());
}

WireWriter startJob(ArrayRef<Edit> edits, std::optional<int64_t> version,
                    StringRef method) {
  WireWriter job;
  job.number(edits.size());
  for (const Edit &edit : edits) {
    job.number(edit.range.begin);
    job.number(edit.range.end);
    job.string(edit.text);
  }
  writeJson(job, version);
  job.string(method);
  return job;
}

json::Value readJson(WireReader &job) {
  return llvm::expectedToOptional(json::parse(job.string())).value_or(nullptr);
}

} // namespace

const Feature *findFeature(StringRef method) {
  for (ArrayRef<Feature> table :
       {languageFeatures(), codeActionFeatures(), conversionFeatures()})
    for (const Feature &feature : table)
      if (feature.method == method)
        return &feature;
  return nullptr;
}

std::string checkJob(ArrayRef<Edit> edits, std::optional<int64_t> version,
                     const CompilerVerdict &verdict) {
  WireWriter job = startJob(edits, version, checkMethod);
  job.string(encodeVerdict(verdict));
  return std::move(job.bytes);
}

std::string requestJob(ArrayRef<Edit> edits, std::optional<int64_t> version,
                       const Message &request) {
  WireWriter job = startJob(edits, version, request.method);
  writeJson(job, request.id);
  writeJson(job, request.content);
  return std::move(job.bytes);
}

std::string symbolsJob(ArrayRef<Edit> edits) {
  return startJob(edits, std::nullopt, workspaceSymbolMethod).bytes;
}

std::vector<ListedSymbol> readSymbols(StringRef bytes) {
  std::vector<ListedSymbol> symbols;
  for (WireReader result{bytes}; !result.bytes.empty();)
    symbols.push_back({result.string().str(), result.string().str()});
  return symbols;
}

JobResult JobResult::read(StringRef bytes) {
  WireReader result{bytes};
  return {result.string(), result.number() != 0, result.number() != 0};
}

DocumentHost::DocumentHost(const Session &session, StringRef uri,
                           StringRef text, CheckOptions options,
                           StringRef configurationPath,
                           const CompilerVerdict &verdict)
    : session(session), uri(uri), configurationPath(configurationPath),
      options(std::move(options)),
      document(llvm::MemoryBuffer::getMemBuffer(text), this->options) {
  document.compilerVerdict() = verdict;
}

std::string DocumentHost::run(StringRef bytes, function_ref<bool()> isWanted) {
  WireReader job{bytes};
  for (uint64_t edits = job.number(); edits > 0; --edits) {
    Range range{static_cast<uint32_t>(job.number()),
                static_cast<uint32_t>(job.number())};
    document.edit(range, job.string());
  }

  Outbox outbox(session.options.pretty);
  std::optional<int64_t> version = readJson(job).getAsInteger();
  StringRef method = job.string();
  if (method == workspaceSymbolMethod)
    return listSymbols();
  if (method == checkMethod)
    document.compilerVerdict() = decodeVerdict(job.string());
  JobResult outcome = method == checkMethod
                          ? check(version, outbox)
                          : answer(method, version, job, outbox, isWanted);
  WireWriter result;
  result.string(outcome.messages);
  result.number(outcome.hasMuchGarbage ? 1 : 0);
  result.number(outcome.asksForDialects ? 1 : 0);
  return std::move(result.bytes);
}

std::string DocumentHost::listSymbols() {
  WireWriter result;
  visitWorkspaceSymbols(document, positions(),
                        [&](StringRef name, StringRef information) {
                          result.string(name);
                          result.string(information);
                        });
  return std::move(result.bytes);
}

Positions DocumentHost::positions() const {
  return {document.outline(), uri, session.client.columnUnit};
}

JobResult DocumentHost::check(std::optional<int64_t> version, Outbox &outbox) {
  const Outline &text = document.outline();
  std::optional<Report> report = checkEncoding(
      text.text({0, std::min(text.size(), encodingSampleBytes)}), options);
  JobResult result;
  if (!report) {
    report =
        document.report({.fixes = false, .limit = maxPublishedDiagnostics});
    result.hasMuchGarbage = document.analysis().hasMuchGarbage();
    result.asksForDialects = document.analysis().hasAskedForDialects();
  }
  SourceFiles sources(document, uri);
  publishReport(outbox, version, std::move(*report), positions(),
                [&](const Note &note) { return sources.follow(note); });
  result.messages = outbox.unsent();
  return result;
}

JobResult DocumentHost::answer(StringRef method, std::optional<int64_t> version,
                               WireReader &job, Outbox &outbox,
                               function_ref<bool()> isWanted) {
  json::Value id = readJson(job);
  json::Value params = readJson(job);
  Request request{method,           params,
                  document,         version,
                  options,          session.client,
                  session.settings, positions(),
                  isWanted,         configurationPath,
                  session.root};
  outbox.streamReply(std::move(id), [&](json::OStream &out) {
    return findFeature(method)->run(request, out);
  });
  return {isWanted() ? outbox.unsent() : ""};
}

} // namespace mlird
