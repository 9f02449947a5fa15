// An op in a form that the tables do not foresee is passed over, and so is one that lacks its parts.
// want: quiet
func.func @f(%x: tensor<2x3xf32>, %t: !torch.vtensor<[2,3],f32>) {
  %a = tt.trans %x : tensor<2x3xf32>
  %b = tt.reshape %x [1 ^ 2] : tensor<2x3xf32> -> tensor<7xf32>
  %c:2 = "onnx.Reshape"() : () -> (i32, i32)
  "onnx.Concat"(%x) : (tensor<2x3xf32>) -> ()
  %d = "onnx.Resize"(%x) : (tensor<2x3xf32>) -> tensor<4x6xf32>
  %e = torch.aten.view %t : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2;3]>
  %g = torch.aten.cat %t, %t : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor
  %h = torch.constant.int four
  return
}
