// A generated TOSA model: one long function, as exporters write it.

#ifndef MLIRD_TEST_BENCH_MODEL_H
#define MLIRD_TEST_BENCH_MODEL_H

#include <string>
#include <vector>

namespace mlird::test {

struct Model {
  std::vector<std::string> lines;
  /// The lines that hold a `tosa.matmul`.
  std::vector<size_t> products;

  /// Attention blocks of changing sizes, so that few statements are alike. The
  /// weights are hex constants of 1 MiB of text each.
  Model(size_t ops, size_t weights);
  std::string text() const;
};

} // namespace mlird::test

#endif
