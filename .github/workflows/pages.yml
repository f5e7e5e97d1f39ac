# Publishes the playable book. In the repository's settings, under Pages, choose "GitHub Actions".
name: Publish the book
on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo book --out book/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: book/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
