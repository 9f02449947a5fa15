// want: clean
// One op of each custom form.
func.func @forms(%m: tensor<4x6xf32>, %s: tensor<f32>, %i: tensor<i32>, %image: tensor<1x8x8x3xf32>, %kernel: tensor<3x3x3x5xf32>, %state: tensor<2xui64>) {
  %c = stablehlo.constant {origin = "test"} dense<1.0> : tensor<4x6xf32>
  %sum = stablehlo.add %m, %c : tensor<4x6xf32>
  %half = stablehlo.convert %sum : (tensor<4x6xf32>) -> tensor<4x6xbf16>
  %less = stablehlo.compare LT, %m, %c, FLOAT : (tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<4x6xi1>
  %pick = stablehlo.select %less, %m, %c : tensor<4x6xi1>, tensor<4x6xf32>
  %limited = stablehlo.clamp %s, %m, %s : (tensor<f32>, tensor<4x6xf32>, tensor<f32>) -> tensor<4x6xf32>
  %z = stablehlo.complex %m, %c : tensor<4x6xcomplex<f32>>
  %spectrum = stablehlo.fft %m, type = RFFT, length = [6] : (tensor<4x6xf32>) -> tensor<4x4xcomplex<f32>>
  %coarse = stablehlo.reduce_precision %m, format = e5m10 : tensor<4x6xf32>
  %count = stablehlo.iota dim = 1 : tensor<4x6xi32>
  %part = stablehlo.slice %m [0:4:2, 1:3] : (tensor<4x6xf32>) -> tensor<2x2xf32>
  %box = stablehlo.dynamic_slice %m, %i, %i, sizes = [2, 2] : (tensor<4x6xf32>, tensor<i32>, tensor<i32>) -> tensor<2x2xf32>
  %wide = stablehlo.pad %part, %s, low = [0, 1], high = [0, -1], interior = [0, 1] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2x3xf32>
  %gram = stablehlo.dot_general %m, %m, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<4xf32>
  %square = stablehlo.dot %part, %box, precision = [HIGH, HIGH] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %factor = stablehlo.cholesky %square, lower = true : tensor<2x2xf32>
  %trace = stablehlo.einsum %part, %box, config = "ij,ij->i" : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
  %map = stablehlo.convolution(%image, %kernel) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 1], [0, 1]], reverse = [false, true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x8x3xf32>, tensor<3x3x3x5xf32>) -> tensor<1x4x4x5xf32>
  %rows = stablehlo.reduce(%m init: %s) applies stablehlo.maximum across dimensions = [1] : (tensor<4x6xf32>, tensor<f32>) -> tensor<4xf32>
  %best:2 = stablehlo.reduce(%m init: %s), (%count init: %i) across dimensions = [1] : (tensor<4x6xf32>, tensor<4x6xi32>, tensor<f32>, tensor<i32>) -> (tensor<4xf32>, tensor<4xi32>)
   reducer(%a: tensor<f32>, %b: tensor<f32>) (%at: tensor<i32>, %bt: tensor<i32>) {
    %wins = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<f32>
    %place = stablehlo.select %wins, %at, %bt : tensor<i1>, tensor<i32>
    stablehlo.return %value, %place : tensor<f32>, tensor<i32>
  }
  %last = stablehlo.while(%n = %i) : tensor<i32> attributes {unroll = 2}
  cond {
    %more = stablehlo.compare LT, %n, %i, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = stablehlo.add %n, %i : tensor<i32>
    stablehlo.return %next : tensor<i32>
  }
  %pair = stablehlo.tuple %s, %i : tuple<tensor<f32>, tensor<i32>>
  %second = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<f32>, tensor<i32>>) -> tensor<i32>
  %kept:2 = stablehlo.optimization_barrier %s, %i : tensor<f32>, tensor<i32>
  %token = stablehlo.after_all : !stablehlo.token
  %sharded = stablehlo.custom_call @Sharding(%m) {mhlo.sharding = "{replicated}"} : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %same = stablehlo.composite "test.identity" %s {decomposition = @identity} : (tensor<f32>) -> tensor<f32>
  %fresh, %bits = stablehlo.rng_bit_generator %state, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<8xui32>)
  %erf = chlo.erf %m : tensor<4x6xf32> -> tensor<4x6xf32>
  %scaled = chlo.broadcast_multiply %m, %s : (tensor<4x6xf32>, tensor<f32>) -> tensor<4x6xf32>
  %top, %where = chlo.top_k(%m, k = 2) : tensor<4x6xf32> -> (tensor<4x2xf32>, tensor<4x2xi32>)
  return
}
func.func private @identity(%x: tensor<f32>) -> tensor<f32> {
  return %x : tensor<f32>
}
