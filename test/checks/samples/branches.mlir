func.func @pick(%flag: i1, %a: i32, %b: i32) -> i32 {
  %sum = arith.addi %a, %b : i32
  cf.cond_br %flag, ^left, ^right(%sum : i32)
^left:
  %twice = arith.muli %sum, %sum : i32
  cf.br ^join(%twice : i32)
^right(%value: i32):
  %low, %high = arith.mulsi_extended %value, %a : i32
  cf.br ^join(%high : i32)
^join(%result: i32):
  return %result : i32
}

func.func @caller(%a: i32) -> i32 {
  %true = arith.constant true
  %sum = call @pick(%true, %a, %a) : (i1, i32, i32) -> i32
  %pair:2 = "acme.split"(%sum) ({
  ^bb0(%inner: i32):
    "acme.yield"(%inner) : (i32) -> ()
  }) : (i32) -> (i32, !acme.handle)
  acme.each %item in %pair#0 {
    %more = arith.addi %item, %sum : i32
  }
  return %pair#0 : i32
}

// -----

func.func @pick(%a: f32) -> f32 {
  // mlird: ignore[undefined-value]
  %sum = arith.addf %a, %b : f32
  return %sum : f32
}
