// A C++ parser may insert an op that is not written.
gadget.team member {
  gadget.leave
}

// The generic form shows every op.
"gadget.team"() ({
^entry:
  // want: error[tablegen-structure] at `gadget.leave` saying `gadget.team.members`
  gadget.leave
}) : () -> ()
