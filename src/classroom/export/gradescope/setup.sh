#!/usr/bin/env bash
# Run once, when Gradescope builds the image. Ubuntu's own Node is too old for the kit.
set -euo pipefail

version=24.21.0
sha256=6e1db87ef58b8819e5d5402eff1536491b18edd8eb7bee5ef7897876e88dc5ff
name=node-v$version-linux-x64
# A mirror will do, since the hash is checked.
url=${NODE_URL:-https://nodejs.org/dist/v$version/$name.tar.gz}
root=${AUTOGRADER_ROOT:-/autograder}

if ! command -v curl > /dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl
fi

download=$(mktemp)
trap 'rm -f "$download"' EXIT
curl --fail --silent --show-error --location --retry 3 --output "$download" "$url"
if ! echo "$sha256  $download" | sha256sum --check --status; then
  echo "$url is not Node $version: its SHA-256 differs. Nothing was installed." >&2
  exit 1
fi

mkdir -p "$root/node"
tar --extract --gzip --file "$download" --directory "$root/node" --strip-components 1 "$name/bin/node"
# A kit that cannot start should fail this build, and not the first student.
"$root/node/bin/node" "$root/source/dist/kmeans-kit.js" --version
