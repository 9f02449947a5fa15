// Ops on tensors and vectors. ParityTest.cpp plants typos in these parts.
// want: clean
#same = affine_map<(d0, d1) -> (d0, d1)>
func.func @layers(%x: tensor<2x3xf32>, %bias: f32) -> tensor<8xf32> {
  %empty = tensor.empty() : tensor<2x3xf32>
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<2x3xf32>) outs(%empty : tensor<2x3xf32>) {
  ^bb0(%in: f32, %out: f32):
    %sum = arith.addf %in, %bias fastmath<fast> : f32
    linalg.yield %sum : f32
  } -> tensor<2x3xf32>
  %1 = linalg.map { math.exp } ins(%0 : tensor<2x3xf32>) outs(%empty : tensor<2x3xf32>)
  %2 = tensor.pad %1 low[0, 1] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %bias : f32
  } : tensor<2x3xf32> to tensor<2x4xf32>
  %3 = tensor.collapse_shape %2 [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
  return %3 : tensor<8xf32>
}
// -----
func.func @planar(%image: tensor<1x4x6x3xf32>) -> tensor<3x1xf32> {
  %0 = tosa.transpose %image {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x4x6x3xf32>) -> tensor<1x3x4x6xf32>
  %shape = tosa.const_shape {values = dense<[3, 24]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %0, %shape : (tensor<1x3x4x6xf32>, !tosa.shape<2>) -> tensor<3x24xf32>
  %2 = tosa.reduce_sum %1 {axis = 1 : i32} : (tensor<3x24xf32>) -> tensor<3x1xf32>
  return %2 : tensor<3x1xf32>
}
// -----
func.func @rows(%m: memref<8x8xf32>, %i: index, %pad: f32, %mask: vector<4xi1>) -> f32 {
  %view = memref.subview %m[0, 0] [4, 4] [1, 1] : memref<8x8xf32> to memref<4x4xf32, strided<[8, 1]>>
  %row = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true]} : memref<8x8xf32>, vector<4xf32>
  %sum = vector.mask %mask { vector.reduction <add>, %row : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %first = vector.extract %row[0] : f32 from vector<4xf32>
  memref.store %first, %view[%i, %i] : memref<4x4xf32, strided<[8, 1]>>
  return %sum : f32
}
