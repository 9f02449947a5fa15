// The reduced loop has 16 steps in the left operand and 12 in the right.
#left = affine_map<(m, n, k) -> (m, k)>
#right = affine_map<(m, n, k) -> (k, n)>
#sum = affine_map<(m, n, k) -> (m, n)>
func.func @tile(%a: vector<4x16xf32>, %b: vector<12x8xf32>, %acc: vector<4x8xf32>) -> vector<4x8xf32> {
  // want: error[loop-size] at `4x16` or `12x8` or `%a,` or `%b` saying `16` `12`
  %out = vector.contract {indexing_maps = [#left, #right, #sum], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %acc : vector<4x16xf32>, vector<12x8xf32> into vector<4x8xf32>
  return %out : vector<4x8xf32>
}
