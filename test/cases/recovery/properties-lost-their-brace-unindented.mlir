func.func @f() -> tensor<f32> {
// want: error[syntax] at `}` saying `closes nothing`
%one = "tosa.const"() <values = dense<1.0> : tensor<f32>}> : () -> tensor<f32>
return %one : tensor<f32>
}
