#!/usr/bin/env bash
# Run once a submission. A failure of ours must cost no points, so results without a score are
# written first, and the kit replaces them in one step once it has graded.
root=${AUTOGRADER_ROOT:-/autograder}

mkdir -p "$root/results"
cat > "$root/results/results.json" << 'END'
{
  "output": "This submission was not graded: the autograder stopped before it was done. That is no fault of yours. Submit again, and tell your instructor if it happens twice.",
  "visibility": "visible",
  "stdout_visibility": "hidden"
}
END

# Gradescope would stop us after ten minutes, and then show no results at all.
timeout --kill-after 5 "${AUTOGRADER_SECONDS:-570}" \
  "$root/node/bin/node" "$root/source/dist/autograder.js" "$root" || {
  echo "The submission was not graded: the kit ended with status $? (124 means out of time)." >&2
  exit 3
}
