// Low-level dialects. ParityTest.cpp plants typos in these parts.
// want: clean
%size = arith.constant 4 : index
gpu.module @kernels {
  gpu.func @fill(%out: memref<4xindex>) kernel {
    %id = gpu.thread_id x
    memref.store %id, %out[%id] : memref<4xindex>
    gpu.barrier
    gpu.return
  }
}
// -----
llvm.mlir.global internal constant @limit(7 : i32) : i32
llvm.func @second(%pair: !llvm.ptr {llvm.noalias}) -> i32 {
  %field = llvm.getelementptr inbounds %pair[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, i32)>
  %0 = llvm.load %field : !llvm.ptr -> i32
  llvm.switch %0 : i32, ^found [
    1: ^limited
  ]
^limited:
  %limit = llvm.mlir.addressof @limit : !llvm.ptr
  llvm.store %0, %limit : i32, !llvm.ptr
  llvm.br ^found
^found:
  llvm.return %0 : i32
}
// -----
spirv.module Logical GLSL450 {
  spirv.func @twice(%x: f32) -> f32 "None" {
    %slot = spirv.Variable : !spirv.ptr<f32, Function>
    %0 = spirv.FAdd %x, %x : f32
    spirv.Store "Function" %slot, %0 : f32
    spirv.ReturnValue %0 : f32
  }
}
// -----
emitc.func @square(%x: i32) -> i32 {
  %0 = mul %x, %x : (i32, i32) -> i32
  verbatim "/* squared */"
  call_opaque "trace"(%0) : (i32) -> ()
  return %0 : i32
}
// -----
func.func @later(%x: f32) -> f32 {
  %token, %result = async.execute -> !async.value<f32> {
    async.yield %x : f32
  }
  async.await %token : !async.token
  %0 = async.await %result : !async.value<f32>
  omp.parallel {
    omp.barrier
    omp.terminator
  }
  return %0 : f32
}
