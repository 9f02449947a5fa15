// aten.view keeps the element type.
func.func @fold(%x: !torch.vtensor<[12],f32>) -> !torch.vtensor<[3,4],f16> {
  %rows = torch.constant.int 3
  %cols = torch.constant.int 4
  %size = torch.prim.ListConstruct %rows, %cols : (!torch.int, !torch.int) -> !torch.list<int>
  // want: error[element-type-changed] at `f16`
  %out = torch.aten.view %x, %size : !torch.vtensor<[12],f32>, !torch.list<int> -> !torch.vtensor<[3,4],f16>
  return %out : !torch.vtensor<[3,4],f16>
}
