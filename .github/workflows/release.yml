# Builds the program and the wheel for each system. A tag such as v1.2.0 also drafts a release.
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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runners, so that the program starts with an older C library too.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install stable --profile minimal && rustup default stable

      - name: Build the program
        env:
          # A school's computer may lack the Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
        run: cargo install --locked --path . --target "$TARGET" --root staged --no-track
      - name: Try the program
        run: |
          count=$(staged/bin/polytile count 6x10 --pieces pentominoes)
          [[ $count == 9356 ]]
      - name: Pack the program
        run: |
          mkdir dist "polytile-$TARGET"
          cp -R staged/bin/* README.md LICENSE-* docs examples "polytile-$TARGET"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/polytile-$TARGET.zip" "polytile-$TARGET"
          else
            tar -czf "dist/polytile-$TARGET.tar.gz" "polytile-$TARGET"
          fi

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --locked --out wheels
      - name: Try the wheel
        run: |
          python -m pip install wheels/*.whl
          python -c 'import polytile; assert polytile.count("6x10", pieces="pentominoes") == 9356'

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            dist/*
            wheels/*.whl
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          mv wheels/* dist
          cd dist
          sha256sum -- * >../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./* ../SHA256SUMS
