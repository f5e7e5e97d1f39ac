#!/bin/sh
# A rustc that has no standard library for the web.
case "$*" in
    *wasm32*) exit 1 ;;
    *) exec rustc "$@" ;;
esac
