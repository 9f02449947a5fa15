// The rules' own text, laid out for `mlird rules`, `mlird explain` and the
// docs.

#ifndef MLIRD_PROTOCOL_RULEPAGES_H
#define MLIRD_PROTOCOL_RULEPAGES_H

#include <string>

namespace mlird {

struct Rule;

/// One line a rule: name, severity and summary.
std::string ruleList();

/// In Markdown.
std::string rulePage(const Rule &rule);

/// The whole of docs/rules.md.
std::string ruleManual();

} // namespace mlird

#endif
