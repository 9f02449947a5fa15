#include "checks/dialects/GenericForm.h"

#include "checks/syntax/TokenCursor.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

/// Replaces the statement's text from its op's name on, but for the ranges that
/// are kept.
class Rewriter {
public:
  explicit Rewriter(const StatementText &text)
      : done(text.opNameRange().begin),
        pending(("\"" + text.opName() + "\"(").str()) {}

  void write(const llvm::Twine &words) { pending += words.str(); }
  /// Ranges must be kept in the order of the text.
  void keep(Range range) {
    edits.push_back({{done, range.begin}, std::exchange(pending, "")});
    done = range.end;
  }
  std::vector<Edit> finish(uint32_t end) {
    keep({end, end});
    return std::move(edits);
  }

private:
  uint32_t done;
  std::string pending;
  std::vector<Edit> edits;
};

/// The op's tokens after its name and before its location.
ArrayRef<Token> ownTokens(const StatementText &text) {
  ArrayRef<Token> tokens = text.arguments();
  if (std::optional<Range> location = text.location())
    tokens = tokens
                 .take_while([&](const Token &token) {
                   return token.offset < location->begin;
                 })
                 .drop_back(2);
  return tokens;
}

Range insideOf(const StatementText &text, const Token &opener) {
  return {opener.range().end, text.closerOf(opener)->offset};
}

/// `4`, `dense<1> : A`, `(dense<1> : A) : B` or `{value = 1} : A`.
std::vector<Edit> rewriteConstant(const StatementText &text,
                                  const OpModel &model,
                                  ArrayRef<Token> tokens) {
  TokenCursor cursor(text, tokens);
  std::optional<Range> dictionary;
  if (opensDictionary(text, *cursor)) {
    dictionary = insideOf(text, *cursor);
    cursor.skip();
  }
  const Token *first = cursor.position();
  Range value;
  if (cursor->is('(') && text.closerOf(*cursor)) {
    value = insideOf(text, *cursor);
  } else if (!cursor->is(':')) {
    while (cursor && !cursor->is('{'))
      cursor.skip();
    value = cursor.since(first);
  }

  StringRef type = model.resultType;
  if (SmallVector<Range> types = text.types();
      type.empty() && !types.empty() &&
      types.back().end == tokens.back().range().end)
    type = text.slice(types.back());
  if (type.empty() || (value.size() == 0 && !dictionary) ||
      llvm::any_of(tokens, [](const Token &token) {
        return token.is(TokenKind::Value);
      }))
    return {};
  Rewriter rewriter(text);
  rewriter.write(value.size() > 0 ? ") {value = " : ") {");
  rewriter.keep(value.size() > 0 ? value : *dictionary);
  rewriter.write("} : () -> " + type);
  return rewriter.finish(tokens.back().range().end);
}

/// Reads operands and attributes, and then the types of operands and results.
class SignatureForm {
public:
  SignatureForm(const StatementText &text, const OpModel &model,
                ArrayRef<Token> tokens)
      : text(text), model(model), cursor(text, tokens),
        end(tokens.back().range().end) {}

  std::vector<Edit> rewrite() {
    if (cursor->is(TokenKind::String) && !model.wraps.nameAttribute.empty()) {
      addAttribute(model.wraps.nameAttribute, cursor->range());
      cursor.step();
    }
    while (!cursor.consume(':'))
      if (!cursor || !readArgument())
        return {};
    if (!readTypes() || inputs.size() != operands.size())
      return {};

    Rewriter rewriter(text);
    llvm::ListSeparator betweenOperands;
    for (Range operand : operands) {
      rewriter.write(StringRef(betweenOperands));
      rewriter.keep(operand);
    }
    rewriter.write(") {" + llvm::join(attributes, ", "));
    if (dictionary) {
      rewriter.write(attributes.empty() ? "" : ", ");
      rewriter.keep(*dictionary);
    }
    rewriter.write("} : (" + llvm::join(inputs, ", ") + ") -> (" +
                   llvm::join(results, ", ") + ")");
    return rewriter.finish(end);
  }

private:
  void addAttribute(StringRef name, Range value) {
    attributes.push_back(("\"" + name + "\" = " + text.slice(value)).str());
  }

  bool readArgument() {
    const Token &token = *cursor;
    if (opensDictionary(text, token))
      return readDictionary();
    if (token.is(TokenKind::Word) && cursor.peek(1).is('='))
      return model.isListed && readLooseAttribute();
    if (token.is('['))
      return readBareList();
    cursor.step();
    if (token.is(TokenKind::Value)) {
      operands.push_back(token.range());
      return !dictionary;
    }
    return token.is(',') || token.is('(') || token.is(')') ||
           (token.is('<') && cursor->is('{')) ||
           (token.is('>') && cursor.peek(-2).is('}')) ||
           (token.is(TokenKind::Word) && model.isListed);
  }

  bool readDictionary() {
    Range inside = insideOf(text, *cursor);
    if (dictionary)
      attributes.push_back(text.slice(*dictionary).str());
    dictionary =
        text.tokensIn(inside).empty() ? std::optional<Range>() : inside;
    cursor.skip();
    return true;
  }

  /// Reads `name = value` outside a dictionary. A value that is a bare keyword
  /// is dropped, since it would not parse and the rules need only numbers.
  bool readLooseAttribute() {
    StringRef name = cursor->text;
    std::optional<AttributeText> attribute = text.attribute(name);
    ArrayRef<Token> value =
        attribute ? text.tokensIn(attribute->value) : ArrayRef<Token>();
    if (value.empty() || value.begin() != cursor.position() + 2)
      return false;
    if (value.size() > 1 || !value.front().is(TokenKind::Word))
      addAttribute(name, attribute->value);
    cursor.moveTo(value.end());
    return true;
  }

  bool readBareList() {
    const Token *first = cursor.position();
    cursor.skip();
    for (const ListSource *list :
         {&model.sizes, &model.axes, &model.start, &model.stride, &model.low,
          &model.high, &model.scale})
      if (list->from == ListSource::From::Attribute &&
          list->bracket == bareLists) {
        addAttribute(list->name, cursor.since(first));
        ++bareLists;
        return true;
      }
    return false;
  }

  bool readTypes() {
    SmallVector<Range> types = text.types();
    SmallVector<StringRef> *side = &inputs;
    while (cursor) {
      const Range *type =
          std::ranges::find(types, cursor->offset, &Range::begin);
      if (type != types.end()) {
        side->push_back(text.slice(*type));
        cursor.moveTo(text.tokensIn(*type).end());
      } else if (side == &inputs &&
                 (cursor.consume("->") || cursor.consume("to") ||
                  cursor.consume("into"))) {
        side = &results;
      } else if (!cursor.consume(',') && !cursor.consume('(') &&
                 !cursor.consume(')')) {
        return false;
      }
    }
    return side == &results;
  }

  const StatementText &text;
  const OpModel &model;
  TokenCursor cursor;
  uint32_t end;
  SmallVector<Range> operands;
  /// The attributes that are copied into the new text. `dictionary` may be
  /// large, so it stays in place instead.
  SmallVector<std::string> attributes;
  std::optional<Range> dictionary;
  uint8_t bareLists = 0;
  SmallVector<StringRef> inputs;
  SmallVector<StringRef> results;
};

} // namespace

std::vector<Edit> toGenericForm(const StatementText &text,
                                const OpModel &model) {
  if ((!model.isListed && !model.has(OpTraits::WritesSignature)) ||
      text.isGeneric() || !text.statement().rest.empty() ||
      text.statement().head->opens)
    return {};
  ArrayRef<Token> tokens = ownTokens(text);
  if (tokens.empty())
    return {};
  return model.kind == OpKind::Constant
             ? rewriteConstant(text, model, tokens)
             : SignatureForm(text, model, tokens).rewrite();
}

} // namespace mlird
