#include "checks/syntax/Declaration.h"

#include "checks/syntax/StatementText.h"

#include "llvm/ADT/STLExtras.h"

bool mlird::clearlyDeclaresSymbol(const StatementText &text) {
  std::optional<Token> symbol = text.leadingSymbol();
  if (!symbol || !text.resultNames().empty())
    return false;
  auto isVisibility = [](const Token &token) {
    return token.is("public") || token.is("private") || token.is("nested");
  };
  return text.opName().ends_with(".func") ||
         llvm::any_of(text.tokensIn({text.opNameRange().end, symbol->offset}),
                      isVisibility);
}
