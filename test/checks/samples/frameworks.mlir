sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @sharded(%x: tensor<8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}]>}) {
  %y = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"x"}]>] out_shardings=[<@mesh, [{"x"}]>] manual_axes={"x"} (%l: tensor<4xf32>) {
    %c = sdy.sharding_constraint %l <@mesh, [{"y"}]> : tensor<4xf32>
    sdy.return %c : tensor<4xf32>
  } : (tensor<8xf32>) -> tensor<8xf32>
  return
}
func.func @lists(%x: !torch.vtensor<[1,4,6],f32>, %n: !torch.none) {
  %int2 = torch.constant.int 2
  %int12 = torch.constant.int 12
  %size = torch.prim.ListConstruct %int2, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  %grown = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %more = torch.aten.append.t %grown, %int12 : !torch.list<int>, !torch.int -> !torch.list<int>
  %v = torch.aten.view %x, %size : !torch.vtensor<[1,4,6],f32>, !torch.list<int> -> !torch.vtensor<[?,?],f32>
  %w = torch.aten.view %x, %grown : !torch.vtensor<[1,4,6],f32>, !torch.list<int> -> !torch.vtensor<[2,12],f32>
  %both = torch.prim.ListConstruct %v, %w : (!torch.vtensor<[?,?],f32>, !torch.vtensor<[2,12],f32>) -> !torch.list<vtensor>
  %int0 = torch.constant.int 0
  %cat = torch.aten.cat %both, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,12],f32>
  %two = torch.constant.float 2.0
  %scales = torch.prim.ListConstruct %two : (!torch.float) -> !torch.list<float>
  %up = torch.aten.upsample_nearest1d.vec %x, %n, %scales : !torch.vtensor<[1,4,6],f32>, !torch.none, !torch.list<float> -> !torch.vtensor<[1,4,12],f32>
  return
}
