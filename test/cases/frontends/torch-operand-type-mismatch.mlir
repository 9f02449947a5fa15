// A tensor's sizes are compared, however they are spaced. Here the operand's type is the fault, and not the view.
func.func @f(%x: !torch.vtensor<[4, 6],f32>) {
  %int24 = torch.constant.int 24
  %size = torch.prim.ListConstruct %int24 : (!torch.int) -> !torch.list<int>
  %fine = torch.aten.view %x, %size : !torch.vtensor<[4,6],f32>, !torch.list<int> -> !torch.vtensor<[24],f32>
  // want: error[type-mismatch] at `7`
  // want: first fix `%size : !torch.vtensor<[4, 6],f32>`
  %out = torch.aten.view %x, %size : !torch.vtensor<[4,7],f32>, !torch.list<int> -> !torch.vtensor<[24],f32>
  return
}
