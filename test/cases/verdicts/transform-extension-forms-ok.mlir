// want: quiet
module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%root: !transform.any_op {transform.readonly}) {
    transform.apply_patterns to %root { transform.apply_patterns.acme.fold } : !transform.any_op
    transform.apply_patterns to %root {
      "transform.apply_patterns.acme.fold"() : () -> ()
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.apply_conversion_patterns to %root {
      transform.apply_conversion_patterns.acme.lower
    } with type_converter {
      transform.apply_conversion_patterns.acme.converter
    } {legal_dialects = ["llvm"]} : !transform.any_op
    transform.yield
  }
}
