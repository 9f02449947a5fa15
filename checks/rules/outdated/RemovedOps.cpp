#include "checks/rules/outdated/RemovedOps.h"

#include "checks/dialects/outdated/UpgradeEdits.h"
#include "checks/ir/OpCatalog.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlird {

constexpr Rule outdatedSyntax = {
    "outdated-syntax", Severity::Warning,
    "An op of another dialect is in the form of an older MLIR release",
    R"(MLIR has renamed, moved or removed the op since LLVM 19, or writes it otherwise.
Among these are `expand_shape` without `output_shape`, `vector.splat`,
`vector.extractelement`, `bufferization.to_memref`, `linalg.matmul_transpose_b`,
`linalg.elemwise_binary`, a `linalg.map` whose body takes only the inputs, and the
ops of `mesh`.

```mlir
%x = vector.extractelement %v[%i : index] : vector<8xf32>
```

Where one form of MLIR 22 does the same, the fix writes it, and is safe.)"};

namespace {

/// Adds what must change besides the op's name, or changes that otherwise: its
/// edit comes first. Fails if there is no one right answer.
using Rewrite = bool (*)(const OpContext &ctx, std::vector<Edit> &edits);

struct RemovedOp {
  StringLiteral name;
  /// Empty if nothing has taken its place.
  StringLiteral successor;
  Rewrite rewrite = nullptr;
};

/// `[%i : i32] : vector<8xf32>` becomes `[%i] : f32 from vector<8xf32>`.
bool rewriteElementAccess(const OpContext &ctx, std::vector<Edit> &edits) {
  const StatementText &text = ctx.text();
  SmallVector<Range> lists = text.lists();
  SmallVector<Range> types = text.types();
  if (text.isGeneric() || lists.size() != 1 || types.empty())
    return false;
  StringRef joint = text.opName().contains("insert") ? " into " : " from ";
  edits.push_back(insertAt(types.back().begin,
                           text.slice(text.elementType(types.back())) + joint));
  ArrayRef<Token> position =
      text.tokensIn(lists.front()).drop_front().drop_back();
  if (position.size() != 3)
    return position.empty();
  std::string index = position[0].text.str();
  if (!position[2].is("index")) {
    index = helperName(ctx, "index");
    edits.push_back(insertStatements(
        text, llvm::formatv("{0} = arith.index_castui {1} : {2} to index",
                            index, position[0].text, position[2].text)
                  .str()));
  }
  edits.push_back({lists.front(), "[" + index + "]"});
  return true;
}

/// The function becomes the op's name. That op neither converts nor broadcasts,
/// so all types must be the same.
bool rewriteElementwise(const OpContext &ctx, std::vector<Edit> &edits) {
  const StatementText &text = ctx.text();
  SmallVector<Range> types = text.types();
  std::optional<AttributeText> attribute = text.attribute("fun");
  if (text.isGeneric() ||
      llvm::any_of(types,
                   [&](Range type) {
                     return text.slice(type) != text.slice(types.front());
                   }) ||
      llvm::any_of(text.attributes(), [](const AttributeText &other) {
        return other.name != "fun" && other.name != "cast";
      }))
    return false;
  StringRef function = text.opName().ends_with("unary") ? "exp" : "add";
  if (attribute)
    function =
        text.slice(attribute->value).split('<').second.rtrim("> ").trim();
  std::string named = ("linalg." + function.split("_signed").first).str();
  edits.front().text =
      isKnownOp(*ctx.mlirContext(), named)
          ? named
          : ("linalg.elementwise kind=#linalg.elementwise_kind<" + function +
             ">")
                .str();
  for (Range dictionary : text.dictionaries())
    edits.push_back(
        {{text.tokenAt(dictionary.begin)[-1].range().end, dictionary.end}, ""});
  return true;
}

bool rewriteArrow(const OpContext &ctx, std::vector<Edit> &edits) {
  for (const Token &token : ctx.text().arguments())
    if (token.is("->") && !ctx.text().isGeneric())
      edits.push_back({token.range(), "into"});
  return true;
}

bool rewriteYield(const OpContext &ctx, std::vector<Edit> &edits) {
  for (const Body *body : ctx.statement().bodies)
    if (body->last)
      if (StatementText last(*body->last); last.opName() == "vector.yield")
        edits.push_back({last.opNameRange(), "gpu.yield"});
  return true;
}

/// `%vector, %tile, %index` becomes `%vector, %tile[%index]`.
bool rewriteTileIndex(const OpContext &ctx, std::vector<Edit> &edits) {
  ArrayRef<Token> tokens = ctx.text().arguments();
  if (!ctx.text().isGeneric() && tokens.size() > 4)
    edits.push_back({{tokens[3].offset, tokens[4].range().end},
                     ("[" + tokens[4].text + "]").str()});
  return true;
}

/// A mesh is now a grid, and a reduction's kind has lost its brackets.
bool rewriteMesh(const OpContext &ctx, std::vector<Edit> &edits) {
  ArrayRef<Token> tokens = ctx.text().arguments();
  for (auto [i, token] : llvm::enumerate(tokens)) {
    if (token.is("mesh_axes"))
      edits.push_back({token.range(), "grid_axes"});
    else if (token.is("!mesh.sharding"))
      edits.push_back({token.range(), "!shard.sharding"});
    else if (token.is("reduction") && i + 4 < tokens.size() &&
             tokens[i + 2].is('<'))
      edits.push_back({{tokens[i + 2].offset, tokens[i + 4].range().end},
                       tokens[i + 3].text.str()});
  }
  return true;
}

bool hasNoRewrite(const OpContext &, std::vector<Edit> &) { return false; }

constexpr RemovedOp removedOps[] = {
    {"arm_sme.intr.cntsb", "arm_sme.streaming_vl", hasNoRewrite},
    {"arm_sme.intr.cntsh", "arm_sme.streaming_vl", hasNoRewrite},
    {"arm_sme.intr.cntsw", "arm_sme.streaming_vl", hasNoRewrite},
    {"arm_sme.move_tile_slice_to_vector", "arm_sme.extract_tile_slice"},
    {"arm_sme.move_vector_to_tile_slice", "arm_sme.insert_tile_slice",
     rewriteTileIndex},
    {"gpu.module_end", ""},
    {"linalg.elemwise_binary", "linalg.elementwise", rewriteElementwise},
    {"linalg.elemwise_unary", "linalg.elementwise", rewriteElementwise},
    {"llvm.intr.experimental.stepvector", "llvm.intr.stepvector"},
    {"mesh.mesh", "shard.grid"},
    {"mesh.mesh_shape", "shard.grid_shape"},
    {"nvvm.cp.async.mbarrier.arrive.shared", "nvvm.cp.async.mbarrier.arrive"},
    {"nvvm.mbarrier.arrive.expect_tx.shared", "nvvm.mbarrier.arrive.expect_tx"},
    {"nvvm.mbarrier.arrive.nocomplete.shared",
     "nvvm.mbarrier.arrive.nocomplete"},
    {"nvvm.mbarrier.arrive.shared", "nvvm.mbarrier.arrive"},
    {"nvvm.mbarrier.init.shared", "nvvm.mbarrier.init"},
    {"nvvm.mbarrier.inval.shared", "nvvm.mbarrier.inval"},
    {"nvvm.mbarrier.test.wait.shared", "nvvm.mbarrier.test.wait"},
    {"nvvm.mbarrier.try_wait.parity.shared", "nvvm.mbarrier.try_wait.parity"},
    {"nvvm.prefetch.tensormap", "nvvm.prefetch", hasNoRewrite},
    {"nvvm.vote.ballot.sync", "nvvm.vote.sync", hasNoRewrite},
    {"rocdl.waitcnt", "rocdl.s.waitcnt"},
    {"spirv.INTEL.JointMatrixLoad", ""},
    {"spirv.INTEL.JointMatrixMad", ""},
    {"spirv.INTEL.JointMatrixStore", ""},
    {"spirv.INTEL.JointMatrixWorkItemLength", ""},
    {"vector.extractelement", "vector.extract", rewriteElementAccess},
    {"vector.flat_transpose", "llvm.intr.matrix.transpose", rewriteArrow},
    {"vector.insertelement", "vector.insert", rewriteElementAccess},
    {"vector.matrix_multiply", "llvm.intr.matrix.multiply"},
    {"vector.reshape", ""},
    {"vector.warp_execute_on_lane_0", "gpu.warp_execute_on_lane_0",
     rewriteYield},
};

/// Each of these stood for one LLVM intrinsic, which is now called by name.
constexpr StringLiteral removedIntrinsics[] = {
    "amx.tdpbf16ps",
    "amx.tdpbssd",
    "amx.tdpbsud",
    "amx.tdpbusd",
    "amx.tdpbuud",
    "amx.tileloadd64",
    "amx.tilestored64",
    "amx.tilezero",
    "x86vector.avx.intr.dp.ps.256",
    "x86vector.avx.intr.rsqrt.ps.256",
    "x86vector.avx512.intr.mask.compress",
    "x86vector.avx512.intr.mask.rndscale.pd.512",
    "x86vector.avx512.intr.mask.rndscale.ps.512",
    "x86vector.avx512.intr.mask.scalef.pd.512",
    "x86vector.avx512.intr.mask.scalef.ps.512",
    "x86vector.avx512.intr.vp2intersect.d.512",
    "x86vector.avx512.intr.vp2intersect.q.512"};

} // namespace

bool reportRemovedOp(RuleContext &ctx, StringRef name) {
  const RemovedOp *removed = llvm::find_if(
      removedOps, [&](const RemovedOp &op) { return op.name == name; });
  std::string successor;
  Rewrite rewrite = rewriteMesh;
  if (removed != std::end(removedOps)) {
    successor = removed->successor;
    rewrite = removed->rewrite;
  } else if (llvm::is_contained(removedIntrinsics, name)) {
    successor = "llvm.call_intrinsic";
    rewrite = hasNoRewrite;
  } else {
    // The other ops of `mesh` have only changed their dialect.
    successor = ("shard." + name.split('.').second).str();
    if (!name.starts_with("mesh.") || !isKnownOp(*ctx.mlirContext(), successor))
      return false;
  }
  Finding finding =
      ctx.report(outdatedSyntax, ctx.opNameRange(),
                 "outdated " + name +
                     (successor.empty() ? ": MLIR has removed it"
                                        : ": it is now " + successor));
  std::vector<Edit> edits = {{ctx.opNameRange(), successor}};
  if (finding.wantsFixes() && !successor.empty() &&
      (!rewrite || rewrite(ctx, edits)))
    finding.safeFix("upgrade to MLIR 22", std::move(edits));
  return true;
}

} // namespace mlird
