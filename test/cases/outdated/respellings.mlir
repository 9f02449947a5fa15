// Only the spelling of these ops has changed.
func.func @respelled(%x: tensor<4x6xf32>, %n: tensor<4xi32>, %c: tensor<i1>) {
  // want: warning[outdated-tosa] at `value` saying `values`
  // want: fix `<{values = dense<1.0>`
  %one = "tosa.const"() <{value = dense<1.0> : tensor<4x6xf32>}> : () -> tensor<4x6xf32>
  // want: warning[outdated-tosa] at `tosa.reduce_prod` saying `reduce_product` `i32`
  // want: fix `"tosa.reduce_product"(%x) {axis = 1 : i32}`
  %product = "tosa.reduce_prod"(%x) {axis = 1 : i64} : (tensor<4x6xf32>) -> tensor<4x1xf32>
  // want: warning[outdated-tosa] at `tosa.int_div`
  // want: fix `tosa.intdiv %n, %n`
  %ratio = tosa.int_div %n, %n : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  // want: warning[outdated-tosa] at `"IGNORE"`
  // want: fix `{nan_mode = IGNORE}`
  %most = tosa.maximum %x, %one {nan_mode = "IGNORE"} : (tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<4x6xf32>
  // want: warning[outdated-tosa] at `"IGNORE"`
  // want: fix `<{nan_mode = #tosa.nan_mode<IGNORE>}>`
  %least = "tosa.minimum"(%x, %one) <{nan_mode = "IGNORE"}> : (tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<4x6xf32>
  // want: warning[outdated-tosa] at `%c`
  // want: fix `tosa.cond_if %c : tensor<i1> ->`
  %either = tosa.cond_if %c -> (tensor<4x6xf32>) {
    tosa.yield %most : tensor<4x6xf32>
  } else {
    tosa.yield %least : tensor<4x6xf32>
  }
  return
}
