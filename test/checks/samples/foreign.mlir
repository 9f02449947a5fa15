#code = #acme.source<{
%0 = arith.addi %a, %b : i32
return
return
return
return
}>
!tagged = tensor<4xf32, distinct[0]<1>>
acme.func @f(%a: index, %t: !tagged) attributes {at = #acme.url<a://b>} {
  %0 = arith.addi %a, %a : index
  sink %0 : index
  %1 = math.exp %t {id = distinct[1]<2>} : tensor<4xf32, distinct[0]<1>>
  xcf.gather {
    %a[%0] -> %1
  }
  xcf.yield
}
pdl.pattern : benefit(1) {
  %root = operation
  rewrite %root with "r"
}
