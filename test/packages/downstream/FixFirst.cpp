// Prints standard input with the best fix of its first diagnostic applied.

#include "checks/Document.h"

#include <iostream>
#include <iterator>

int main() {
  std::string text(std::istreambuf_iterator<char>(std::cin), {});
  mlird::Report report = mlird::Document(text).report();
  if (report.diagnostics.empty() || report.diagnostics[0].fixes.empty())
    return 1;
  std::cout << mlird::applyEdits(text, report.diagnostics[0].fixes[0].edits);
}
