// The storage type and the expressed type are swapped.
// want: error[syntax] at `f32` saying `integer of 1 to 32 bits`
func.func private @f(tensor<3x!quant.uniform<f32:i8, 0.5>>)
