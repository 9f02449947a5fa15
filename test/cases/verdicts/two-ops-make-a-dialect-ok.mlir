// Each op is one letter from one of `gpu`, but nobody makes that typo twice.
// want: quiet
func.func @f() {
  %m = gpux.alloc () : memref<4xf32>
  gpux.dealloc %m : memref<4xf32>
  return
}
