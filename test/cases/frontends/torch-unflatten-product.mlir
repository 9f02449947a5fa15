// 5 heads of 16 make 80, and the last dimension has 96. The open batch size does not matter.
func.func @split_heads(%x: !torch.vtensor<[?,9,96],f32>) -> !torch.vtensor<[?,9,5,16],f32> {
  %int-1 = torch.constant.int -1
  %int5 = torch.constant.int 5
  %int16 = torch.constant.int 16
  %sizes = torch.prim.ListConstruct %int5, %int16 : (!torch.int, !torch.int) -> !torch.list<int>
  // want: error[reshape-count] at `%sizes` or `5,16]` or `96` saying `96`
  %out = torch.aten.unflatten.int %x, %int-1, %sizes : !torch.vtensor<[?,9,96],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[?,9,5,16],f32>
  return %out : !torch.vtensor<[?,9,5,16],f32>
}
