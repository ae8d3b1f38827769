name: release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-14, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      ARCHIVE: foga-${{ matrix.target }}.tar.gz
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --locked --release
      - name: The binary passes its own suites
        run: target/release/foga run --strict
      - run: |
          tar -czf "$ARCHIVE" LICENSE README.md -C target/release foga
          shasum -a 256 "$ARCHIVE" > "$ARCHIVE.sha256"
      - run: gh release upload "$TAG" "$ARCHIVE" "$ARCHIVE.sha256" --clobber
        env:
          GH_TOKEN: ${{ github.token }}
