// The batch is on both sides, so the other sizes must agree.
func.func @onnx(%x: tensor<?x3x8x8xf32>) {
  %rest = onnx.Constant dense<[0, -1]> : tensor<2xi64>
  // want: error[hidden-shape] at `%rest` saying `192` `190`
  %0 = "onnx.Reshape"(%x, %rest) : (tensor<?x3x8x8xf32>, tensor<2xi64>) -> tensor<?x190xf32>
  %1 = "onnx.Reshape"(%x, %rest) : (tensor<?x3x8x8xf32>, tensor<2xi64>) -> tensor<?x192xf32>
  return
}
func.func @torch(%x: !torch.vtensor<[?,3,4],f32>) {
  %int0 = torch.constant.int 0
  %int12 = torch.constant.int 12
  %int13 = torch.constant.int 13
  %batch = torch.aten.size.int %x, %int0 : !torch.vtensor<[?,3,4],f32>, !torch.int -> !torch.int
  %wrong = torch.prim.ListConstruct %batch, %int13 : (!torch.int, !torch.int) -> !torch.list<int>
  // want: error[hidden-shape] at `%wrong` saying `12` `13`
  %0 = torch.aten.view %x, %wrong : !torch.vtensor<[?,3,4],f32>, !torch.list<int> -> !torch.vtensor<[?,13],f32>
  %right = torch.prim.ListConstruct %batch, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %x, %right : !torch.vtensor<[?,3,4],f32>, !torch.list<int> -> !torch.vtensor<[?,12],f32>
  return
}
