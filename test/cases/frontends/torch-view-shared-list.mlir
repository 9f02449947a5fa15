// A list that another op uses is copied for the fix.
func.func @f(%x: !torch.vtensor<[24],f32>, %y: !torch.vtensor<[20],f32>) -> !torch.vtensor<[4,6],f32> {
  %int4 = torch.constant.int 4
  %int5 = torch.constant.int 5
  %size = torch.prim.ListConstruct %int4, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %other = torch.aten.view %y, %size : !torch.vtensor<[20],f32>, !torch.list<int> -> !torch.vtensor<[4,5],f32>
  // want: error[reshape-shape] at `%size`
  // want: first fix `%shape = torch.prim.ListConstruct %int4, %int6`
  %out = torch.aten.view %x, %size : !torch.vtensor<[24],f32>, !torch.list<int> -> !torch.vtensor<[4,6],f32>
  return %out : !torch.vtensor<[4,6],f32>
}
