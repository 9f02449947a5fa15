func.func @channels(%x: tensor<4xf32>, %token: !stablehlo.token) {
  %sent = "stablehlo.send"(%x, %token) {channel_handle = #stablehlo.channel_handle<handle = 5, type = 2>, is_host_transfer = true} : (tensor<4xf32>, !stablehlo.token) -> !stablehlo.token
  %passed = "stablehlo.send"(%x, %token) {channel_handle = #stablehlo.channel_handle<handle = 6, type = 1>} : (tensor<4xf32>, !stablehlo.token) -> !stablehlo.token
  // want: error[stablehlo-collective] at `2` saying `from the host needs 3`
  // want: fix `handle = 7, type = 3`
  %got:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 7, type = 2>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<4xf32>, !stablehlo.token)
  return
}
