#include "checks/ir/Irdl.h"

#include "checks/syntax/Lexer.h"

#include "mlir/Dialect/IRDL/IR/IRDL.h"
#include "mlir/Dialect/IRDL/IRDLLoading.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"

namespace mlird {

llvm::Error loadIrdl(mlir::MLIRContext &context, StringRef text) {
  context.loadDialect<mlir::irdl::IRDLDialect>();
  std::string problem;
  mlir::ScopedDiagnosticHandler handler(&context, [&](mlir::Diagnostic &said) {
    if (!problem.empty() ||
        said.getSeverity() != mlir::DiagnosticSeverity::Error)
      return mlir::success();
    if (auto place = said.getLocation()->findInstanceOf<mlir::FileLineColLoc>())
      problem = "line " + std::to_string(place.getLine()) + ": ";
    problem += said.str();
    return mlir::success();
  });
  text.consume_front(byteOrderMark);
  // The parser needs a null after the text.
  std::string source = text.str();
  auto module = mlir::parseSourceString<mlir::ModuleOp>(source, &context);
  if (!module)
    return llvm::createStringError(problem);

  auto dialects = module->getOps<mlir::irdl::DialectOp>();
  if (dialects.empty())
    return llvm::createStringError("it holds no irdl.dialect");
  // MLIR aborts on a second dialect of the same name.
  for (mlir::irdl::DialectOp dialect : dialects)
    if (context.getOrLoadDialect(dialect.getName()))
      return llvm::createStringError("the dialect '" + dialect.getName() +
                                     "' is already defined");
  if (mlir::failed(mlir::irdl::loadDialects(*module)))
    return llvm::createStringError(
        problem.empty() ? "MLIR cannot load these definitions" : problem);
  return llvm::Error::success();
}

} // namespace mlird
