#!/bin/sh
# Written by `hcpfleet hook install`. Runs `hcpfleet check --staged` for each fleet that the commit touches.

# Editors and Git clients often start with a shorter PATH than a shell has.
installed=
program=$(command -v hcpfleet) || program=$installed
if [ ! -x "$program" ]; then
  echo "$0: hcpfleet is not on PATH; install it, or skip this check once with git commit --no-verify" >&2
  exit 2
fi
"$program" hook run || exit
