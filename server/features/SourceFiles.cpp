#include "server/features/SourceFiles.h"

#include "checks/Document.h"
#include "checks/engine/Analysis.h"
#include "checks/queries/SourceOrigins.h"
#include "checks/syntax/StatementText.h"
#include "protocol/lsp/Client.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace mlird {

namespace {

namespace lsp = llvm::lsp;
namespace path = llvm::sys::path;

/// Nothing unless `file` is absolute.
std::optional<lsp::Location> locationIn(StringRef file,
                                        const SourcePlace &place) {
  auto fromZero = [](unsigned number) {
    return static_cast<int>(std::clamp<unsigned>(number, 1, INT32_MAX) - 1);
  };
  std::optional<lsp::URIForFile> uri =
      path::is_absolute(file)
          ? llvm::expectedToOptional(lsp::URIForFile::fromFile(file))
          : std::nullopt;
  if (!uri)
    return std::nullopt;
  return lsp::Location(
      *uri, lsp::Position(fromZero(place.line), fromZero(place.column)));
}

} // namespace

SourceFiles::SourceFiles(Document &document, StringRef documentUri)
    : document(document), documentPath(pathOfUri(documentUri).value_or("")) {}

/// A relative name starts from the folder in which the exporter ran. That is
/// taken to be the document's folder, or one above it.
StringRef SourceFiles::pathOf(StringRef name) {
  auto [entry, isNew] = paths.try_emplace(name);
  if (!isNew)
    return entry->second;
  StringRef folder = documentPath;
  do {
    folder = path::parent_path(folder);
    llvm::SmallString<256> file(name);
    if (!folder.empty())
      path::make_absolute(folder, file);
    path::remove_dots(file, /*remove_dot_dot=*/true);
    if (path::is_absolute(file) && llvm::sys::fs::is_regular_file(file))
      return entry->second = file.str();
  } while (!folder.empty() && !path::is_absolute(name));
  return {};
}

std::vector<SourceFiles::Found>
SourceFiles::find(ArrayRef<SourcePlace> places) {
  std::vector<Found> present;
  std::vector<Found> missing;
  for (const SourcePlace &place : places) {
    StringRef file = pathOf(place.file);
    if (auto location =
            locationIn(file.empty() ? StringRef(place.file) : file, place))
      (file.empty() ? missing : present).push_back({&place, *location});
  }
  return present.empty() ? missing : present;
}

std::vector<lsp::Location> SourceFiles::locate(const SourceOrigin &origin) {
  std::vector<lsp::Location> locations;
  for (Found &found : find(origin.places))
    locations.push_back(std::move(found.location));
  return locations;
}

std::optional<OuterNote> SourceFiles::follow(const Note &note) {
  const Statement *statement =
      document.analysis().outline().statementAt(note.range.begin);
  // The first test is cheap, and a note is often about a large constant.
  if (!statement || statement->range().end != note.range.end + 1 ||
      StatementText(*statement).location() != note.range)
    return std::nullopt;
  std::vector<SourcePlace> places = sourceOriginOf(*statement).places;
  std::vector<Found> found = find(places);
  if (found.empty())
    return std::nullopt;
  // The note names the first place, whose file may be on another machine.
  const auto &[place, location] = found.front();
  return OuterNote{location, place == places.data()
                                 ? note.message
                                 : note.message + " and " + spellPlace(*place)};
}

} // namespace mlird
