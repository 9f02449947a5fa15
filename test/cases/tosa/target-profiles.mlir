// The module's target overrules the option.
// flags: --tosa-target=profiles=pro_int,pro_fp
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int], extensions = [int4]>} {
  func.func @limited(%real: tensor<4xf32>, %short: tensor<4xi16>, %bytes: tensor<4xi8>, %wide: tensor<4xi64>, %n: tensor<4xi32>, %shift: tensor<1xi8>, %c: tensor<i1>, %double: tensor<4xf64>) {
    %fine = tosa.add %n, %n : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    // want: error[tosa-profile] at `tosa.abs` saying `f32` `pro_fp profile`
    %0 = tosa.abs %real : (tensor<4xf32>) -> tensor<4xf32>
    // want: error[tosa-profile] at `tosa.clamp` saying `int16 extension`
    %1 = tosa.clamp %short {min_val = 0 : i16, max_val = 6 : i16} : (tensor<4xi16>) -> tensor<4xi16>
    // want: error[tosa-profile] at `tosa.abs` saying `no TOSA profile` `i8`
    %2 = tosa.abs %bytes : (tensor<4xi8>) -> tensor<4xi8>
    // want: error[tosa-profile] at `tosa.abs` saying `int64` `1.1.draft`
    %3 = tosa.abs %wide : (tensor<4xi64>) -> tensor<4xi64>
    // want: error[tosa-profile] at `%shift` saying `dynamic`
    %4 = tosa.mul %n, %n, %shift : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<4xi32>
    // want: error[tosa-profile] at `tosa.abs` saying `f64`
    %5 = tosa.abs %double : (tensor<4xf64>) -> tensor<4xf64>
    // want: error[tosa-profile] at `tosa.negate` saying `pro_fp`
    // want: warning[outdated-tosa] at `tosa.negate`
    %6 = tosa.negate %real : (tensor<4xf32>) -> tensor<4xf32>
    // want: error[tosa-profile] at `tosa.cond_if` saying `controlflow`
    %7 = tosa.cond_if %c : tensor<i1> -> tensor<4xi32> {
      tosa.yield %n : tensor<4xi32>
    } else {
      tosa.yield %n : tensor<4xi32>
    }
    return
  }
}
