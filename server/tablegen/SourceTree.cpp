#include "server/tablegen/SourceTree.h"

#include "server/Paths.h"
#include "server/tablegen/FilePattern.h"
#include "server/tablegen/MlirSources.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace mlird::tablegen {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

constexpr size_t maxFolders = 50'000;
constexpr size_t foldersPerTick = 256;
constexpr unsigned maxFolderDepth = 32;
constexpr uint64_t maxSourceBytes = uint64_t{64} << 20;
constexpr StringLiteral compileCommandsName = "tablegen_compile_commands.yml";

std::vector<StringRef> findIncludes(StringRef text) {
  std::vector<StringRef> names;
  for (StringRef line : llvm::split(text, '\n')) {
    line = line.ltrim();
    if (!line.consume_front("include"))
      continue;
    line = line.ltrim();
    if (line.consume_front("\"") && line.contains('"'))
      names.push_back(line.split('"').first);
  }
  return names;
}

std::unique_ptr<Source> makeSource(std::string path, StringRef text) {
  return std::make_unique<Source>(Source{
      std::move(path), text, llvm::xxh3_64bits(text), findIncludes(text)});
}

size_t commonPrefix(StringRef left, StringRef right) {
  return std::ranges::mismatch(left, right).in1 - left.begin();
}

} // namespace

uint64_t Unit::hash() const {
  std::string facts;
  auto add = [&](StringRef name, const Source &source) {
    facts +=
        (name + "\n" + source.path + "\n" + llvm::Twine(source.hash)).str();
  };
  add({}, *main);
  for (auto [name, source] : included)
    add(name, *source);
  return llvm::xxh3_64bits(facts);
}

SourceTree::SourceTree(const Project &project, function_ref<void()> tick)
    : project(project), embedded(mlirSources()), foldersLeft(maxFolders) {
  for (const std::string &folder : project.settings.includes)
    includeFolders.push_back(absolutePath(folder, project.root));
  search(project.root, 0, tick);
  // The search skips some folders and stays within the project, so also search
  // the folders that the settings name.
  for (StringRef pattern : project.settings.files) {
    std::string folder = FilePattern(pattern, project.root).folder();
    if (llvm::none_of(looked,
                      [&](const Stamp &seen) { return seen.path == folder; }))
      search(folder, 0, tick);
  }
}

bool SourceTree::isWorthCaching() const {
  return !pathsByName.empty() || looked.size() > foldersPerTick;
}

void SourceTree::search(const std::string &folder, unsigned depth,
                        function_ref<void()> tick) {
  if (foldersLeft == 0 || depth > maxFolderDepth)
    return;
  if (--foldersLeft % foldersPerTick == 0)
    tick();
  Stamp stamp = Stamp::take(folder);
  std::vector<std::string> folders;
  std::vector<std::string> files;
  bool isBuild = false;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error, /*follow_symlinks=*/false);
       !error && entry != fs::directory_iterator(); entry.increment(error)) {
    StringRef name = path::filename(entry->path());
    isBuild |= name == "CMakeCache.txt";
    if (name == compileCommandsName)
      readCompileCommands(entry->path());
    else if (isTableGenName(name))
      files.push_back(entry->path());
    else if (name.ends_with(".cpp") || name.ends_with(".cc"))
      cppPaths.push_back(entry->path());
    else if (!name.starts_with(".") && name != "node_modules" &&
             (entry->type() == fs::file_type::directory_file ||
              (entry->type() == fs::file_type::type_unknown &&
               fs::is_directory(entry->path()))))
      folders.push_back(entry->path());
  }
  if (depth > 0 && isBuild) {
    looked.push_back(Stamp::take(folder + "/" + compileCommandsName.str()));
    return;
  }
  looked.push_back(std::move(stamp));
  // A copy of LLVM is large, and its dialects are not the project's.
  if (llvm::is_contained(folders, folder + "/mlir") &&
      fs::exists(folder + "/mlir/include/mlir/IR/OpBase.td")) {
    includeFolders.push_back(folder + "/mlir/include");
    if (depth > 0)
      return;
  }
  for (std::string &file : files)
    pathsByName[path::filename(file)].push_back(file);
  llvm::sort(folders);
  for (const std::string &inner : folders)
    search(inner, depth + 1, tick);
}

void SourceTree::readCompileCommands(const std::string &file) {
  const Source *commands = open(file);
  if (!commands)
    return;
  for (StringRef line : llvm::split(commands->text, '\n')) {
    line = line.trim();
    if (!line.consume_front("includes:"))
      continue;
    for (StringRef folder : llvm::split(line.trim(" \""), ';'))
      if (!folder.empty() && !llvm::is_contained(includeFolders, folder))
        includeFolders.push_back(folder.str());
  }
}

const Source *SourceTree::open(const std::string &path) {
  auto [entry, isNew] = sources.try_emplace(path);
  if (!isNew)
    return entry->second.get();
  looked.push_back(Stamp::take(path));
  fs::file_status status;
  if (fs::status(path, status) || !fs::is_regular_file(status) ||
      status.getSize() > maxSourceBytes)
    return nullptr;
  auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false,
                                            /*RequiresNullTerminator=*/true,
                                            /*IsVolatile=*/true);
  if (!buffer)
    return nullptr;
  StringRef text = (*buffer)->getBuffer();
  text.consume_front("\xEF\xBB\xBF");
  entry->second = makeSource(path, text);
  entry->second->buffer = std::move(*buffer);
  return entry->second.get();
}

const Source *SourceTree::openEmbedded(StringRef name) {
  auto found = embedded.find(name);
  if (found == embedded.end())
    return nullptr;
  std::string path = (embeddedFolder + name).str();
  std::unique_ptr<Source> &source = sources[path];
  if (!source)
    source = makeSource(path, found->second);
  return source.get();
}

/// Of the files whose paths end in `name`, the one nearest to `includer`.
const Source *SourceTree::findInTree(StringRef name, const Source &includer) {
  std::string beside = absolutePath(name, path::parent_path(includer.path));
  std::string ending = ("/" + name).str();
  const std::string *nearest = nullptr;
  auto namesakes = pathsByName.find(path::filename(name));
  if (namesakes == pathsByName.end())
    return nullptr;
  for (const std::string &file : namesakes->second) {
    if (file == beside)
      return open(file);
    if (StringRef(file).ends_with(ending) &&
        (!nearest || commonPrefix(file, includer.path) >
                         commonPrefix(*nearest, includer.path)))
      nearest = &file;
  }
  return nearest ? open(*nearest) : nullptr;
}

const Source *SourceTree::resolve(StringRef name, const Source &includer,
                                  bool preferEmbedded) {
  if (includer.isEmbedded()) {
    StringRef folder =
        path::parent_path(includer.path).drop_front(embeddedFolder.size());
    const Source *found = openEmbedded(name);
    return found ? found : openEmbedded((folder + "/" + name).str());
  }
  if (const Source *found = preferEmbedded ? openEmbedded(name) : nullptr)
    return found;
  // A name without a folder, such as `Ops.td`, is common, so look beside the
  // including file first.
  if (!name.contains('/'))
    if (const Source *found =
            open(absolutePath(name, path::parent_path(includer.path))))
      return found;
  for (const std::string &folder : includeFolders)
    if (const Source *found = open(absolutePath(name, folder)))
      return found;
  const Source *found = openEmbedded(name);
  return found ? found : findInTree(name, includer);
}

Unit SourceTree::unitOf(const Source &main, bool preferEmbedded) {
  Unit unit{&main};
  for (SmallVector<const Source *> left{&main}; !left.empty();) {
    const Source &includer = *left.pop_back_val();
    for (StringRef name : includer.includes)
      if (!unit.included.contains(name))
        if (const Source *found = resolve(name, includer, preferEmbedded))
          left.push_back(unit.included[name] = found);
  }
  return unit;
}

std::vector<const Source *> SourceTree::includedBy(const Source &source) {
  std::vector<const Source *> found;
  for (StringRef name : source.includes)
    if (const Source *included = resolve(name, source, /*preferEmbedded=*/true);
        included && !included->isEmbedded())
      found.push_back(included);
  return found;
}

std::vector<const Source *> SourceTree::dialectImplementations() {
  std::vector<const Source *> found;
  for (const std::string &file : cppPaths) {
    StringRef stem = path::stem(file);
    if (stem.contains_insensitive("dialect") ||
        pathsByName.contains(stem.str() + ".td"))
      if (const Source *source = open(file))
        found.push_back(source);
  }
  return found;
}

bool SourceTree::isWanted(StringRef file) const {
  if (project.settings.files.empty()) {
    size_t start = file.rfind("/mlir/");
    return start == StringRef::npos ||
           !embedded.contains(file.drop_front(start + 1));
  }
  return llvm::any_of(project.settings.files, [&](StringRef pattern) {
    return FilePattern(pattern, project.root).matches(file);
  });
}

std::vector<const Source *> SourceTree::mainFiles() {
  std::vector<const Source *> found;
  llvm::DenseMap<const Source *, llvm::SmallPtrSet<const Source *, 8>>
      includers;
  for (const auto &entry : pathsByName) {
    for (const std::string &file : entry.second) {
      const Source *source = isWanted(file) ? open(file) : nullptr;
      if (!source)
        continue;
      Unit unit = unitOf(*source, /*preferEmbedded=*/true);
      // Other files describe passes, or one of LLVM's targets.
      if (!unit.included.contains("mlir/IR/DialectBase.td") &&
          !source->text.contains(": Dialect"))
        continue;
      found.push_back(source);
      for (const Source *inner : llvm::make_second_range(unit.included))
        includers[inner].insert(source);
    }
  }
  // Files that include each other all stay.
  llvm::erase_if(found, [&](const Source *source) {
    return llvm::any_of(includers.lookup(source), [&](const Source *includer) {
      return !includers.lookup(includer).contains(source);
    });
  });
  llvm::sort(found, [](const Source *left, const Source *right) {
    return left->path < right->path;
  });
  found.erase(llvm::unique(found), found.end());
  return found;
}

} // namespace mlird::tablegen
