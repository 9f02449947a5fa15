// The answer that a case states in its comments.
//
//   // want: error[RULE] at `A` or `B` saying `8` `15`
//       The next line of code gets an error of that rule that underlines A or B
//       and little else, and whose message holds each quoted text. `warning`
//       and `hint` work alike.
//   // want: fix `TEXT`
//       A fix offered on the next line of code adds TEXT and leaves no error.
//   // want: first fix `TEXT`
//       The same, and it is the first fix of its diagnostic.
//   // want: clean
//       The file has no error.
//   // want: quiet
//       The file has no error and no warning.
//   // flags: --tosa-target=level=8k
//       Further arguments of `mlird check`, split as a shell would.
//
// Every error and every warning needs a want of its own.

#ifndef MLIRD_TEST_CASES_EXPECTATION_H
#define MLIRD_TEST_CASES_EXPECTATION_H

#include "checks/Diagnostic.h"

namespace mlird::test {

/// Checks a text. Its diagnostics need no `statement` or `related`.
using Checker = function_ref<std::vector<Diagnostic>(StringRef text)>;

/// Every way in which `check` departs from the case's answer. Each fix that it
/// offers, wanted or not, must remove its diagnostic and add no error.
std::vector<std::string> judgeCase(StringRef text, Checker check);

/// The arguments in the case's `// flags:` comments.
std::vector<std::string> flagsOfCase(StringRef text);

} // namespace mlird::test

#endif
