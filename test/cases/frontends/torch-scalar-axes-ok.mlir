// PyTorch takes a scalar for a vector when it reads an axis.
// want: quiet
func.func @f(%x: !torch.vtensor<[],f32>) -> !torch.vtensor<[1],f32> {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %t = torch.aten.transpose.int %x, %int0, %int-1 : !torch.vtensor<[],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>
  %s = torch.aten.squeeze.dim %t, %int-1 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %out = torch.aten.flatten.using_ints %s, %int0, %int-1 : !torch.vtensor<[],f32>, !torch.int, !torch.int -> !torch.vtensor<[1],f32>
  return %out : !torch.vtensor<[1],f32>
}
