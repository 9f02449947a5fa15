// want: clean
// MLIR refuses each of these only because it lacks the dialect `foo`.
#space = #foo.space<shared>
func.func private @spaces(memref<2xf32, #foo.space<shared>> {foo.tag = #foo.tag}, memref<2xf32, #space>)
func.func private @aliased(f32 {foo.tag = #foo.tag}, memref<2xf32, #space>)
func.func @constant() {
  %c = arith.constant {foo.tag = #foo.tag} #foo.blob<1>
  return
}
