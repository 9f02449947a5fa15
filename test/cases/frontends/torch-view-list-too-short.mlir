// A fix may change the length of a list, and makes the constants that it needs.
func.func @f(%x: !torch.vtensor<[4,6,10],f32>) -> !torch.vtensor<[4,3,20],f32> {
  %int4 = torch.constant.int 4
  %int60 = torch.constant.int 60
  %size = torch.prim.ListConstruct %int4, %int60 : (!torch.int, !torch.int) -> !torch.list<int>
  // want: error[reshape-shape] at `%size` saying `2 entries` `rank 3`
  // want: first fix `%int4, %int3, %int20 : (!torch.int, !torch.int, !torch.int)`
  %out = torch.aten.view %x, %size : !torch.vtensor<[4,6,10],f32>, !torch.list<int> -> !torch.vtensor<[4,3,20],f32>
  return %out : !torch.vtensor<[4,3,20],f32>
}
