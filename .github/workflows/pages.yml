# Publishes the site to GitHub Pages. docs/hosting.md says how to turn it on.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # With micromamba, Trunk and wasm-opt are downloaded rather than compiled.
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/twigged
            ~/.cargo/registry
            target
          key: pages-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
          restore-keys: pages-${{ runner.os }}-
      - run: scripts/build
      - run: scripts/size
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
