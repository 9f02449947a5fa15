#!/bin/sh
# Stands for a compiler that crashes on any multiplication.
if grep -q arith.muli "$1"; then kill -SEGV $$; fi
