#include "test/bench/Model.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <random>

namespace mlird::test {
namespace {

constexpr size_t opsInBlock = 7;
/// It has 120 divisors, which gives the blocks many shapes.
constexpr int64_t elements = 55440;

std::string tensor(int64_t batch, int64_t rows, int64_t columns) {
  return llvm::formatv("tensor<{0}x{1}x{2}xf32>", batch, rows, columns);
}

int64_t randomDivisor(int64_t number, std::mt19937 &random) {
  int64_t divisor = 2 + static_cast<int64_t>(random() % 60);
  while (number % divisor != 0)
    --divisor;
  return divisor;
}

std::string weight(size_t index, std::mt19937 &random) {
  std::vector<uint8_t> bytes(size_t{1} << 19);
  std::ranges::generate(bytes, std::ref(random));
  return llvm::formatv("  %weight{0} = \"tosa.const\"() <{{values = "
                       "dense<\"0x{1}\"> : {2}}> : () -> {2}",
                       index, llvm::toHex(bytes), tensor(2, 256, 256));
}

} // namespace

Model::Model(size_t ops, size_t weights) {
  std::mt19937 random(ops);
  const std::string input = tensor(1, 1, elements);
  std::string previous = input;
  auto add = [&](const char *format, const auto &...values) {
    lines.push_back(llvm::formatv(format, values...));
  };
  lines.emplace_back();
  add("  %zero = \"tosa.const\"() <{{values = dense<0.0> : {0}}> : () -> {0}",
      "tensor<1xf32>");

  size_t blocks = ops / opsInBlock;
  for (size_t block = 0; block < blocks; ++block) {
    int64_t heads = randomDivisor(elements, random);
    int64_t tokens = randomDivisor(elements / heads, random);
    int64_t width = elements / heads / tokens;
    std::string query = tensor(heads, tokens, width);
    std::string key = tensor(heads, width, tokens);
    std::string score = tensor(heads, tokens, tokens);
    add("  %shape{0} = tosa.const_shape {{values = dense<[{1}, {2}, {3}]> : "
        "tensor<3xindex>} : () -> !tosa.shape<3>",
        block, heads, tokens, width);
    add("  %query{0} = tosa.reshape %x{0}, %shape{0} : ({1}, !tosa.shape<3>) "
        "-> {2}",
        block, previous, query);
    add("  %key{0} = tosa.transpose %query{0} {{perms = array<i32: 0, 2, 1>} : "
        "({1}) -> {2}",
        block, query, key);
    products.push_back(lines.size());
    add("  %score{0} = tosa.matmul %query{0}, %key{0}, %zero, %zero : ({1}, "
        "{2}, tensor<1xf32>, tensor<1xf32>) -> {3}",
        block, query, key, score);
    add("  %gate{0} = tosa.sigmoid %score{0} : ({1}) -> {1}", block, score);
    add("  %mixed{0} = tosa.matmul %gate{0}, %query{0}, %zero, %zero : ({1}, "
        "{2}, tensor<1xf32>, tensor<1xf32>) -> {2}",
        block, score, query);
    add("  %x{0} = tosa.add %mixed{1}, %query{1} : ({2}, {2}) -> {2}",
        block + 1, block, query);
    if (block * weights / blocks != (block + 1) * weights / blocks)
      lines.push_back(weight(block, random));
    previous = query;
  }
  lines.front() =
      llvm::formatv("func.func @main(%x0: {0}) -> {1} {{", input, previous);
  add("  return %x{0} : {1}", blocks, previous);
  lines.emplace_back("}");
}

std::string Model::text() const { return llvm::join(lines, "\n") + "\n"; }

} // namespace mlird::test
