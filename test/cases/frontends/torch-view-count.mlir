// The operand holds 240 elements, and the new sizes 200.
func.func @regroup(%x: !torch.vtensor<[4,6,10],f32>) -> !torch.vtensor<[4,50],f32> {
  %int4 = torch.constant.int 4
  %int50 = torch.constant.int 50
  %size = torch.prim.ListConstruct %int4, %int50 : (!torch.int, !torch.int) -> !torch.list<int>
  // want: error[reshape-count] at `%size` or `[4,50]` saying `240` `200`
  %out = torch.aten.view %x, %size : !torch.vtensor<[4,6,10],f32>, !torch.list<int> -> !torch.vtensor<[4,50],f32>
  return %out : !torch.vtensor<[4,50],f32>
}
