# Tests every push. For a tag such as v2.0.0, it also publishes the downloads and the .deb.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:12
      options: --init --privileged # The tests make network namespaces.
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 120
    container: debian:12
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: build/static
          key: static-${{ hashFiles('deploy/static/sources.txt', 'deploy/scripts/libraries.sh') }}
      - run: ./run package all
      - uses: softprops/action-gh-release@v2
        with:
          files: build/dist/*
