func.func @tile(%rows: i16, %bytes: i16) {
  // want: warning[outdated-syntax] at `amx.tilezero` saying `llvm.call_intrinsic`
  %zero = "amx.tilezero"(%rows, %bytes) : (i16, i16) -> !llvm.array<16 x vector<16xi32>>
  return
}
