#!/usr/bin/env bash
# Run once, when Gradescope builds the image. Ubuntu's own Node is too old for the kit.
set -euo pipefail

version=26.13.1
sha256=518674de2b621728a5e4486f5fb3b7d2900bb3cc4aa97969edaa463db99f9778
name=node-v$version-linux-x64
# A mirror will do, since the hash is checked.
url=${NODE_URL:-https://nodejs.org/dist/v$version/$name.tar.gz}
root=${AUTOGRADER_ROOT:-/autograder}

# Node needs libatomic, which a bare Ubuntu lacks.
if ! command -v curl > /dev/null || ! /sbin/ldconfig -p | grep 'libatomic\.so\.1' > /dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl libatomic1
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
