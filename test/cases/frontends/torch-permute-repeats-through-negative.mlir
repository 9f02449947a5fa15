// In rank 3, -1 is dimension 2, so that one is named twice and dimension 1 never.
func.func @swap(%x: !torch.vtensor<[2,5,7],f32>) -> !torch.vtensor<[2,7,5],f32> {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %int2 = torch.constant.int 2
  %dims = torch.prim.ListConstruct %int0, %int-1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  // want: error[transpose-permutation] at `%dims` saying `2`
  %out = torch.aten.permute %x, %dims : !torch.vtensor<[2,5,7],f32>, !torch.list<int> -> !torch.vtensor<[2,7,5],f32>
  return %out : !torch.vtensor<[2,7,5],f32>
}
