#include "checks/ir/Prescan.h"

#include "checks/syntax/StatementStart.h"
#include "checks/syntax/SureOperands.h"

#include "llvm/Support/xxhash.h"

namespace mlird {
namespace {

/// Smaller hex constants are cheap to decode, and may hold shapes.
constexpr size_t minWeightsText = 4096;
/// A pattern records which values are repeated, but only for this many.
constexpr size_t maxComparedValues = 64;

OpSpelling spellingOf(const Token &token) {
  if (token.is(TokenKind::String))
    return {token.text.trim('"'), true};
  return {token.is(TokenKind::Word) ? token.text : StringRef(), false};
}

/// The number of bytes in `"0x..."`, or 0 if it is anything else.
size_t hexBytes(StringRef text) {
  if (!text.consume_front("\"0x") || !text.consume_back("\"") ||
      text.size() % 2 != 0)
    return 0;
  // The loop has no branches, so that the compiler can vectorise it.
  uint8_t invalid = 0;
  for (uint8_t c : text.bytes())
    invalid |= static_cast<uint8_t>(static_cast<uint8_t>(c - '0') > 9) &
               static_cast<uint8_t>(static_cast<uint8_t>((c | 0x20) - 'a') > 5);
  return invalid == 0 ? text.size() / 2 : 0;
}

/// MLIR reads `0x10` as hexadecimal, and `010` as decimal.
template <typename Integer>
bool readInteger(StringRef text, Integer &value) {
  return !text.getAsInteger(text.starts_with("0x") ? 0 : 10, value);
}

class Prescanner {
public:
  Prescanner(Prescan &prescan, const Segment &segment)
      : prescan(prescan), segment(segment),
        lexer(segment.code(), segment.codeRange().begin),
        copied(segment.code().begin()), next(lexer.next()) {}

  void run() {
    advance();
    if (&segment == prescan.statement.head)
      readOpening();
    else if (segment.kind == SegmentKind::Label)
      advance();
    for (; !token.is(TokenKind::End); advance())
      readToken();
    prescan.pattern += StringRef(copied, segment.code().end() - copied);
  }

private:
  bool mayHoldWeights(const Token &keyword) const {
    return keyword.is("dense_resource") ||
           (std::ssize(segment.text) >= minLongListBytes &&
            keyword.is("dense"));
  }

  void advance() {
    std::move_backward(earlier, earlier + 2, earlier + 3);
    earlier[0] = token;
    token = next;
    if (token.is('<') && !mayHoldWeights(earlier[0]))
      lexer.skipPlainTypes();
    next = lexer.next();
  }

  void leaveOut(StringRef text, const llvm::Twine &instead) {
    prescan.pattern += StringRef(copied, text.begin() - copied);
    instead.toVector(prescan.pattern);
    copied = text.end();
  }

  void readOpening() {
    if (prescan.kind != StatementKind::Op)
      return advance();
    while (token.is(TokenKind::Value)) {
      prescan.results.push_back({token, 1, '\0', &segment});
      leaveOut(token.name(), "%");
      advance();
      if (token.is(':') && next.is(TokenKind::Number)) {
        readInteger(next.text, prescan.results.back().number);
        advance();
        advance();
      }
      if (token.is(',') || token.is('='))
        advance();
      prescan.hasEquals = earlier[0].is('=');
      if (prescan.hasEquals)
        break;
    }
    prescan.opToken = token;
    prescan.op = spellingOf(token);
  }

  void readToken() {
    switch (token.kind) {
    case TokenKind::Value:
      if (!token.inDialectBody)
        readValue();
      return;
    case TokenKind::Block:
      if (!token.inDialectBody)
        prescan.successors.push_back(token);
      return;
    case TokenKind::Word:
      if (next.is('[') && token.is("distinct"))
        readDistinct();
      return;
    case TokenKind::Symbol:
      return prescan.symbols.push_back(token);
    case TokenKind::Hash:
    case TokenKind::Bang:
      return readAliasOrDialect();
    case TokenKind::String:
      if (token.text.size() >= minWeightsText)
        readLongString();
      return;
    case TokenKind::Mark:
      if (std::ssize(token.text) >= minLongListBytes)
        return readLongList();
      if (token.is('>') && earlier[2].is("dense_resource") &&
          earlier[1].is('<'))
        prescan.weights.push_back({{earlier[2].offset, token.range().end}, 0});
      return;
    default:
      return;
    }
  }

  void readValue() {
    ValueMention value{token, 0, '\0', &segment};
    StringRef name = token.name();
    StringRef number = token.text.drop_front(name.size());
    if (number.empty() && next.is(TokenKind::Hash))
      number = next.text;
    if (number.consume_front("#"))
      number.getAsInteger(10, value.number);
    if (next.is(TokenKind::Mark))
      value.follower = next.text[0];
    if (!prescan.strayLetters && runsOnFromName(token, next))
      prescan.strayLetters = next.offset;
    ArrayRef<ValueMention> before =
        ArrayRef(prescan.values).take_front(maxComparedValues);
    size_t same = llvm::find_if(before,
                                [&](const ValueMention &other) {
                                  return other.token.name() == name;
                                }) -
                  before.begin();
    const char instead[] = {'%', static_cast<char>('0' + same)};
    // A lone `%` is a syntax error, and must not pass for a name.
    leaveOut(name, name.size() > 1 ? StringRef(instead, 2) : "%%");
    prescan.values.push_back(value);
  }

  void readDistinct() {
    Lexer ahead = lexer;
    uint64_t id = 0;
    if (!readInteger(ahead.next().text, id) || !ahead.next().is(']'))
      return;
    if (Token open = ahead.next(); open.is('<'))
      prescan.distincts.push_back({{token.offset, open.range().end},
                                   id,
                                   token.inDialectBody ? bodyDialect : ""});
  }

  void readAliasOrDialect() {
    if (segment.hasPrettyLocations && token.text.starts_with("#loc"))
      return;
    if (!token.inDialectBody)
      bodyDialect = token.dialect(next);
    if (StringRef dialect = token.dialect(next); !dialect.empty())
      return prescan.dialects.push_back({dialect, token});
    bool isDeferred = prescan.kind == StatementKind::Op &&
                      token.is(TokenKind::Hash) && earlier[0].is('(') &&
                      earlier[1].is("loc") && next.is(')') &&
                      !earlier[2].is('=') && !earlier[2].is('[') &&
                      !earlier[2].is(',') && !earlier[2].is('<');
    if (!isDeferred)
      return prescan.aliases.push_back(token);
    prescan.locationAliases.push_back(token);
    leaveOut(token.text, "unknown");
  }

  void readLongList() {
    std::optional<LongList> list =
        earlier[1].is("dense") ? LongList::read(token.text) : std::nullopt;
    if (!list)
      return;
    prescan.weights.push_back(
        {{earlier[1].offset, next.range().end}, 0, prescan.lists.size()});
    prescan.lists.push_back(std::move(*list));
    leaveOut(token.text, "[" + llvm::Twine(llvm::xxh3_64bits(token.text)));
  }

  void readLongString() {
    size_t bytes = hexBytes(token.text);
    if (bytes == 0)
      return;
    if (prescan.kind == StatementKind::Metadata)
      prescan.weights.push_back({token.range(), bytes});
    else if (earlier[0].is('<') && earlier[1].is("dense") && next.is('>'))
      prescan.weights.push_back({{earlier[1].offset, next.range().end}, bytes});
    else
      return;
    leaveOut(token.text, "\"" + llvm::Twine(bytes));
  }

  Prescan &prescan;
  const Segment &segment;
  Lexer lexer;
  /// The end of the text that has been copied to the pattern.
  const char *copied;
  /// The dialect of the latest outermost attribute or type.
  StringRef bodyDialect;
  /// The tokens before `token`, nearest first.
  Token earlier[3];
  Token token;
  Token next;
};

} // namespace

StatementKind kindOf(const Statement &statement) {
  if (statement.head->kind != SegmentKind::Head)
    return StatementKind::Stray;
  StringRef code = statement.head->code();
  if (code.front() == '#' || code.front() == '!')
    return StatementKind::Alias;
  return code.starts_with("{-#") ? StatementKind::Metadata : StatementKind::Op;
}

OpSpelling opSpellingOf(const Statement &statement) {
  return spellingOf(keywordToken(statement.head->code()));
}

Prescan::Prescan(const Statement &statement)
    : statement(statement), kind(kindOf(statement)) {
  Prescanner(*this, *statement.head).run();
  for (const Segment *segment : statement.rest)
    Prescanner(*this, *segment).run();
}

} // namespace mlird
