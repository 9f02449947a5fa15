// The results wrap what is yielded, so only the second is wrong.
func.func @f(%a: f32, %b: i32) {
  %token, %r:2 = async.execute -> (!async.value<f32>, !async.value<f16>) {
    // want: error[passed-values] at `i32` saying `%b`
    async.yield %a, %b : f32, i32
  }
  %next = async.execute (%r#1 as %half: !async.value<f16>) {
    %sum = arith.addf %half, %half : f16
    async.yield
  }
  return
}
