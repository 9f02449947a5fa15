#include "server/lint/Inputs.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace mlird {
namespace {

namespace fs = llvm::sys::fs;
using llvm::createStringError;
using llvm::Error;
using Settings = std::shared_ptr<const Configuration>;

/// Reads a whole pipe, but fails at `maxDocumentBytes`, since it may never end.
llvm::Expected<std::string> readPipe(fs::file_t pipe, StringRef name) {
  std::string bytes;
  std::vector<char> block(size_t{1} << 16);
  while (true) {
    llvm::Expected<size_t> count = fs::readNativeFile(pipe, block);
    if (!count)
      return llvm::createFileError(name, count.takeError());
    if (*count == 0)
      return bytes;
    if (bytes.size() + *count >= maxDocumentBytes)
      return createStringError(tooLarge(name));
    bytes.append(block.data(), *count);
  }
}

class Collector {
public:
  explicit Collector(const LintOptions &options) : options(options) {
    if (!options.configurationPath.empty())
      chosen = std::make_shared<const Configuration>(
          loadConfiguration(options.configurationPath));
  }

  Error addNamed(StringRef path);
  Inputs finish();

private:
  llvm::Expected<Settings> settingsIn(StringRef folder);
  Error walk(StringRef folder, const Configuration &settings);
  Error addFolder(StringRef folder, bool applyExcludes);
  Error addPipe(StringRef path, const Settings &settings, bool isExcluded);

  const LintOptions &options;
  Settings chosen;
  ConfigurationFinder finder;
  Inputs inputs;
  bool hasStandardInput = false;
};

llvm::Expected<Settings> Collector::settingsIn(StringRef folder) {
  Settings settings = chosen ? chosen : finder.forFolder(folder);
  if (!settings->error.empty())
    return createStringError(settings->path + ": " + settings->error);
  return settings;
}

Error Collector::addNamed(StringRef path) {
  std::string name =
      path == "-" ? options.stdinName.value_or("<stdin>") : path.str();
  fs::file_status status;
  if (path != "-")
    if (std::error_code code = fs::status(path, status))
      return llvm::createFileError(path, code);
  if (options.forceExclude && (path != "-" || options.stdinName)) {
    Settings excluder = chosen ? chosen : finder.excluding(name);
    if (excluder && excluder->excludes(name))
      return path == "-" ? addPipe(path, excluder, /*isExcluded=*/true)
                         : Error::success();
  }
  bool isFolder = fs::is_directory(status);
  llvm::Expected<Settings> settings =
      settingsIn(isFolder ? path : llvm::sys::path::parent_path(name));
  if (!settings)
    return settings.takeError();
  if (isFolder)
    return walk(path, **settings);
  if (!fs::is_regular_file(status))
    return addPipe(path, *settings, /*isExcluded=*/false);
  inputs.files.push_back({name, *settings});
  return Error::success();
}

Error Collector::addPipe(StringRef path, const Settings &settings,
                         bool isExcluded) {
  Input input{
      .path = path.str(), .configuration = settings, .isExcluded = isExcluded};
  if (path == "-") {
    if (std::exchange(hasStandardInput, true))
      return Error::success();
    input.path = options.stdinName.value_or("<stdin>");
    input.isStandardInput = true;
    if (Error error =
            readPipe(fs::getStdinHandle(), input.path).moveInto(input.piped))
      return error;
  } else {
    llvm::Expected<fs::file_t> pipe = fs::openNativeFileForRead(path);
    if (!pipe)
      return llvm::createFileError(path, pipe.takeError());
    llvm::scope_exit close([&] { std::ignore = fs::closeFile(*pipe); });
    if (Error error = readPipe(*pipe, path).moveInto(input.piped))
      return error;
  }
  inputs.files.push_back(std::move(input));
  return Error::success();
}

/// A run that reads nothing succeeds, so a wrong folder must not go unnoticed.
Error Collector::walk(StringRef folder, const Configuration &settings) {
  auto entryCount = [&] {
    return inputs.files.size() + inputs.failures.size();
  };
  size_t before = entryCount();
  if (Error error =
          addFolder(folder, /*applyExcludes=*/!settings.excludes(folder)))
    return error;
  if (entryCount() == before)
    llvm::errs() << failureLine("found no file to read in '" + folder.str() +
                                "'; a walk takes " +
                                llvm::join(settings.extensions, ", ") +
                                " (\"extensions\" in .mlird.json), and leaves "
                                "out what is excluded or in a hidden folder");
  return Error::success();
}

Error Collector::addFolder(StringRef folder, bool applyExcludes) {
  llvm::Expected<Settings> settings = settingsIn(folder);
  if (!settings)
    return settings.takeError();
  std::vector<std::string> folders;
  std::error_code code;
  // Links to folders are not followed: they make loops, and lead into build
  // trees.
  for (fs::directory_iterator entry(folder, code, /*follow_symlinks=*/false),
       end;
       !code && entry != end; entry.increment(code)) {
    StringRef path = entry->path();
    if (folder == ".")
      path.consume_front("./");
    bool isFolder = entry->type() == fs::file_type::directory_file;
    bool isWanted = isFolder ? !llvm::sys::path::filename(path).starts_with(".")
                             : llvm::any_of((*settings)->extensions,
                                            [&](StringRef extension) {
                                              return path.ends_with(extension);
                                            }) &&
                                   fs::is_regular_file(path);
    if (!isWanted || (applyExcludes && (*settings)->excludes(path)))
      continue;
    if (isFolder)
      folders.push_back(path.str());
    else
      inputs.files.push_back({path.str(), *settings});
  }
  if (code)
    inputs.failures.push_back(
        llvm::toString(llvm::createFileError(folder, code)));
  llvm::sort(folders);
  for (const std::string &inner : folders)
    if (Error error = addFolder(inner, applyExcludes))
      return error;
  return Error::success();
}

Inputs Collector::finish() {
  std::ranges::stable_sort(inputs.files, {}, &Input::path);
  // Two workers must not fix one file under two names.
  llvm::StringSet<> seen;
  std::erase_if(inputs.files, [&](const Input &input) {
    llvm::SmallString<256> real;
    return !input.piped && !fs::real_path(input.path, real) &&
           !seen.insert(real).second;
  });
  return std::move(inputs);
}

} // namespace

llvm::Expected<Inputs> collectInputs(const LintOptions &options) {
  Collector collector(options);
  for (const std::string &path : options.paths)
    if (Error error = collector.addNamed(path))
      return error;
  return collector.finish();
}

std::string tooLarge(StringRef path) {
  return "'" + path.str() + "': mlird reads only files smaller than 1 GiB";
}

} // namespace mlird
