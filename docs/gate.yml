# Gates a release on conformance. Copy it to .github/workflows/, and set the repository variables FOGA_GIT and FOGA_REV
# to this project's git URL and the commit that you trust.
name: conformance

on:
  pull_request:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  install:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/cache@v4
        id: cache
        with:
          path: foga
          key: foga-${{ vars.FOGA_REV }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$GIT" --rev "$REV" --root foga
        env:
          GIT: ${{ vars.FOGA_GIT }}
          REV: ${{ vars.FOGA_REV }}

  run:
    needs: install
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: recursive
      - uses: foundry-rs/foundry-toolchain@v1
      - run: forge build
      - uses: actions/cache/restore@v4
        with:
          path: foga
          key: foga-${{ vars.FOGA_REV }}
          fail-on-cache-miss: true
      - run: foga/bin/foga run standards --contracts out --shard ${{ matrix.shard }}/2
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: foga-out

  verdict:
    needs: run
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/cache/restore@v4
        with:
          path: foga
          key: foga-${{ vars.FOGA_REV }}
          fail-on-cache-miss: true
      - uses: actions/download-artifact@v4
      # Each file is named, so that a shard that left none fails the job. Require the standards that you implement.
      - run: >-
          foga/bin/foga doctor shard-1/evidence.json shard-2/evidence.json
          --require ERC-8414 --format markdown >> "$GITHUB_STEP_SUMMARY"
