// Only the type's own dialect can judge its entry.
// want: clean
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 64 : i64, !acme.ptr<host> = 64 : i64>} {
}
