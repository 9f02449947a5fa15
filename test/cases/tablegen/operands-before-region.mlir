// A name before a region is an operand if it cannot be the region's argument.
func.func @f(%value: i32, %ready: i1) {
  // want: error[undefined-value] at `%valeu` saying `%value`
  gadget.when [%valeu] {
    gadget.when [%value] {}
  }
  // want: error[undefined-value] at `%raedy` saying `%ready`
  gadget.guard all(%ready, %raedy) {
    gadget.when [%value] {}
  }
  // The op needs one operand, so either name may be an argument.
  gadget.when %item in %value {
    gadget.when [%item] {}
  }
  gadget.when %item {
    gadget.when [%item] {}
  } of %value
  return
}
