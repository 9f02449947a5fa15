// %rhs lacks the loop j, so MLIR never sets that size of the mask, and prints a huge number for it.
func.func @f(%lhs: vector<4x2xf32>, %rhs: vector<4xf32>, %sum: vector<4x4xf32>, %mask: vector<4x4x2xi1>) {
  // want: error[verifier] at `vector.mask` saying `x?x`
  %0 = vector.mask %mask { vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %lhs, %rhs, %sum : vector<4x2xf32>, vector<4xf32> into vector<4x4xf32> } : vector<4x4x2xi1> -> vector<4x4xf32>
  return
}
