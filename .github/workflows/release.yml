# Tests and packs Parlour on each system. A tag such as v0.2.0 also makes a draft release of the archives.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  programs:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that its programs run with an older C library too.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes fonts-noto-cjk fonts-noto-core
      # Not through xtask, which this builds again: Windows cannot replace a program that is running.
      # What fits a phone is measured in the Noto fonts, so that is left to Linux.
      - run: cargo test --locked --workspace ${{ runner.os != 'Linux' && '-- --skip fits_a_phone' || '' }}
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          if-no-files-found: error
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: cargo xtask web
      - run: zip --recurse-paths ../parlour-page.zip .
        working-directory: target/site
      - uses: actions/upload-artifact@v4
        with:
          name: page
          if-no-files-found: error
          path: target/parlour-page.zip

  release:
    if: github.ref_type == 'tag'
    needs: [programs, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --draft --notes "See CHANGELOG.md."
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
