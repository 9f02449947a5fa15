// want: warning[outdated-syntax] at `mesh.mesh`
// want: first fix `shard.grid @m`
mesh.mesh @m(shape = 2)
func.func @f(%v: vector<8xf32>, %j: i32, %i: index, %f: f32, %t: tensor<4xf32>) {
  // want: warning[outdated-syntax] at `vector.insertelement`
  // want: first fix `arith.index_castui %j : i32 to index`
  %0 = vector.insertelement %f, %v[%j : i32] : vector<8xf32>
  // want: warning[outdated-syntax] at `vector.flat_transpose`
  // want: first fix `llvm.intr.matrix.transpose`
  %1 = vector.flat_transpose %v {rows = 2 : i32, columns = 4 : i32} : vector<8xf32> -> vector<8xf32>
  // want: warning[outdated-syntax] at `linalg.elemwise_unary`
  // want: first fix `linalg.abs ins`
  %2 = linalg.elemwise_unary {fun = #linalg.unary_fn<abs>} ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  // want: warning[outdated-syntax] at `vector.warp_execute_on_lane_0`
  // want: first fix `gpu.yield`
  %3 = vector.warp_execute_on_lane_0(%i)[32] -> (f32) {
    vector.yield %f : f32
  }
  // want: warning[outdated-syntax] at `mesh.all_reduce`
  // want: first fix `grid_axes = [0] reduction = max`
  %4 = mesh.all_reduce %t on @m mesh_axes = [0] reduction = <max> : tensor<4xf32> -> tensor<4xf32>
  return
}
