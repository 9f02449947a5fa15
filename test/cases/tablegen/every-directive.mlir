// want: quiet
gadget.func @all(%a: i32, %x: f32, %box: !gadget.box<f32>, %t: tensor<8xf32>,
                 %i: index, %blob: !gadget.blob<[2, 3]>,
                 %queue: !gadget.queue<i32, 4>) -> i32 {
  %sum = gadget.add %a, %a : i32
  %less = gadget.less %sum, %a : i32
  %shifted = gadget.shift signed %a {amount = 2, lanes = array<i64: 0>} : (i32) -> i32
  %whole = gadget.round up %x whole
  %stepped = gadget.round nearest %x to %x
  %content = gadget.unbox %box with <read|write> : <f32>
  %again = gadget.unbox %box with #gadget.access<read> {} : !gadget.box<f32>
  %first = gadget.launch
  %second = gadget.launch nowait tiling #gadget.tiling<columns = 2, rows = 4>
      data(%content, %a : f32, i32) after %first attributes {note = "any order"}
  gadget.batch (%a, %x), () : (i32, f32), ()
  %chosen = gadget.choose %less : i32 {
    gadget.yield %whole : i32
  }, {
    gadget.yield %stepped : i32
  }
  %wide = gadget.widen %a : i32
  %narrow = arith.trunci %wide : i64 to i8
  %part = gadget.slice %t[%i, 4] {alignment = 8} : tensor<8xf32> -> tensor<4xf32>
  %scaled = gadget.scale %blob, %x : !gadget.blob<[2,3]>, f32 -> !gadget.blob<[2,3]>
  %seen = gadget.probe <%a | any text> {label = "a"}
  %mixed = "gadget.mix"(%t, %t) <{mode = 1 : i32}> : (tensor<8xf32>, tensor<8xf32>) -> tensor<?xf32>
  gadget.fork ^left, ^right
^left:
  gadget.return %chosen : i32
^right:
  gadget.return %shifted : i32
}

// The order of ops does not matter in a graph, and its default dialect is known.
gadget.circuit @loop {
  %a = add %b, %b : i8
  %b = gadget.add %a, %a : i8
  // Where the text of a custom directive ends, an op without a dialect may start.
  %c = wire [%a]
  batch (%c) : (i8)
}
