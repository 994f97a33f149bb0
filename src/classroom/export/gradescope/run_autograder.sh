#!/usr/bin/env bash
# Run once a submission. Gradescope needs valid results whatever happens, so those for a failure are
# written first, and the kit replaces them in one step once it has better ones.
root=${AUTOGRADER_ROOT:-/autograder}

mkdir -p "$root/results"
cat > "$root/results/results.json" << 'END'
{
  "score": 0,
  "output": "The autograder stopped before it was done, so this 0 is not a grade. Submit again, and tell your instructor if it happens twice.",
  "visibility": "visible",
  "stdout_visibility": "hidden"
}
END

# Gradescope would stop us after ten minutes, and then show no results at all.
timeout --kill-after 5 "${AUTOGRADER_SECONDS:-570}" \
  "$root/node/bin/node" "$root/source/dist/autograder.js" "$root" ||
  echo "The kit ended with status $? (124 means that it ran out of time)." >&2
