func.func @f(%a: index) {
  return
}
// want: error at `index`
index @g() {
}
