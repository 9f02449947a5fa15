// want: clean
// Valid text that is laid out in ways that could mislead the outline.
#id = affine_map<(d0) -> (d0)> module { func.func @one_line(%a: i32) -> i32 { %b = arith.addi %a, %a : i32 return %b : i32 } }
module attributes {
gpu.container_module
} {
func.func @flat(%a: tensor<4xf32>, %v: vector<4xf32>, %m: vector<4xi1>, %flag: i1) -> f32 {
%b,
%c = arith.addui_extended %m, %m : vector<4xi1>, vector<4xi1>
%d = linalg.map { math.exp } ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>)
%e = vector.mask %m {
vector.reduction <add>, %v : vector<4xf32> into f32
} : vector<4xi1> -> f32
scf.if %flag {
acme.barrier
}
return %e : f32
}
}
module @patterns {
  pdl.pattern : benefit(1) {
    %root = operation "foo.op"
    rewrite %root {
      %new = operation "foo.other"
      erase %root
    }
  }
}
