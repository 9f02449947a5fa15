// Tells from its spelling alone that an op declares a symbol. In an unknown
// dialect, `a.call @f(...)` otherwise looks just like `a.func @f(...)`.

#ifndef MLIRD_CHECKS_SYNTAX_DECLARATION_H
#define MLIRD_CHECKS_SYNTAX_DECLARATION_H

namespace mlird {

class StatementText;

/// Whether the op is named `func` or gives its leading symbol a visibility.
bool clearlyDeclaresSymbol(const StatementText &text);

} // namespace mlird

#endif
