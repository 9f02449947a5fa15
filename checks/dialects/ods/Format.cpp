#include "checks/dialects/ods/Format.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird::ods {
namespace {

constexpr unsigned maxDepth = 32;
constexpr int anyNumber = -1;

struct Directive {
  StringLiteral name;
  Element::Kind kind;
  int arguments;
};

constexpr Directive directives[] = {
    {"attr-dict", Element::AttrDict, 0},
    {"attr-dict-with-keyword", Element::AttrDictWithKeyword, 0},
    {"prop-dict", Element::PropDict, 0},
    {"operands", Element::Operands, 0},
    {"results", Element::Results, 0},
    {"regions", Element::Regions, 0},
    {"successors", Element::Successors, 0},
    {"params", Element::Params, 0},
    {"type", Element::Type, 1},
    {"ref", Element::Ref, 1},
    {"functional-type", Element::FunctionalType, 2},
    {"struct", Element::Struct, anyNumber},
    {"custom", Element::Custom, anyNumber}};

class FormatParser {
public:
  explicit FormatParser(StringRef format) : rest(format) {}

  std::optional<Element> run() {
    Element whole;
    if (!parseSequence(whole, 0) || !rest.empty())
      return std::nullopt;
    return whole;
  }

private:
  bool consume(StringRef mark) {
    rest = rest.ltrim();
    return rest.consume_front(mark);
  }

  StringRef takeWord() {
    StringRef word = rest.take_while(
        [](char c) { return llvm::isAlnum(c) || c == '_' || c == '-'; });
    rest = rest.drop_front(word.size());
    return word;
  }

  /// Takes the text up to `closer`, and that too.
  bool takeUntil(char closer, StringRef &text) {
    if (!rest.contains(closer))
      return false;
    std::tie(text, rest) = rest.split(closer);
    return true;
  }

  bool parseSequence(Element &sequence, unsigned depth) {
    for (rest = rest.ltrim(); !rest.empty() && rest[0] != ')' && rest[0] != '|';
         rest = rest.ltrim()) {
      Element element;
      if (!parseElement(element, depth + 1))
        return false;
      element.isAnchor = consume("^");
      bool printsBlank = element.kind == Element::Literal &&
                         (element.text.trim().empty() || element.text == "\\n");
      if (!printsBlank)
        sequence.children.push_back(std::move(element));
    }
    return true;
  }

  bool parseElement(Element &element, unsigned depth) {
    if (depth > maxDepth)
      return false;
    if (consume("`")) {
      element.kind = Element::Literal;
      return takeUntil('`', element.text);
    }
    if (consume("\"")) {
      element.kind = Element::Code;
      return takeUntil('"', element.text);
    }
    if (consume("$")) {
      element.kind = Element::Variable;
      element.text = takeWord();
      return !element.text.empty();
    }
    if (consume("("))
      return parseGroup(element, depth);
    return parseDirective(element, depth);
  }

  bool parseGroup(Element &group, unsigned depth) {
    group.kind = Element::Group;
    auto parseBranch = [&] {
      return parseSequence(group.children.emplace_back(), depth) &&
             consume(")");
    };
    if (!parseBranch() || group.children.front().children.empty())
      return false;
    if (consume(":") && !(consume("(") && parseBranch()))
      return false;
    return consume("?");
  }

  bool parseOilist(Element &list, unsigned depth) {
    list.kind = Element::Oilist;
    if (!consume("("))
      return false;
    do {
      Element &clause = list.children.emplace_back();
      if (!parseSequence(clause, depth) || clause.children.empty() ||
          clause.children.front().kind != Element::Literal)
        return false;
    } while (consume("|"));
    return consume(")");
  }

  bool parseDirective(Element &element, unsigned depth) {
    StringRef name = takeWord();
    if (name == "oilist")
      return parseOilist(element, depth);
    if (name == "qualified") {
      element.isQualified = true;
      return consume("(") && parseElement(element, depth + 1) && consume(")");
    }
    const Directive *directive = llvm::find_if(
        directives, [&](const Directive &known) { return known.name == name; });
    if (directive == std::end(directives))
      return false;
    element.kind = directive->kind;
    if (directive->arguments == 0)
      return true;
    if (element.kind == Element::Custom &&
        !(consume("<") && takeUntil('>', element.text)))
      return false;
    if (!consume("("))
      return false;
    if (!consume(")")) {
      do {
        if (!parseElement(element.children.emplace_back(), depth + 1))
          return false;
      } while (consume(","));
      if (!consume(")"))
        return false;
    }
    return directive->arguments == anyNumber ||
           std::ssize(element.children) == directive->arguments;
  }

  StringRef rest;
};

} // namespace

bool Element::contains(function_ref<bool(const Element &)> test) const {
  return test(*this) || llvm::any_of(children, [&](const Element &child) {
           return child.contains(test);
         });
}

std::optional<Element> parseFormat(StringRef format) {
  return FormatParser(format).run();
}

} // namespace mlird::ods
