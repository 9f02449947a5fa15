// want: warning[misspelt-field] at `lanesPerWrap` saying `'lanesPerWarp'`
// want: first fix `{lanesPerWarp = 32}`
#typo = #gadget.layout<{lanesPerWrap = 32}>
// The parser may well spell a field in another way than the parameter.
#plural = #gadget.layout<{lanesPerWarps = 8, parents = #gadget.tiling<rows = 1, columns = 2>}>
#ending = #gadget.layout<{lanesPerWar = 8}>
#other = #gadget.layout<{lanes = 8}>
