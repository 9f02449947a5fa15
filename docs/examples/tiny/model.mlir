// Two faults in ops of the dialect that TinyOps.td defines.
func.func @main(%x: tensor<4xf32>, %n: tensor<4xi32>) {
  %a = tiny.rleu %x : tensor<4xf32>
  %b = tiny.relu %n : tensor<4xi32>
  return
}
