// want: clean
// Failures that involve an unknown dialect, directly or not, are no errors.
!handle = !acme.handle<7>
func.func @through_alias(%h: !handle, %m: memref<4x!acme.cell>) -> i32 {
  %sum = arith.addi %h, %h : !handle
  %size = acme.size %m
  acme.isolated (%h: i8) {
    %twice = arith.addi %h, %h : i8
    return
  }
  return %size : i32
}
func.func @through_signature(%x: i32) -> !handle {
  return %x : i32
}
