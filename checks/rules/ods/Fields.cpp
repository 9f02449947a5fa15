// The fields of an attribute whose parser is C++ are named like its parameters.

#include "checks/dialects/ods/Dialect.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/ods/Definition.h"
#include "checks/syntax/Spelling.h"

namespace mlird::ods {

namespace {

constexpr Rule misspeltField = {
    "misspelt-field", Severity::Warning,
    "A field of a project's attribute is one typo from a parameter's name",
    R"(The attribute's parser is C++, so mlird does not know which fields it reads.
They are usually named like the parameters in the attribute's TableGen
definition, and this one nearly is.

```mlir
#layout = #gadget.layout<{lanesPerWrap = 32}>  // the parameter is lanesPerWarp
```

The fix writes the parameter's name.)"};

constexpr const Rule *rules[] = {&misspeltField};

constexpr size_t minMisspeltLength = 5;

/// A parser's author may choose another ending, another case or an underscore.
bool isTypoOf(StringRef written, StringRef parameter) {
  return written.size() >= minMisspeltLength &&
         typoDistance(written, parameter, 1) == 1 &&
         !written.starts_with_insensitive(parameter) &&
         !parameter.starts_with_insensitive(written) &&
         written.count('_') == parameter.count('_');
}

/// Null unless the token names an attribute that has a C++ parser.
const ClassDef *findHandParsed(mlir::MLIRContext &context, const Token &token) {
  auto [prefix, mnemonic] = token.text.drop_front().split('.');
  const Dialect *dialect = token.is(TokenKind::Hash) && !mnemonic.empty()
                               ? findDialect(context, prefix)
                               : nullptr;
  const ClassDef *defined =
      dialect ? dialect->findMnemonic(Sort::Attribute, mnemonic) : nullptr;
  return defined && defined->hasCppParser ? defined : nullptr;
}

/// The words before a `=` in the `<...>` that `ahead` is about to read, but not
/// those of the attributes within it.
SmallVector<Token> findFields(Lexer ahead) {
  SmallVector<Token> fields;
  int depth = 0;
  Token previous;
  do {
    Token token = ahead.next();
    if (token.is(TokenKind::End))
      break;
    depth += (token.is('<') ? 1 : 0) - (token.is('>') ? 1 : 0);
    if (depth == 1 && token.is('=') && previous.is(TokenKind::Word))
      fields.push_back(previous);
    previous = token;
  } while (depth > 0);
  return fields;
}

void checkFields(RuleContext &ctx, const ClassDef &defined,
                 ArrayRef<Token> fields) {
  for (const Token &field : fields) {
    if (std::ranges::count(defined.parameters, field.text, &Parameter::name) >
        0)
      continue;
    auto meant = llvm::find_if(defined.parameters, [&](const Parameter &own) {
      return isTypoOf(field.text, own.name) &&
             std::ranges::count(fields, own.name, &Token::text) == 0;
    });
    if (meant != defined.parameters.end())
      ctx.report(misspeltField, field.range(),
                 "#" + defined.dialect + "." + defined.mnemonic +
                     " has no parameter '" + field.text + "'; did you mean '" +
                     meant->name + "'?")
          .fix("write '" + meant->name + "'",
               {{field.range(), meant->name.str()}});
  }
}

} // namespace

void checkFieldNames(RuleContext &ctx) {
  if (ctx.piece().extras->unknownDialects.empty())
    return;
  for (const Segment *segment : ctx.statement().segments()) {
    // Few statements write a dialect's attribute out, so spare the rest a scan.
    if (!segment->code().split('#').second.contains('='))
      continue;
    Lexer lexer(segment->code(), segment->codeRange().begin);
    for (Token token = lexer.next(); !token.is(TokenKind::End);
         token = lexer.next())
      if (const ClassDef *defined = findHandParsed(*ctx.mlirContext(), token))
        checkFields(ctx, *defined, findFields(lexer));
  }
}

} // namespace mlird::ods

namespace mlird {
extern const RuleFamily odsFieldRules = {ods::rules};
} // namespace mlird
