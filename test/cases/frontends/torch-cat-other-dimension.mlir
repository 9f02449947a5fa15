// The tensors are joined along dimension 1, so their last sizes, 30 and 32, must agree.
func.func @join(%a: !torch.vtensor<[2,8,30],f32>, %b: !torch.vtensor<[2,4,32],f32>) -> !torch.vtensor<[2,12,30],f32> {
  %int1 = torch.constant.int 1
  %parts = torch.prim.ListConstruct %a, %b : (!torch.vtensor<[2,8,30],f32>, !torch.vtensor<[2,4,32],f32>) -> !torch.list<vtensor>
  // want: error[concat-shape] at `%parts` or `%int1` or `[2,12,30]` saying `30` `32`
  // want: fix `%b: !torch.vtensor<[2,4,30],f32>`
  %out = torch.aten.cat %parts, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,12,30],f32>
  return %out : !torch.vtensor<[2,12,30],f32>
}
