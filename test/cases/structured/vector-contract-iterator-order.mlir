#maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
func.func @tile(%a: vector<4x8xf32>, %b: vector<8x6xf32>, %c: vector<4x6xf32>) {
  // want: error[indexing-map] at `"reduction"` saying `loop n` `parallel`
  // want: first fix `["parallel", "parallel", "reduction"]`
  %r = vector.contract {indexing_maps = #maps, iterator_types = ["parallel", "reduction", "parallel"]} %a, %b, %c : vector<4x8xf32>, vector<8x6xf32> into vector<4x6xf32>
  return
}
