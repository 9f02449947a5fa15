// The -1 stands for 56, and the result type says 48.
func.func @flatten(%x: !torch.vtensor<[3,7,8],f32>) -> !torch.vtensor<[3,48],f32> {
  %int3 = torch.constant.int 3
  %int-1 = torch.constant.int -1
  %size = torch.prim.ListConstruct %int3, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  // want: error[reshape-count] at `[3,48]` or `%size`
  // want: fix `!torch.vtensor<[3,56],f32>`
  %out = torch.aten.reshape %x, %size : !torch.vtensor<[3,7,8],f32>, !torch.list<int> -> !torch.vtensor<[3,48],f32>
  return %out : !torch.vtensor<[3,48],f32>
}
