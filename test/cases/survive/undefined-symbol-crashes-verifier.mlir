// MLIR 22 follows a null pointer where a constituent is not defined.
spirv.module Logical GLSL450 {
  spirv.SpecConstant @width = 8 : i32
  // want: error[undefined-symbol] at `@widht`
  spirv.SpecConstantComposite @sizes (@width, @widht) : vector<2xi32>
}
