#!/usr/bin/env bash
# Builds the playable book in book/site: static files, ready for any web server.
set -euo pipefail
cd "$(dirname "$0")/.."
exec cargo book --out book/site
