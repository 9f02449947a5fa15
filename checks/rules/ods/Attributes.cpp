// An op has the attributes that its definition requires, with values that it
// allows.

#include "checks/dialects/ods/Evaluation.h"
#include "checks/fixes/AttributeForms.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/ods/DefinedOp.h"
#include "checks/syntax/Spelling.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird::ods {

namespace {

constexpr Rule attributeRule = {
    "tablegen-attribute", Severity::Error,
    "An attribute has a value that the op's definition forbids",
    R"(The op's definition in the project's TableGen files gives each attribute a
constraint, such as `I64Attr` or an enumeration. mlird reports a value only if it
surely breaks the constraint.

```mlir
%y = "gadget.shift"(%x) {amount = 2 : i32} : (i32) -> i32  // must be an i64
```

If the value is right but has the wrong form, the fix rewrites it.)"};

constexpr const Rule *rules[] = {&attributeRule};

/// Shorter names differ in one letter on purpose, as `dim` and `dims`.
constexpr size_t minMisspeltLength = 5;
constexpr size_t maxListedCases = 8;

/// The attribute of the definition that `written` is one typo from, if any.
const AttributeDef *nearMiss(const DefinedOp &op, StringRef written) {
  if (written.size() < minMisspeltLength || op.known->findAttribute(written))
    return nullptr;
  auto found =
      llvm::find_if(op.known->attributes, [&](const AttributeDef &own) {
        return typoDistance(written, own.name, 1) == 1 &&
               !(op.ctx.op() ? op.ctx.op()->hasAttr(own.name)
                             : op.ctx.text().attribute(own.name).has_value());
      });
  return found == op.known->attributes.end() ? nullptr : &*found;
}

/// For an attribute that the op does not define: the name from elsewhere in the
/// project that it misspells, if any.
StringRef projectName(const DefinedOp &op, StringRef written) {
  if (written.size() < minMisspeltLength || written.contains('.') ||
      op.known->findAttribute(written))
    return {};
  return op.known.dialect->nameMeantBy(written);
}

bool isRequired(const AttributeDef &attribute) {
  return !attribute.isOptional && !attribute.hasDefault;
}

void reportValue(const DefinedOp &op, const AttributeDef &attribute) {
  std::string message = "the attribute '" + attribute.name.str() + "' of " +
                        op.quotedName() +
                        " must be: " + op.describe(attribute.constraint);
  if (const EnumDef *enumeration =
          op.known.dialect->table().findEnum(attribute.enumClass, {})) {
    auto cases = llvm::map_to_vector(
        ArrayRef(enumeration->cases).take_front(maxListedCases),
        [](const EnumCase &known) {
          return std::to_string(known.value) + " for " + known.spelling.str();
        });
    message += " (an i" + std::to_string(enumeration->width) + ": " +
               llvm::join(cases, ", ") +
               (cases.size() < enumeration->cases.size() ? ", ...)" : ")");
  }
  Finding finding = op.ctx.report(
      attributeRule, op.ctx.attributeRange(attribute.name), message);
  if (std::optional<AttributeText> written =
          op.ctx.text().attribute(attribute.name))
    proposeAttributeForm(finding, op.ctx, *written,
                         "constraint: " + attribute.constraint.summary.str());
}

} // namespace

bool checkAttributes(const DefinedOp &op) {
  bool areValid = true;
  for (const AttributeDef &attribute : op.known->attributes) {
    mlir::Attribute value = op.ctx.op()->getAttr(attribute.name);
    if (!value && isRequired(attribute) && op.isExact()) {
      reportMissingAttribute(op.ctx, op.ctx, attribute.name,
                             [&](StringRef name) {
                               return op.known->findAttribute(name) != nullptr;
                             });
    } else if (value &&
               violates(*op.known.dialect, attribute.constraint, value) &&
               // A C++ parser may convert what it reads.
               (op.isExact() || (!op.known->hasCppParser &&
                                 op.ctx.text().attribute(attribute.name)))) {
      reportValue(op, attribute);
      areValid = false;
    }
  }
  if (llvm::any_of(op.ctx.op()->getAttrs(),
                   [&](mlir::NamedAttribute written) {
                     return nearMiss(op, written.getName()) ||
                            !projectName(op, written.getName()).empty();
                   }) ||
      (!op.isExact() && op.ctx.statement().head->code().contains('=') &&
       op.ctx.statement().head->code().contains('{')))
    checkAttributeSpelling(op);
  return areValid;
}

void checkAttributeSpelling(const DefinedOp &op) {
  for (const AttributeText &written : op.ctx.text().attributes()) {
    if (!written.inDictionary)
      continue;
    if (const AttributeDef *own = nearMiss(op, written.name)) {
      // A required attribute has been reported as missing already.
      if (!op.isExact() || !isRequired(*own))
        reportMisspeltAttribute(op.ctx, written, own->name);
    } else if (StringRef meant = projectName(op, written.name);
               !meant.empty() && !op.ctx.text().attribute(meant)) {
      reportMisspeltAttribute(op.ctx, written, meant);
    }
  }
}

} // namespace mlird::ods

namespace mlird {
extern const RuleFamily odsAttributeRules = {ods::rules};
} // namespace mlird
