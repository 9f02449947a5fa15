// A -1 keeps a size, and a new dimension has none.
func.func @f(%x: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3],f32> {
  %int-1 = torch.constant.int -1
  %size = torch.prim.ListConstruct %int-1, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  // want: error[broadcast-shape] at `%size` saying `-1`
  // want: first fix `%int2, %int-1`
  %out = torch.aten.broadcast_to %x, %size : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
  return %out : !torch.vtensor<[2,3],f32>
}
