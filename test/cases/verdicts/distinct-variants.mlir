// An id means one attribute in aliases, in types and in the attributes of a dialect.
#unit = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C, file = <"a.c" in "">, isOptimized = false, emissionKind = None>
!tagged = tensor<4xf32, distinct[2]<"tag">>
func.func @same(%a: !tagged) -> tensor<4xf32, distinct[0x2]<"tag">> {
  return %a : tensor<4xf32, distinct[2]<"tag">>
}
func.func @other(%a: !tagged) {
  // want: error[type-mismatch] at `distinct[3]<"tag">` saying `%a`
  %0 = math.exp %a : tensor<4xf32, distinct[3]<"tag">>
  return
}
// want: error[redefinition] at `distinct[1]<7>` saying `distinct[1]`
func.func private @conflicts() attributes {x.a = distinct[1]<7>}
func.func private @opaque() attributes {x.a = #acme.id<distinct[1]<8>>}
// -----
// want: error[redefinition] at `distinct[1]<8>`
func.func private @twice() attributes {x.a = distinct[1]<7>, x.b = distinct[1]<8>}
