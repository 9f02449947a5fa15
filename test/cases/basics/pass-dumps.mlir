// -----// IR Dump After CSE (cse) //----- //
func.func @f(%arg0: i32) -> i32 {
  %0 = call @g(%arg0) : (i32) -> i32
  return %0 : i32
}

// -----// IR Dump After SymbolDCE (symbol-dce) //----- //
module {
  func.func @f(%arg0: i32) -> i32 {
    // want: error[undefined-symbol] at `@g`
    %0 = call @g(%arg0) : (i32) -> i32
    return %0 : i32
  }
}
