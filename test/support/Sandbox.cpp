#include "test/support/Sandbox.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

#include <gtest/gtest.h>

namespace fs = llvm::sys::fs;

namespace mlird::test {
namespace {

void writeFile(StringRef path, StringRef bytes) {
  ASSERT_FALSE(fs::create_directories(llvm::sys::path::parent_path(path)));
  std::error_code error;
  llvm::raw_fd_ostream stream(path, error);
  ASSERT_FALSE(error) << path.str() << ": " << error.message();
  stream << bytes;
}

} // namespace

std::ostream &operator<<(std::ostream &stream, const RunResult &result) {
  return stream << "exit code " << result.exitCode << "\nstandard output:\n"
                << result.out << "standard error:\n"
                << result.err;
}

std::string readFile(StringRef path) {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer) {
    ADD_FAILURE() << path.str() << ": " << buffer.getError().message();
    return "";
  }
  return (*buffer)->getBuffer().str();
}

std::string sourcePath(StringRef relative) {
  return (MLIRD_SOURCE_DIR "/" + relative).str();
}

Sandbox::Sandbox() {
  llvm::SmallString<128> made;
  llvm::SmallString<128> real;
  if (fs::createUniqueDirectory("mlird-test", made) ||
      fs::real_path(made, real) || fs::create_directory(real + "/files"))
    llvm::reportFatalUsageError("cannot make a temporary folder");
  root = real.str();
}

Sandbox::~Sandbox() { EXPECT_FALSE(fs::remove_directories(root)); }

std::string Sandbox::path(StringRef name) const {
  return (root + "/files" + (name.empty() ? "" : "/") + name).str();
}

std::string Sandbox::write(StringRef name, StringRef bytes) const {
  std::string file = path(name);
  writeFile(file, bytes);
  return file;
}

RunResult Sandbox::mlird(ArrayRef<StringRef> arguments, StringRef input) const {
  SmallVector<StringRef> command = {MLIRD_BINARY};
  command.append(arguments.begin(), arguments.end());
  return run(command, input);
}

RunResult Sandbox::run(ArrayRef<StringRef> command, StringRef input) const {
  std::string in = root + "/in";
  std::string out = root + "/out";
  std::string err = root + "/err";
  writeFile(in, input);
  writeFile(out, "");
  writeFile(err, "");

  std::string folder = path();
  SmallVector<StringRef> words = {"/usr/bin/env", "-C", folder};
  words.append(command.begin(), command.end());
  int exitCode = llvm::sys::ExecuteAndWait(words.front(), words, std::nullopt,
                                           {in, out, err});
  return {exitCode, readFile(out), readFile(err)};
}

} // namespace mlird::test
