// Tests make up ops without a dialect. Such a line is not part of the op before it.
// want: clean
func.func @f(%a: i8) {
  %wide = gadget.widen %a : i8
  "use"(%wide) : (i16) -> ()
  %wired = gadget.wire %a
  "use"(%wired) : (i8) -> ()
  %probed = gadget.probe <%a>
  "use"(%probed) : (i8) -> ()
  scf.execute_region {
    "start"() {a = 1 : i32, b = 2 : i32, c = 3 : i32, d = 4 : i32, e = 5 : i32, f = 6 : i32} : () -> ()
    %inner = gadget.widen %a : i8
    "use"(%inner) : (i16) -> ()
    scf.yield
  }
  return
}
