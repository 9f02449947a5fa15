#include "protocol/lsp/Message.h"

#include <gmock/gmock.h>

namespace mlird {
namespace {

using llvm::lsp::ErrorCode;
using testing::ElementsAre;
using testing::HasSubstr;

/// The bodies and refusals, which must not depend on how the bytes are cut.
std::vector<std::string> read(StringRef bytes, bool delimited = false) {
  auto readInPieces = [&](size_t size) {
    FrameReader reader(delimited);
    std::vector<std::string> found;
    for (size_t at = 0; at < bytes.size() + size; at += size) {
      if (at < bytes.size())
        reader.append(bytes.substr(at, size));
      else
        reader.close();
      while (std::optional<Frame> frame = reader.next())
        found.push_back(frame->body + frame->refusal);
    }
    return found;
  };
  std::vector<std::string> whole = readInPieces(bytes.size());
  for (size_t size : {1, 2, 7, 30})
    EXPECT_EQ(readInPieces(size), whole) << "in pieces of " << size;
  return whole;
}

TEST(Framing, ReadsHeadersInAnyCaseAndOrder) {
  EXPECT_THAT(read("Content-Length: 3\r\n\r\none"
                   "content-length:3\r\nContent-Type: text\r\n\r\ntwo"
                   "\r\nContent-Type: text\nCONTENT-LENGTH:  5 \n\nt\n\r\ne"),
              ElementsAre("one", "two", "t\n\r\ne"));
}

TEST(Framing, GoesOnAfterABadHeader) {
  std::string good = "Content-Length: 2\r\n\r\nok";
  EXPECT_THAT(read("Content-Type: text\r\n\r\n{}" + good),
              ElementsAre(HasSubstr("no Content-Length"), "ok"));
  EXPECT_THAT(read("Content-Length: -2\r\n\r\n{}" + good),
              ElementsAre(HasSubstr("not a number"), "ok"));
  EXPECT_THAT(read("Content-Length: 1\r\n\r\n{}" + good),
              ElementsAre("{", "ok"));
}

TEST(Framing, RefusesAGibibyteWithoutWaitingForIt) {
  for (std::string size : {"1073741824", "99999999999999999999999"})
    EXPECT_THAT(read("Content-Length: " + size + "\r\n\r\n" +
                     std::string(5000, 'x') + "Content-Length: 2\r\n\r\nok"),
                ElementsAre(HasSubstr("1 GiB"), "ok"));
}

TEST(Framing, DropsAMessageThatIsCutShort) {
  EXPECT_THAT(read("Content-Length: 1073741823\r\n\r\n{"), ElementsAre());
}

TEST(Framing, ReadsDelimitedMessages) {
  EXPECT_THAT(read("// RUN: x\n1\n// CHECK: y\n2\n// -----\n// -----\n3", true),
              ElementsAre("1\n2\n", "3\n"));
}

Message nested(size_t depth, const std::string &core = "") {
  return parseMessage({R"({"jsonrpc": "2.0", "method": "m", "params": )" +
                       std::string(depth - 1, '[') + core +
                       std::string(depth - 1, ']') + R"(, "id": 7})"});
}

TEST(Message, LimitsDepthAndKeepsTheId) {
  EXPECT_EQ(nested(maxJsonDepth).kind, Message::Request);
  for (size_t depth : {maxJsonDepth + 1, 1'000'000U}) {
    Message message = nested(depth, R"("]\"]")");
    EXPECT_EQ(message.kind, Message::Invalid);
    EXPECT_THAT(message.error, HasSubstr("256"));
    EXPECT_EQ(message.id.getAsInteger(), 7);
  }
}

TEST(Message, BracketsInStringsAreNoDepth) {
  std::string brackets(1000, '[');
  EXPECT_EQ(nested(2, R"("\\", "\")" + brackets + "\"").kind, Message::Request);
}

TEST(Message, TakesStrayBytes) {
  EXPECT_EQ(nested(2, "\"caf\xE9\"").kind, Message::Request);
}

Message opening(const std::string &inside, const std::string &more = "") {
  return parseMessage(
      {R"({"params": {"textDocument": {"text" : ")" + inside + R"("})" + more +
       R"(}, "jsonrpc": "2.0", "method": "textDocument\/didOpen"})"});
}

TEST(Message, DecodesAnOpenedTextAsLlvmDoes) {
  for (std::string inside :
       {"", "plain", R"(a\n\r\t\"\\\/\b\fz\\)", "é😀\\n",
        R"(\u00e9\ud83d\ude00\u0000x)", R"(\ud83d\n\ude00)", "a\\ncaf\xE9\\nb",
        R"(\"text\": \"other\")"}) {
    std::string quoted = '"' + inside + '"';
    if (!llvm::json::isUTF8(quoted))
      quoted = llvm::json::fixUTF8(quoted);
    EXPECT_EQ(opening(inside).openedText,
              llvm::cantFail(llvm::json::parse<std::string>(quoted)))
        << inside;
  }
  for (std::string inside : {"a\nb", R"(a\x)", R"(a\u12)", R"(\uzzzz)", "\\"})
    EXPECT_EQ(opening(inside).code, ErrorCode::ParseError) << inside;
}

TEST(Message, TakesNoOtherStringForTheOpenedText) {
  Message message = opening("", R"(, "text": "other")");
  EXPECT_EQ(message.kind, Message::Notification);
  EXPECT_EQ(message.openedText, std::nullopt);
}

TEST(Message, TellsBadJsonFromBadRequests) {
  for (std::string body : {"", "{", "\"", "nul"})
    EXPECT_EQ(parseMessage({body}).code, ErrorCode::ParseError) << body;
  for (std::string body : {"[]", "3", "{}", R"({"id": 1, "method": "m"})",
                           R"({"jsonrpc": "2.0", "id": 1, "method": 2})",
                           R"({"jsonrpc": "2.0", "id": {}, "method": "m"})"}) {
    Message message = parseMessage({body});
    EXPECT_EQ(message.kind, Message::Invalid) << body;
    EXPECT_EQ(message.code, ErrorCode::InvalidRequest) << body;
  }
}

} // namespace
} // namespace mlird
