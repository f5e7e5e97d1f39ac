#!/usr/bin/env bash
# Builds the playable book in book/site: static files, ready for any web server.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly TARGET=wasm32-unknown-unknown
readonly LARGEST_DOWNLOAD=300000

fail() {
    echo "error: $*" >&2
    exit 1
}

command -v mdbook >/dev/null || fail "mdbook is not installed. Run: cargo install mdbook"
[ -d "$(rustc --print target-libdir --target $TARGET)" ] ||
    fail "Rust cannot build for the web yet. Run: rustup target add $TARGET"

# The pages themselves say which programs they play.
programs=$(grep -oh 'data-program="[a-z0-9-]*"' book/src/*.md | cut -d '"' -f 2 | sort -u)
examples=$(grep -vx set-by-step <<<"$programs" | sed 's/^/--example /')
build_dir=${CARGO_TARGET_DIR:-target}
# shellcheck disable=SC2086 # Each word of $examples is an argument.
cargo build --locked --profile web --target $TARGET --target-dir "$build_dir" \
    --bin set-by-step $examples

MDBOOK_OUTPUT__HTML__ADDITIONAL_JS='["theme/player.js"]' mdbook build book

mkdir -p book/site/programs
for program in $programs; do
    built=$build_dir/$TARGET/web
    [ "$program" = set-by-step ] || built=$built/examples
    cp "$built/$program.wasm" book/site/programs/
    size=$(gzip -c "$built/$program.wasm" | wc -c)
    printf '%-14s %4d KB compressed\n' "$program" $((size / 1000))
    [ "$size" -le $LARGEST_DOWNLOAD ] || fail "$program is over the limit of 300 KB."
done
echo "The site is in book/site. To play it: python3 -m http.server --directory book/site"
