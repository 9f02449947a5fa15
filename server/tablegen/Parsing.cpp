#include "server/tablegen/Parsing.h"

#include "server/tablegen/LeaveOut.h"
#include "server/tablegen/Records.h"
#include "server/tablegen/StandIns.h"
#include "server/worker/Jobs.h"

#include "llvm/Support/Memory.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TableGen/Parser.h"
#include "llvm/TableGen/Record.h"

#include <array>

#include <sys/mman.h>

namespace mlird::tablegen {
namespace {

/// The first error in each unit. The memory is shared with the workers, so that
/// a message outlives a worker that TableGen ends.
class FirstErrors {
public:
  using Text = std::array<char, 1024>;

  explicit FirstErrors(size_t count)
      : bytes(count * sizeof(Text)),
        memory(mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                    MAP_SHARED | MAP_ANONYMOUS, -1, 0)) {
    if (memory == MAP_FAILED)
      llvm::report_bad_alloc_error("cannot map memory for TableGen's errors");
  }
  ~FirstErrors() { munmap(memory, bytes); }
  FirstErrors(const FirstErrors &) = delete;
  FirstErrors &operator=(const FirstErrors &) = delete;

  Text &operator[](size_t unit) const {
    return static_cast<Text *>(memory)[unit];
  }

private:
  size_t bytes;
  void *memory;
};

/// The most faults to mend in one unit. Each costs one more parse.
constexpr unsigned maxMended = 80;

/// The steps of a job. A stand-in may make TableGen end the worker, and the job
/// is then run again without any.
enum Step : uint8_t { Parse = 1, ParseWithStandIns };

/// The name under which the stand-ins' prelude includes the unit's main file.
constexpr StringLiteral mainFileName = "<main>";

class TextFile : public llvm::vfs::File {
public:
  explicit TextFile(llvm::MemoryBufferRef text) : text(text) {}

  llvm::ErrorOr<llvm::vfs::Status> status() override {
    return std::errc::operation_not_supported;
  }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  getBuffer(const llvm::Twine & /*name*/, int64_t /*size*/, bool /*needsNull*/,
            bool /*isVolatile*/) override {
    return llvm::MemoryBuffer::getMemBuffer(text);
  }
  std::error_code close() override { return {}; }

private:
  llvm::MemoryBufferRef text;
};

/// Parses a unit, and is the file system from which TableGen includes.
class UnitParser : public llvm::vfs::ProxyFileSystem {
public:
  UnitParser(const Unit &unit, FirstErrors::Text &firstError)
      : ProxyFileSystem(
            llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>()),
        unit(unit), firstError(firstError) {}

  /// Empty if TableGen reports an error.
  std::string parse() {
    errorPlace = nullptr;
    llvm::SourceMgr sources{
        llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>(this)};
    sources.setDiagHandler(
        [](const llvm::SMDiagnostic &diagnostic, void *self) {
          static_cast<UnitParser *>(self)->note(diagnostic);
        },
        this);
    sources.AddNewSourceBuffer(
        standIns.empty() ? llvm::MemoryBuffer::getMemBuffer(textOf(*unit.main))
                         : llvm::MemoryBuffer::getMemBufferCopy(
                               standIns.prelude(mainFileName), embeddedFolder),
        {});
    llvm::RecordKeeper records;
    if (llvm::TableGenParseFile(sources, records))
      return {};
    return tabulate(records, sources);
  }

  Step nextStep() const { return standIns.empty() ? Parse : ParseWithStandIns; }

  /// Stands in for the name that the last parse lacked, or else leaves out the
  /// definition in which it failed. Returns whether it could do either.
  bool mendFault(bool mayStandIn) {
    SmallVector<const Source *> sources{unit.main};
    llvm::append_range(sources, llvm::make_second_range(unit.included));
    for (const Source *source : sources) {
      StringRef text = textOf(*source).getBuffer();
      if (source->isEmbedded() || errorPlace < text.begin() ||
          errorPlace >= text.end())
        continue;
      std::string &mended = edited.try_emplace(source, text).first->second;
      return (mayStandIn && standIns.mend(errorMessage, mended)) ||
             leaveOutDefinition(mended, errorPlace - text.begin());
    }
    return false;
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &name) override {
    if (name.str() == mainFileName)
      return std::make_unique<TextFile>(textOf(*unit.main));
    auto found = unit.included.find(name.str());
    if (found == unit.included.end())
      return std::errc::no_such_file_or_directory;
    return std::make_unique<TextFile>(textOf(*found->second));
  }

private:
  llvm::MemoryBufferRef textOf(const Source &source) const {
    auto found = edited.find(&source);
    return {found == edited.end() ? source.text : StringRef(found->second),
            source.path};
  }

  void note(const llvm::SMDiagnostic &diagnostic) {
    if (diagnostic.getKind() != llvm::SourceMgr::DK_Error)
      return;
    if (!errorPlace) {
      errorPlace = diagnostic.getLoc().getPointer();
      errorMessage = diagnostic.getMessage();
    }
    std::string text =
        (diagnostic.getFilename() + ":" + llvm::Twine(diagnostic.getLineNo()) +
         ": " + diagnostic.getMessage().split('\n').first)
            .str();
    if (firstError[0] == '\0')
      text.copy(firstError.data(), firstError.size() - 1);
  }

  const Unit &unit;
  FirstErrors::Text &firstError;
  std::map<const Source *, std::string> edited;
  StandIns standIns;
  /// The first error of the last parse.
  const char *errorPlace = nullptr;
  std::string errorMessage;
};

/// The first byte of the answer tells a table from how TableGen died.
std::string parseMending(const Unit &unit, FirstErrors::Text &firstError,
                         Watch &watch) {
  bool mayStandIn = unit.included.contains(standInBaseFile) &&
                    watch.enter(ParseWithStandIns).empty();
  if (mayStandIn)
    watch.leave();
  auto parser = llvm::makeIntrusiveRefCnt<UnitParser>(unit, firstError);
  for (unsigned mended = 0;; ++mended) {
    if (StringRef death = watch.enter(parser->nextStep()); !death.empty())
      return "D" + death.str();
    std::string table = parser->parse();
    watch.leave();
    if (!table.empty() || !unit.mayMend || mended == maxMended ||
        !parser->mendFault(mayStandIn))
      return "T" + table;
  }
}

} // namespace

void parseUnits(ArrayRef<Unit> units, unsigned processes,
                function_ref<void(size_t index, Parsed parsed)> done) {
  if (units.empty())
    return;
  FirstErrors errors(units.size());
  auto job = [&](size_t index, Watch &watch) {
    return parseMending(units[index], errors[index], watch);
  };
  runJobs(units.size(), processes, job,
          [&](size_t index, llvm::Expected<std::string> answer) {
            std::string file = units[index].main->path + ": ";
            if (!answer)
              return done(index, {"", file + llvm::toString(answer.takeError()),
                                  false});
            std::string rest = answer->substr(1);
            if (answer->starts_with("T") && !rest.empty())
              return done(index, {std::move(rest), errors[index].data()});
            if (errors[index][0] != '\0')
              return done(index, {"", errors[index].data()});
            done(index, {"", file + "TableGen " + rest, false});
          });
}

} // namespace mlird::tablegen
