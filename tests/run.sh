#!/bin/sh
# Runs cmocka programs side by side, shows the output of those that fail, and counts the tests.
# Usage: run.sh JOBS PROGRAM...
set -u

if [ "$1" = --one ]; then
    started=$(date +%s)
    if "$2" >"$2.log" 2>&1 </dev/null; then
        echo "ok    ${2##*/tests/} ($(($(date +%s) - started)) s)"
    else
        echo "exit status $?" >>"$2.log"
        echo "FAIL  ${2##*/tests/}"
    fi
    exit 0
fi

jobs=$1
shift
if [ $# -eq 0 ]; then
    echo "No test has such a name." >&2
    exit 1
fi
printf '%s\n' "$@" | xargs -n 1 -P "$jobs" sh "$0" --one

passed=0
failed=0
skipped=0
for program; do
    good=$(grep -ac '^\[       OK \]' "$program.log")
    passed=$((passed + good))
    # cmocka names a skipped test twice: where it ran, and in its summary.
    left_out=$(($(grep -ac '^\[  SKIPPED \] [a-z]' "$program.log") / 2))
    skipped=$((skipped + left_out))
    if tail -n 1 "$program.log" | grep -aq 'exit status [0-9]*$'; then
        echo "--- $program"
        grep -av -e '^\[       OK \]' -e '^\[ RUN      \]' "$program.log"
        # A crash or a leak outside any test still counts as one.
        bad=$(($(grep -ac '^\[ RUN      \]' "$program.log") - good - left_out))
        failed=$((failed + (bad > 0 ? bad : 1)))
    fi
done
echo "$passed passed, $failed failed, $skipped skipped"
[ "$failed" -eq 0 ]
