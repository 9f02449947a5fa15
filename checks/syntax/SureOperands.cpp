#include "checks/syntax/SureOperands.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

namespace mlird {

namespace {

bool isValue(const Token &token) { return token.is(TokenKind::Value); }

/// Whether `{` starts a dictionary with entries, or a list such as `{%size}`.
/// Any other may start a region that the outline left whole.
bool startsNoRegion(ArrayRef<Token> contents) {
  if (contents.empty())
    return false;
  if (isValue(contents[0]))
    return llvm::all_of(contents, [](const Token &token) {
      return isValue(token) || token.is(',');
    });
  // The name of an op has a dot, and is followed by neither of these.
  return (contents[0].is(TokenKind::Word) ||
          contents[0].is(TokenKind::String)) &&
         (contents.size() == 1 ? !contents[0].text.contains('.')
                               : contents[1].is('=') || contents[1].is(','));
}

/// Whether the body is the entry block of a region and has no label, so that
/// the op's own text may name its arguments.
bool isUnlabelledEntry(const Body *body) {
  return body == body->region &&
         (body->first || !body->start ||
          body->start->next->kind != SegmentKind::Label);
}

bool mayNameRegionArguments(const StatementText &text) {
  return llvm::any_of(text.statement().bodies, isUnlabelledEntry) ||
         llvm::any_of(text.arguments(), [&](const Token &token) {
           if (!token.is('{') || token.inDialectBody)
             return false;
           const Token *closer = text.closerOf(token);
           if (closer && closer != &token + 1 &&
               (&token)[1].is(TokenKind::Block))
             return false;
           return !closer || !startsNoRegion({&token + 1, closer});
         });
}

/// Whether the op has the form of a function without a body. A call differs in
/// that its types follow the parentheses.
bool mayBeDeclaration(const StatementText &text) {
  ArrayRef<Token> tokens = text.arguments();
  const Token *open =
      llvm::find_if(tokens, [](const Token &token) { return token.is('('); });
  if (!text.resultNames().empty() || open == tokens.end() ||
      std::none_of(tokens.begin(), open, [](const Token &token) {
        return token.is(TokenKind::Symbol) || token.is(TokenKind::String);
      }))
    return false;
  const Token *closer = text.closerOf(*open);
  if (closer && closer + 1 != tokens.end() && closer[1].is('{'))
    closer = text.closerOf(closer[1]);
  return !closer || closer + 1 == tokens.end() || !closer[1].is(':');
}

/// How many names outside the op's regions may be operands.
size_t countCandidates(const StatementText &text,
                       const llvm::StringSet<> &assigned) {
  ArrayRef<Token> tokens = text.arguments();
  size_t count = 0;
  for (const Token *token = tokens.begin(); token < tokens.end(); ++token) {
    const Token *closer = token->is('{') ? text.closerOf(*token) : nullptr;
    if (closer && !startsNoRegion({token + 1, closer}))
      token = closer;
    else if (isValue(*token) && !assigned.contains(token->name()))
      ++count;
  }
  return count;
}

} // namespace

llvm::DenseSet<uint32_t> findSureOperands(const StatementText &text,
                                          unsigned requiredOperands,
                                          bool regionsTakeArguments) {
  ArrayRef<Token> tokens = text.arguments();
  llvm::StringSet<> assigned;
  for (const Token &token : tokens) {
    if (!isValue(token) || &token == &tokens.back() || !(&token)[1].is('='))
      continue;
    // The name is the result of a further op, whose own names may be anything.
    if (&token + 2 != tokens.end() && (&token)[2].is(TokenKind::Word))
      return {};
    assigned.insert(token.name());
  }
  // An op that binds a name, as in `(%a = %b)`, has a region, though it may
  // leave an empty one out.
  bool mayDefineArguments = mayNameRegionArguments(text) ||
                            mayBeDeclaration(text) || !assigned.empty();
  bool hasRegion = mayDefineArguments || !text.statement().bodies.empty();
  // If the op needs all its names as operands, none is left for an argument.
  if (mayDefineArguments &&
      (!regionsTakeArguments ||
       countCandidates(text, assigned) == requiredOperands))
    mayDefineArguments = false;
  llvm::DenseSet<uint32_t> operands;
  for (const Token &token : tokens) {
    // What follows the first region may use the names that it defines, and a
    // further op may use the results.
    if ((hasRegion && token.is('{')) ||
        (token.is(TokenKind::String) && token.startsLine))
      break;
    if (!isValue(token) || token.inDialectBody ||
        assigned.contains(token.name()) ||
        (&token != &tokens.back() && namesTiedOperand((&token)[1])))
      continue;
    const Token *before = &token - 1;
    bool isInitializer = before->is('=') && isValue(before[-1]);
    if (!mayDefineArguments || isInitializer)
      operands.insert(token.offset);
  }
  return operands;
}

} // namespace mlird
