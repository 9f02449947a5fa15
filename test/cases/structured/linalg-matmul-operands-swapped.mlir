// The operands are in the wrong order: 40x24 times 6x40 has inner sizes 24 and 6. Swapped, everything fits.
func.func @project(%x: tensor<6x40xf32>, %w: tensor<40x24xf32>, %acc: tensor<6x24xf32>) -> tensor<6x24xf32> {
  // want: error[loop-size] at `%w, %x` or `40x24` or `6x40` saying `24` `6`
  // want: fix `ins(%x, %w`
  %out = linalg.matmul ins(%w, %x : tensor<40x24xf32>, tensor<6x40xf32>) outs(%acc : tensor<6x24xf32>) -> tensor<6x24xf32>
  return %out : tensor<6x24xf32>
}
