acme.func private @outside(%x: f32) -> f32
acme.table @table {
  acme.export public @entry
  acme.func @entry(%x: f32) { acme.return }
}
llvm.func @pointer(%p: !llvm.ptr {llvm.noalias}) attributes {acme.yield} {
  llvm.return
}
func.func @main(%x: f32, %c: i1) {
  scf.if %c { scf.yield } else {
    scf.yield
  }
  acme.call @table::@entry(%x : f32) {acme.yield} : f32
  func.call @empty() : () -> ()
  func.return
}
func.func @empty() { func.return }
