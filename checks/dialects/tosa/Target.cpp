#include "checks/dialects/tosa/Target.h"

#include "checks/ops/OpContext.h"

#include "mlir/Dialect/Tosa/IR/TosaProfileCompliance.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird {
namespace {

using ComplianceMaps =
    std::pair<OperationProfileComplianceMap, OperationExtensionComplianceMap>;
ComplianceMaps mapsOf(const TosaProfileCompliance &compliance);

/// Reads MLIR's private compliance tables. Their getter does not link
/// everywhere, since GCC and Clang mangle its name differently. An explicit
/// instantiation is allowed to name private members.
template <auto profiles, auto extensions>
struct MapReader {
  friend ComplianceMaps mapsOf(const TosaProfileCompliance &compliance) {
    return {compliance.*profiles, compliance.*extensions};
  }
};
template struct MapReader<&TosaProfileCompliance::profileComplianceMap,
                          &TosaProfileCompliance::extensionComplianceMap>;

/// MLIR's tables. Its own checks copy a whole table for each op, so the lookup
/// is done here.
struct Tables {
  Tables() {
    TosaProfileCompliance compliance;
    std::tie(profiles, extensions) = mapsOf(compliance);
    for (uint32_t value = 1; value <= getMaxEnumValForExtension(); ++value)
      cooperating.push_back(
          compliance.getCooperativeProfiles(static_cast<Extension>(value)));
  }

  ArrayRef<Profile> profilesFor(Extension extension) const {
    return cooperating[static_cast<uint32_t>(extension) - 1];
  }

  OperationProfileComplianceMap profiles;
  OperationExtensionComplianceMap extensions;
  SmallVector<SmallVector<Profile>> cooperating;
};

const Tables &tables() {
  static const Tables instance;
  return instance;
}

template <typename Feature>
struct Row {
  const OpComplianceInfo<Feature> *needs = nullptr;
  bool draft = false;
};

template <typename Feature>
using Table =
    std::unordered_map<std::string, SmallVector<OpComplianceInfo<Feature>>>;

template <typename Feature>
Row<Feature> findRow(const Table<Feature> &table, const std::string &opName,
                     ArrayRef<TypeInfo> types) {
  auto groups = table.find(opName);
  if (groups == table.end())
    return {};
  for (const OpComplianceInfo<Feature> &group : groups->second)
    for (const auto &[listed, version] : group.operandTypeInfoSet)
      if (llvm::equal(listed, types, [](TypeInfo left, TypeInfo right) {
            return left.typeID == right.typeID &&
                   left.bitWidth == right.bitWidth;
          }))
        return {&group, version != SpecificationVersion::V_1_0};
  return {};
}

/// What the target lacks of `needed`, as in "the bf16 extension". Empty if it
/// lacks nothing.
template <typename Feature>
std::string lacking(const TosaTarget &target, ArrayRef<Feature> needed,
                    bool needsAll) {
  SmallVector<StringRef> missing;
  for (Feature feature : needed)
    if (!target.has(stringifyEnum(feature)))
      missing.push_back(stringifyEnum(feature));
  if (missing.empty() || (!needsAll && missing.size() < needed.size()))
    return {};
  return formatv("the {0} {1}{2}",
                 llvm::join(missing, needsAll ? " and " : " or "),
                 std::is_same_v<Feature, Profile> ? "profile" : "extension",
                 needsAll && missing.size() > 1 ? "s" : "");
}

std::string lackingExtensions(const TosaTarget &target,
                              ArrayRef<Extension> needed, bool needsAll) {
  std::string missing = lacking(target, needed, needsAll);
  for (Extension extension : needed)
    if (missing.empty() && target.has(stringifyEnum(extension)))
      missing = lacking(target, tables().profilesFor(extension), false);
  return missing;
}

/// For the ops that work on any type, such as control flow.
std::string lackingForAnyType(Operation *op, const TosaTarget &target) {
  SmallVector<Profile> profiles;
  SmallVector<Extension> extensions;
  if (auto query = dyn_cast<QueryProfileInterface>(op))
    for (ArrayRef<Profile> group : query.getProfiles())
      llvm::append_range(profiles, group);
  if (auto query = dyn_cast<QueryExtensionInterface>(op))
    for (ArrayRef<Extension> group : query.getExtensions())
      llvm::append_range(extensions, group);
  std::string missing = lackingExtensions(target, extensions, false);
  return missing.empty() ? lacking<Profile>(target, profiles, false) : missing;
}

/// The types of TOSA are those that a constant can have.
bool isTosaType(Type type) {
  if (isa<shapeType>(type))
    return true;
  if (!type.isSignlessIntOrFloat() && !isa<mxint8Type>(type))
    return false;
  TypeInfo info{type.getTypeID(), getBitWidth(type)};
  return findRow(tables().profiles, "tosa.const", info).needs ||
         findRow(tables().extensions, "tosa.const", info).needs;
}

std::string spellTypes(Operation *op) {
  auto spellAll = [](TypeRange types) {
    SmallVector<std::string> elements;
    for (Type type : types)
      if (!isa<shapeType>(type))
        elements.push_back(spell(getElementTypeOrSelf(type)));
    elements.erase(llvm::unique(elements), elements.end());
    return llvm::join(elements, ", ");
  };
  std::string inputs = spellAll(op->getOperandTypes());
  std::string results = spellAll(op->getResultTypes());
  if (auto variable = dyn_cast<VariableOp>(op))
    results = spell(variable.getType());
  std::string text = inputs.empty() || results.empty() || inputs == results
                         ? (inputs.empty() ? results : inputs)
                         : inputs + " to " + results;
  if (auto accumulator = op->getAttrOfType<TypeAttr>("acc_type"))
    text += " with acc_type " + spell(accumulator.getValue());
  return text;
}

template <typename Feature>
llvm::Error addFeatures(TosaTarget &target, StringRef kind, StringRef list,
                        uint32_t highest) {
  SmallVector<StringRef> known;
  for (uint32_t value = 1; value <= highest; ++value)
    known.push_back(stringifyEnum(static_cast<Feature>(value)));
  for (StringRef name : llvm::split(list, ',')) {
    if (const StringRef *found = llvm::find(known, name); found != known.end())
      target.features.push_back(*found);
    else if (!name.empty() && name != "none")
      return llvm::createStringError(
          formatv("unknown TOSA {0} '{1}'; the {0}s are {2}", kind, name,
                  llvm::join(known, ", ")));
  }
  return llvm::Error::success();
}

llvm::Error setOption(TosaTarget &target, StringRef option) {
  auto [key, value] = option.split('=');
  if (key == "profiles")
    return addFeatures<Profile>(target, "profile", value,
                                getMaxEnumValForProfile());
  if (key == "extensions")
    return addFeatures<Extension>(target, "extension", value,
                                  getMaxEnumValForExtension());
  if (key == "level" && (value == "8k" || value == "none"))
    target.bounded = value == "8k";
  else if (key == "specification_version" &&
           (value == "1.0" || value == "1.1.draft"))
    target.draft = value != "1.0";
  else
    return llvm::createStringError(
        formatv("'{0}' is none of profiles=LIST, extensions=LIST, "
                "level=8k|none and specification_version=1.0|1.1.draft",
                option));
  return llvm::Error::success();
}

} // namespace

bool TosaTarget::has(StringRef feature) const {
  return llvm::is_contained(features, feature);
}

TosaLimits TosaTarget::limits() const {
  TosaLevel level = bounded ? TOSA_LEVEL_EIGHTK : TOSA_LEVEL_NONE;
  return {level.MAX_RANK,
          level.MAX_KERNEL,
          level.MAX_STRIDE,
          level.MAX_SCALE,
          level.MAX_LOG2_SIZE,
          level.MAX_NESTING,
          level.MAX_TENSOR_LIST_SIZE};
}

StringRef TosaTarget::prematureFeature() const {
  for (StringRef feature : features) {
    std::optional<Extension> extension = symbolizeExtension(feature);
    if (!draft && extension && getMinVersion(*extension).getMinor() > 0)
      return feature;
  }
  return {};
}

llvm::Expected<TosaTarget> parseTosaTarget(StringRef options) {
  TosaTarget target;
  SmallVector<StringRef> words;
  llvm::SplitString(options, words);
  for (StringRef option : words)
    if (llvm::Error error = setOption(target, option))
      return error;
  if (StringRef feature = target.prematureFeature(); !feature.empty())
    return llvm::createStringError(
        "the " + feature + " extension needs specification_version=1.1.draft");
  return target;
}

std::optional<TosaTarget> declaredTosaTarget(Operation *op) {
  auto declared = dyn_cast_if_present<TargetEnvAttr>(
      op->getDiscardableAttr(targetEnvAttribute));
  if (!declared)
    return std::nullopt;
  TosaTarget target{declared.getSpecificationVersion() !=
                        SpecificationVersion::V_1_0,
                    declared.getLevel() == Level::eightK};
  for (Profile profile : declared.getProfiles())
    target.features.push_back(stringifyEnum(profile));
  for (Extension extension : declared.getExtensions())
    target.features.push_back(stringifyEnum(extension));
  return target;
}

std::optional<TosaTarget> tosaTargetOf(Operation *op, StringRef options) {
  for (; op; op = op->getParentOp())
    if (!op->getRawDictionaryAttrs().empty() &&
        op->hasTrait<mlir::OpTrait::SymbolTable>())
      if (std::optional<TosaTarget> target = declaredTosaTarget(op))
        return target;
  if (options.empty())
    return std::nullopt;
  // The front ends refuse options that do not parse.
  return llvm::expectedToOptional(parseTosaTarget(options));
}

std::optional<std::string> findUnsupported(Operation *op,
                                           const TosaTarget &target) {
  for (TypeRange types :
       {TypeRange(op->getOperandTypes()), TypeRange(op->getResultTypes())})
    for (Type type : types)
      if (Type element = getElementTypeOrSelf(type); !isTosaType(element))
        return "no TOSA profile or extension has the type " + spell(element);

  std::string name = op->getName().getStringRef().str();
  const Tables &listed = tables();
  if (!listed.profiles.contains(name) && !listed.extensions.contains(name)) {
    std::string missing = lackingForAnyType(op, target);
    if (missing.empty())
      return std::nullopt;
    return formatv("{0} needs {1}, which the target lacks", name, missing);
  }

  SmallVector<TypeInfo> types = ProfileInfoDepot(op).getInfo();
  Row<Profile> profile = findRow(listed.profiles, name, types);
  Row<Extension> extension = findRow(listed.extensions, name, types);
  if (!profile.needs && !extension.needs)
    return formatv("no TOSA profile or extension has {0} for {1}", name,
                   spellTypes(op));
  std::string missing;
  if (profile.needs)
    missing = lacking<Profile>(target, profile.needs->mode,
                               profile.needs->condition == allOf);
  if (missing.empty() && extension.needs)
    missing = lackingExtensions(target, extension.needs->mode,
                                extension.needs->condition == allOf);
  if ((profile.draft || extension.draft) && !target.draft)
    missing += (missing.empty() ? "" : " and ") +
               std::string("specification version 1.1.draft");
  if (missing.empty())
    return std::nullopt;
  return formatv("{0} for {1} needs {2}, which the target lacks", name,
                 spellTypes(op), missing);
}

} // namespace mlird
