#!/usr/bin/env bash
# Formatting, lints, the API docs, and every Rust test.
source scripts/common.sh

cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
need g++
need python3
need javac default-jdk-headless
need cadical
need parallel
need bc

cargo fmt --all --check
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --no-default-features -- -D warnings
cargo fmt --manifest-path .fuzz/Cargo.toml --check
cargo clippy --manifest-path .fuzz/Cargo.toml --target-dir "$target" --all-targets -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps
# Tests that need an outside program are marked as ignored, so plain `cargo test` runs anywhere.
cargo test --locked --profile checked -- --include-ignored
