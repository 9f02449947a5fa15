// want: quiet
func.func @f(%a: f32) {
  acme.scope { %b = arith.negf %a : f32 acme.barrier }
  acme.scope {
    %c = arith.negf %a : f32 acme.yield
  }
  %d = arith.negf %a : f32 acme.use %d : f32
  return
}
