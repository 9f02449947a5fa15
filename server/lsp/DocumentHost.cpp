#include "server/lsp/DocumentHost.h"

#include "checks/ir/Analysis.h"
#include "checks/rules/Files.h"
#include "checks/syntax/Outline.h"
#include "protocol/lsp/Diagnostics.h"
#include "server/lsp/CodeActions.h"
#include "server/lsp/Conversions.h"

#include "llvm/Support/MemoryBuffer.h"

namespace json = llvm::json;

namespace mlird {
namespace {

/// The method of a job that checks the document.
constexpr StringLiteral checkMethod = "";

const Feature *findFeature(StringRef method) {
  for (ArrayRef<Feature> table : {languageFeatures(), codeActionFeatures()})
    for (const Feature &feature : table)
      if (feature.method == method)
        return &feature;
  return nullptr;
}

WireWriter startJob(ArrayRef<Edit> edits, StringRef method) {
  WireWriter job;
  job.number(edits.size());
  for (const Edit &edit : edits) {
    job.number(edit.range.begin);
    job.number(edit.range.end);
    job.string(edit.text);
  }
  job.string(method);
  return job;
}

void writeJson(WireWriter &job, const json::Value &value) {
  job.string(llvm::formatv("{0}", value).str());
}

json::Value readJson(WireReader &job) {
  return llvm::expectedToOptional(json::parse(job.string())).value_or(nullptr);
}

} // namespace

bool isDocumentRequest(StringRef method) {
  return findFeature(method) || method == convertFromBytecodeMethod ||
         method == convertToBytecodeMethod;
}

bool yieldsToEdits(StringRef method) {
  const Feature *feature = findFeature(method);
  return feature && feature->yieldsToEdits;
}

std::string checkJob(ArrayRef<Edit> edits, std::optional<int64_t> version) {
  WireWriter job = startJob(edits, checkMethod);
  writeJson(job, version);
  return std::move(job.bytes);
}

std::string requestJob(ArrayRef<Edit> edits, const Message &request) {
  WireWriter job = startJob(edits, request.method);
  writeJson(job, request.id);
  writeJson(job, request.content);
  return std::move(job.bytes);
}

JobResult JobResult::read(StringRef bytes) {
  WireReader result{bytes};
  return {result.string(), result.number() != 0};
}

DocumentHost::DocumentHost(const Session &session, StringRef uri,
                           StringRef text, CheckOptions options)
    : session(session), uri(uri), options(std::move(options)),
      document(llvm::MemoryBuffer::getMemBuffer(text), this->options) {}

std::string DocumentHost::run(StringRef bytes, function_ref<bool()> isWanted) {
  WireReader job{bytes};
  for (uint64_t edits = job.number(); edits > 0; --edits) {
    Range range{static_cast<uint32_t>(job.number()),
                static_cast<uint32_t>(job.number())};
    document.edit(range, job.string());
  }

  Outbox outbox(session.options.pretty);
  StringRef method = job.string();
  JobResult outcome = method == checkMethod
                          ? check(job, outbox)
                          : answer(method, job, outbox, isWanted);
  WireWriter result;
  result.string(outcome.messages);
  result.number(outcome.wornOut ? 1 : 0);
  return std::move(result.bytes);
}

Positions DocumentHost::positions() const {
  return {document.outline(), uri, session.client.columnUnit()};
}

JobResult DocumentHost::check(WireReader &job, Outbox &outbox) {
  const Outline &text = document.outline();
  std::optional<Report> report = checkEncoding(
      text.text({0, std::min(text.size(), encodingSampleBytes)}), options);
  bool wornOut = false;
  if (!report) {
    report =
        document.report({.fixes = false, .limit = maxPublishedDiagnostics});
    wornOut = document.analysis().isWornOut();
  }
  publishReport(outbox, readJson(job).getAsInteger(), std::move(*report),
                positions());
  return {outbox.unsent(), wornOut};
}

JobResult DocumentHost::answer(StringRef method, WireReader &job,
                               Outbox &outbox, function_ref<bool()> isWanted) {
  json::Value id = readJson(job);
  json::Value params = readJson(job);
  Request request{document,         params,      session.client,
                  session.settings, positions(), isWanted};
  const Feature *feature = findFeature(method);
  if (method == convertFromBytecodeMethod)
    outbox.reply(std::move(id), convertFromBytecode(uri, options));
  else if (method == convertToBytecodeMethod)
    outbox.reply(std::move(id), convertToBytecode(document.outline(), options));
  else if (feature->answer)
    outbox.reply(std::move(id), feature->answer(request));
  else
    outbox.streamReply(std::move(id), [&](json::OStream &out) {
      return feature->stream(request, out);
    });
  return {isWanted() ? outbox.unsent() : ""};
}

} // namespace mlird
