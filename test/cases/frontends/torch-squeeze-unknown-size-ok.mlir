// A `?` may be 1, so the rank is open.
// want: quiet
func.func @f(%x: !torch.vtensor<[?,5],f32>) -> !torch.vtensor<[5],f32> {
  %int0 = torch.constant.int 0
  %kept = torch.aten.squeeze.dim %x, %int0 : !torch.vtensor<[?,5],f32>, !torch.int -> !torch.vtensor<[?,5],f32>
  %out = torch.aten.squeeze %x : !torch.vtensor<[?,5],f32> -> !torch.vtensor<[5],f32>
  return %out : !torch.vtensor<[5],f32>
}
