#include "server/lsp/DocumentHost.h"

#include "checks/ir/Analysis.h"
#include "protocol/lsp/Diagnostics.h"
#include "server/lsp/CodeActions.h"
#include "server/lsp/Conversions.h"
#include "server/worker/Wire.h"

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

std::string DocumentHost::run(StringRef bytes) {
  WireReader job{bytes};
  for (uint64_t edits = job.number(); edits > 0; --edits) {
    Range range{static_cast<uint32_t>(job.number()),
                static_cast<uint32_t>(job.number())};
    document.edit(range, job.string());
  }

  Outbox outbox(session.options.pretty);
  bool wornOut = false;
  if (StringRef method = job.string(); method == checkMethod) {
    Report report =
        document.report({.fixes = false, .limit = maxPublishedDiagnostics});
    Positions positions{document.outline(), uri, session.client.columnUnit()};
    publishDiagnostics(outbox, uri, readJson(job).getAsInteger(),
                       toLsp(std::move(report), positions));
    wornOut = document.analysis().isWornOut();
  } else {
    json::Value id = readJson(job);
    answer(outbox, std::move(id), method, readJson(job));
  }

  WireWriter result;
  result.string(outbox.unsent());
  result.number(wornOut ? 1 : 0);
  return std::move(result.bytes);
}

void DocumentHost::answer(Outbox &outbox, json::Value id, StringRef method,
                          const json::Value &params) {
  Positions positions{document.outline(), uri, session.client.columnUnit()};
  Request request{document, params, session.client, session.settings,
                  positions};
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
}

} // namespace mlird
