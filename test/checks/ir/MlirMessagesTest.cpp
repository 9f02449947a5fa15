#include "checks/ir/MlirMessages.h"

#include "checks/ir/Context.h"

#include "mlir/IR/Block.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/Parser/Parser.h"

#include <gmock/gmock.h>

namespace mlird {
namespace {

struct Row {
  Says topic;
  StringLiteral phrase;
  StringLiteral example;
};

constexpr Row rows[] = {
#define MLIR_MESSAGE(topic, place, phrase, example)                            \
  {Says::topic, phrase, example},
#include "checks/ir/MlirMessages.def"
#undef MLIR_MESSAGE
};

/// The first error of MLIR's parser and verifier, with its notes.
std::string firstError(mlir::MLIRContext &context, StringRef text) {
  std::string message;
  mlir::ScopedDiagnosticHandler handler(&context, [&](mlir::Diagnostic &said) {
    if (!message.empty())
      return;
    message = said.str();
    for (const mlir::Diagnostic &note : said.getNotes())
      message += "; " + note.str();
  });
  (void)mlir::parseSourceString<mlir::ModuleOp>(text, &context);
  return message;
}

TEST(MlirMessages, MlirSaysThePhraseOfEachRow) {
  mlir::MLIRContext context(mlirDialects({}),
                            mlir::MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  for (const Row &row : rows) {
    std::string message = firstError(context, row.example);
    SCOPED_TRACE(row.example.str());
    EXPECT_THAT(StringRef(message).lower(),
                testing::HasSubstr(row.phrase.lower()));
    EXPECT_TRUE(says(message, row.topic)) << message;
  }
}

TEST(MlirMessages, CutsAroundAPhrase) {
  StringRef message = "'a.b' op requires attribute 'axis'";
  EXPECT_EQ(quotedAfter(message, Says::RequiresAttribute), "axis");
  EXPECT_EQ(textBefore(message, Says::OpPrefix), "'a.b");
  EXPECT_EQ(textAfter(message, Says::Operand), std::nullopt);
  EXPECT_FALSE(says("it is expected", Says::StartsWithExpected));
}

} // namespace
} // namespace mlird
