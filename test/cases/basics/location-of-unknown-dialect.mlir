// want: quiet
#place = #acme.location<"a.py", 3>
%0 = arith.constant 1 : i32 loc(#place)
"test.op"() : () -> () loc("name"(#place))
