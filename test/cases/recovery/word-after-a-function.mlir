func.func @f(%a: index) {
  return
}
// want: error[unknown-op] at `index`
index @g() {
}
