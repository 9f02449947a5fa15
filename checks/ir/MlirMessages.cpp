#include "checks/ir/MlirMessages.h"

namespace mlird {

namespace {

struct Phrase {
  Says topic;
  PhrasePlace place;
  StringLiteral words;
};

constexpr Phrase phrases[] = {
#define MLIR_MESSAGE(topic, place, words, example)                             \
  {Says::topic, PhrasePlace::place, words},
#include "checks/ir/MlirMessages.def"
#undef MLIR_MESSAGE
};

/// The text before and after the first of the topic's phrases that is there.
std::optional<std::pair<StringRef, StringRef>> splitAt(StringRef message,
                                                       Says topic) {
  for (const Phrase &phrase : phrases) {
    if (phrase.topic != topic)
      continue;
    size_t at = message.find_insensitive(phrase.words);
    if (phrase.place == PhrasePlace::Start ? at == 0 : at != StringRef::npos)
      return std::pair(message.take_front(at),
                       message.drop_front(at + phrase.words.size()));
  }
  return std::nullopt;
}

} // namespace

bool says(StringRef message, Says topic) {
  return splitAt(message, topic).has_value();
}

std::optional<StringRef> textBefore(StringRef message, Says topic) {
  auto parts = splitAt(message, topic);
  return parts ? std::optional(parts->first) : std::nullopt;
}

std::optional<StringRef> textAfter(StringRef message, Says topic) {
  auto parts = splitAt(message, topic);
  return parts ? std::optional(parts->second) : std::nullopt;
}

StringRef quotedAfter(StringRef message, Says topic) {
  return textAfter(message, topic).value_or("").split('\'').first;
}

} // namespace mlird
