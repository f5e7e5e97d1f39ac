#!/usr/bin/env bash
# Gradescope runs this once, to make the image that each submission is marked in.
set -euo pipefail
root=${AUTOGRADER:-/autograder}
export PATH="${HOME:-/root}/.cargo/bin:$PATH" XDG_CACHE_HOME="$root/cache"
# One compiler at a time needs the least memory.
export CARGO_BUILD_JOBS=1

if ! command -v cc || ! command -v cargo; then
    apt-get update
    apt-get install --yes build-essential curl
    curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
        sh -s -- -y --profile minimal --no-modify-path
fi
command -v set-by-step || cargo install --locked --path "$root/source/set-by-step/tools/command"

# Marking one answer leaves the library in the image, so no student waits for it.
# The answer is our own, and needs no sandbox.
sample=$(mktemp --directory)
set-by-step class new "$sample" --only step1a --solutions
SET_BY_STEP_SANDBOX=off set-by-step class grade "$sample" --one --only step1a --json
rm -r "$sample"
