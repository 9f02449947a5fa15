#include "server/Configuration.h"

#include "checks/dialects/DescribedOps.h"
#include "checks/dialects/tosa/Target.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/UnknownName.h"
#include "checks/syntax/Lexer.h"
#include "server/IrdlTrial.h"
#include "server/Paths.h"
#include "server/tablegen/FilePattern.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <nlohmann/json.hpp>

namespace mlird {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Json = nlohmann::json;
using llvm::createStringError;
using llvm::Error;

constexpr size_t maxBraceExpansions = 1024;

/// A string that changes whenever the file does.
std::string stampOf(StringRef file) {
  fs::file_status status;
  if (fs::status(file, status))
    return {};
  return llvm::formatv(
      "{0} {1} {2}", status.getUniqueID().getFile(), status.getSize(),
      status.getLastModificationTime().time_since_epoch().count());
}

llvm::Expected<std::string> readSource(StringRef file,
                                       Configuration &configuration) {
  configuration.sources.push_back({file.str(), stampOf(file)});
  auto buffer = llvm::MemoryBuffer::getFile(file);
  if (!buffer)
    return createStringError(buffer.getError().message());
  return (*buffer)->getBuffer().str();
}

llvm::Expected<std::vector<std::string>> stringsOf(const Json &value) {
  if (!value.is_array() ||
      !llvm::all_of(value, [](const Json &item) { return item.is_string(); }))
    return createStringError("must be a list of strings");
  return value.get<std::vector<std::string>>();
}

Error readRules(const Json &value, Configuration &configuration) {
  const std::map<Json, std::optional<Severity>> levels = {
      {"error", Severity::Error},
      {"warning", Severity::Warning},
      {"hint", Severity::Hint},
      {"off", std::nullopt}};
  if (!value.is_object())
    return createStringError(R"(must be an object, as in {"RULE": "off"})");
  for (const auto &[rule, level] : value.items()) {
    if (!findRule(rule))
      return createStringError(unknownRule(rule));
    auto found = levels.find(level);
    if (found == levels.end())
      return createStringError(
          "'" + rule + R"(' must be "error", "warning", "hint" or "off")");
    configuration.options.severities[rule] = found->second;
  }
  return Error::success();
}

/// As in `.gitignore`, a pattern without a slash matches at any depth, and `**`
/// may stand for no folder.
std::vector<std::string> globsOf(StringRef pattern) {
  pattern = pattern.rtrim('/');
  if (pattern.consume_front("**/") || !pattern.contains('/'))
    return {pattern.str(), "*/" + pattern.str()};
  pattern = path::remove_leading_dotslash(pattern).ltrim('/');
  auto [head, tail] = pattern.split("/**/");
  if (tail.empty())
    return {pattern.str()};
  return {pattern.str(), (head + "/" + tail).str()};
}

llvm::Expected<std::vector<std::string>> globsIn(const Json &value) {
  auto patterns = stringsOf(value);
  if (!patterns)
    return patterns;
  for (const std::string &pattern : *patterns)
    if (auto glob = llvm::GlobPattern::create(pattern, maxBraceExpansions);
        !glob)
      return createStringError("'" + pattern +
                               "': " + llvm::toString(glob.takeError()));
  return patterns;
}

Error readExclude(const Json &value, Configuration &configuration) {
  auto patterns = globsIn(value);
  if (!patterns)
    return patterns.takeError();
  for (const std::string &pattern : *patterns)
    llvm::append_range(configuration.excludePatterns, globsOf(pattern));
  return Error::success();
}

Error readExtensions(const Json &value, Configuration &configuration) {
  if (Error error = stringsOf(value).moveInto(configuration.extensions))
    return error;
  if (configuration.extensions.empty())
    return createStringError(R"(must name at least one, as in [".mlir"])");
  for (const std::string &extension : configuration.extensions)
    if (!extension.starts_with(".") || extension.size() == 1 ||
        extension.find_first_of("/*?") != std::string::npos)
      return createStringError("'" + extension +
                               "' is no extension; write a dot and the end of "
                               "a file's name, as in \".ir\"");
  return Error::success();
}

Error readTosaTarget(const Json &value, Configuration &configuration) {
  if (!value.is_string())
    return createStringError(
        R"(must be a string, as in "profiles=pro_int level=8k")");
  configuration.options.tosaTarget = value.get<std::string>();
  if (configuration.options.tosaTarget.empty())
    return Error::success();
  return parseTosaTarget(configuration.options.tosaTarget).takeError();
}

Error readIrdl(const Json &value, Configuration &configuration) {
  auto names = stringsOf(value);
  if (!names)
    return names.takeError();
  for (const std::string &name : *names) {
    llvm::SmallString<256> file(name);
    path::make_absolute(path::parent_path(configuration.path), file);
    // Opening a pipe would block the language server.
    if (fs::exists(file) && !fs::is_regular_file(file))
      return createStringError(name + ": not a regular file");
    configuration.irdlNames.push_back(name);
    Error error = readSource(file, configuration)
                      .moveInto(configuration.options.irdl.emplace_back());
    if (error)
      return createStringError(name + ": " + llvm::toString(std::move(error)));
  }
  return Error::success();
}

Error readOpDescription(StringRef name, const Json &value,
                        OpDescription &description) {
  if (name.split('.').first.empty() || name.split('.').second.empty() ||
      name.contains('*'))
    return createStringError(
        R"(must be the full name of one op, as in "acme.permute")");
  if (!value.is_object() || !value.value("like", Json()).is_string())
    return createStringError(
        R"(must name its kind, as in {"like": "reshape"})");
  for (const auto &[key, place] : value.items()) {
    if (key == "like")
      description.like = place.get<std::string>();
    else if (place.is_string() && !place.get<std::string>().empty())
      description.places[key] = place.get<std::string>();
    else if (place.is_number_unsigned() && place.get<uint64_t>() <= UINT16_MAX)
      description.places[key] = place.get<unsigned>();
    else
      return createStringError(
          "\"" + key +
          "\" must be the name of an attribute, or the position of an operand");
  }
  return makeRow(description).takeError();
}

Error readOps(const Json &value, Configuration &configuration) {
  if (!value.is_object())
    return createStringError(
        R"(must be an object, as in {"acme.view": {"like": "reshape"}})");
  for (const auto &[name, entry] : value.items())
    if (Error error =
            readOpDescription(name, entry, configuration.options.ops[name]))
      return createStringError("\"" + name +
                               "\": " + llvm::toString(std::move(error)));
  return Error::success();
}

Error readTableGen(const Json &value, Configuration &configuration) {
  if (Error error =
          tablegen::parseSettings(value).moveInto(configuration.tablegen))
    return error;
  for (const std::string &pattern : configuration.tablegen.files) {
    std::vector<Configuration::Source> searched;
    if (!tablegen::FilePattern(pattern, path::parent_path(configuration.path))
             .matchesNothing([&](StringRef folder) {
               searched.push_back({folder.str(), stampOf(folder)});
             }))
      continue;
    // A new file in one of these folders may put the settings right.
    llvm::append_range(configuration.sources, searched);
    return createStringError("'" + pattern +
                             "' in \"files\" matches no .td file");
  }
  return Error::success();
}

Error readUnchecked(const Json &value, Configuration &configuration) {
  auto patterns = globsIn(value);
  if (!patterns)
    return patterns.takeError();
  for (const std::string &pattern : *patterns)
    if (StringRef(pattern).find_first_of(".*") == StringRef::npos)
      return createStringError("'" + pattern +
                               "' names no op; for a whole dialect, write '" +
                               pattern + ".*'");
  configuration.options.unchecked = std::move(*patterns);
  return Error::success();
}

struct Key {
  StringRef name;
  Error (*read)(const Json &value, Configuration &configuration);
};

constexpr std::array keys = {
    Key{"rules", readRules},
    Key{"exclude", readExclude},
    Key{"tosaTarget", readTosaTarget},
    Key{"irdl", readIrdl},
    Key{"ops", readOps},
    Key{"tablegen", readTableGen},
    Key{"extensions", readExtensions},
    Key{"unchecked", readUnchecked},
    Key{"$schema", [](const Json &, Configuration &) -> Error {
          return Error::success();
        }}};

Error readSettings(Configuration &configuration) {
  llvm::Expected<std::string> text =
      readSource(configuration.path, configuration);
  if (!text)
    return text.takeError();
  // An editor creates the file before the user has typed anything into it.
  StringRef content = *text;
  content.consume_front(byteOrderMark);
  if (content.trim().empty())
    return Error::success();
  Json settings;
  try {
    settings = Json::parse(*text);
  } catch (const Json::exception &error) {
    return createStringError(StringRef(error.what()).split("] ").second);
  }
  if (!settings.is_object())
    return createStringError("the settings must be a JSON object");
  for (const auto &[name, value] : settings.items()) {
    const auto *key = std::ranges::find(keys, StringRef(name), &Key::name);
    if (key == keys.end())
      return createStringError(unknownName(
          "key", name,
          llvm::map_to_vector(keys, [](Key known) { return known.name; })));
    if (Error error = key->read(value, configuration))
      return createStringError("\"" + name +
                               "\": " + llvm::toString(std::move(error)));
  }
  return Error::success();
}

bool isCurrent(const Configuration &configuration) {
  return llvm::all_of(configuration.sources, [](const auto &source) {
    return stampOf(source.path) == source.stamp;
  });
}

/// The path of the nearest `.mlird.json`, or empty if there is none.
std::string nearestConfiguration(StringRef start) {
  std::string first = absolutePath(start);
  for (StringRef folder = first; !folder.empty();
       folder = path::parent_path(folder)) {
    llvm::SmallString<256> file(folder);
    path::append(file, configurationFileName);
    if (fs::exists(file))
      return file.str().str();
  }
  return {};
}

} // namespace

CheckOptions Configuration::applyTo(CheckOptions base) const {
  base.severities.insert(options.severities.begin(), options.severities.end());
  llvm::append_range(base.irdl, options.irdl);
  base.ops.insert(options.ops.begin(), options.ops.end());
  llvm::append_range(base.unchecked, options.unchecked);
  if (base.tosaTarget.empty())
    base.tosaTarget = options.tosaTarget;
  return base;
}

bool Configuration::excludes(StringRef file) const {
  if (excludePatterns.empty())
    return false;
  std::string whole = absolutePath(file);
  StringRef relative = whole;
  if (!relative.consume_front(path::parent_path(path).rtrim('/')) ||
      !relative.consume_front("/"))
    return false;
  for (const std::string &pattern : excludePatterns) {
    auto glob = llvm::expectedToOptional(
        llvm::GlobPattern::create(pattern, maxBraceExpansions));
    for (StringRef part = relative; glob && !part.empty();
         part = path::parent_path(part))
      if (glob->match(part))
        return true;
  }
  return false;
}

Configuration Configuration::withError(const llvm::Twine &reason) const {
  return {.path = path, .error = reason.str(), .sources = sources};
}

Configuration readConfiguration(StringRef file) {
  Configuration configuration{.path = absolutePath(file)};
  if (Error error = readSettings(configuration))
    return configuration.withError(llvm::toString(std::move(error)));
  return configuration;
}

Configuration loadConfiguration(StringRef file) {
  return *IrdlTrial(std::make_shared<Configuration>(readConfiguration(file)))
              .wait();
}

std::shared_ptr<const Configuration>
ConfigurationFinder::forFolder(StringRef folder) {
  return at(nearestConfiguration(folder));
}

std::shared_ptr<const Configuration>
ConfigurationFinder::excluding(StringRef name) {
  std::string whole = absolutePath(name);
  SmallVector<StringRef> steps;
  for (StringRef step = whole; path::has_parent_path(step);
       step = path::parent_path(step))
    steps.push_back(step);
  for (StringRef step : llvm::reverse(steps))
    if (auto settings = forFile(step); settings->excludes(step))
      return settings;
  return nullptr;
}

std::shared_ptr<const Configuration> ConfigurationFinder::at(StringRef file) {
  std::shared_ptr<const Configuration> &entry = loaded[file];
  if (!entry || !isCurrent(*entry))
    entry = std::make_shared<const Configuration>(file.empty() ? Configuration()
                                                               : load(file));
  return entry;
}

std::shared_ptr<const Configuration>
ConfigurationFinder::forFile(StringRef file) {
  return forFolder(path::parent_path(file));
}

} // namespace mlird
