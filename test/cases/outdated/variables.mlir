// A variable had a name and a tensor type, and its ops a second dot.
module {
  // want: warning[outdated-tosa] at `name`
  // want: fix `sym_name = "state", type = f32, var_shape = dense<[2, 3]> : tensor<2xindex>`
  "tosa.variable"() <{name = "state", type = tensor<2x3xf32>}> : () -> ()
  func.func @step(%x: tensor<2x3xf32>) {
    // want: warning[outdated-tosa] at `tosa.variable.write`
    // want: fix `tosa.variable_write @state`
    tosa.variable.write @state, %x : tensor<2x3xf32>
    // want: warning[outdated-tosa] at `tosa.variable.read`
    // want: fix `"tosa.variable_read"()`
    %0 = "tosa.variable.read"() <{name = "state"}> : () -> tensor<2x3xf32>
    return
  }
}
