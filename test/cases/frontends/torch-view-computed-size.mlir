// Sizes flow through aten.size.int and integer arithmetic, and behind the `?` of a result.
func.func @f(%x: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[?,?],f32> {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %rows = torch.aten.size.int %x, %int0 : !torch.vtensor<[4,6],f32>, !torch.int -> !torch.int
  %twice = torch.aten.mul.int %rows, %int2 : !torch.int, !torch.int -> !torch.int
  %size = torch.prim.ListConstruct %twice, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  // want: error[reshape-count] at `%size` saying `24` `40`
  %out = torch.aten.view %x, %size : !torch.vtensor<[4,6],f32>, !torch.list<int> -> !torch.vtensor<[?,?],f32>
  return %out : !torch.vtensor<[?,?],f32>
}
