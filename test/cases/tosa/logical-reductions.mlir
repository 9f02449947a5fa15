// Only booleans can be all or any true.
func.func @reduce(%n: tensor<4xi32>, %x: tensor<4xf32>, %flags: tensor<4xi1>) {
  // want: error[tosa-element-type] at `tensor<4xi32>` saying `i1` `i32`
  %all = tosa.reduce_all %n {axis = 0 : i32} : (tensor<4xi32>) -> tensor<1xi32>
  // want: error[tosa-element-type] at `tensor<4xf32>` saying `i1` `f32`
  %any = tosa.reduce_any %x {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
  %set = tosa.reduce_any %flags {axis = 0 : i32} : (tensor<4xi1>) -> tensor<1xi1>
  return
}
