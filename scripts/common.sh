# shellcheck shell=bash
# What the test steps share. They run in the project's root.
set -euo pipefail

target=${CARGO_TARGET_DIR:-$PWD/target}

# install_package NAME…: from Debian, Ubuntu or Homebrew; elsewhere it says what is missing.
install_package() {
    if command -v apt-get >/dev/null; then
        local as_root=(env)
        ((EUID == 0)) || as_root=(sudo env)
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
    elif command -v brew >/dev/null; then
        brew install "$@"
    else
        echo "The tests need $*. Install that, and run this again." >&2
        return 1
    fi
}

# need PROGRAM [PACKAGE]
need() {
    command -v "$1" >/dev/null || install_package "${2:-$1}"
}

# use_venv NAME: makes a Python environment under target/, once, and activates it.
use_venv() {
    need python3
    python3 -c 'import ensurepip' 2>/dev/null || install_package python3-venv
    local folder=$target/venv-$1
    [[ -f $folder/bin/activate ]] || python3 -m venv "$folder"
    # shellcheck source=/dev/null
    source "$folder/bin/activate"
}

# build_program: builds polytile as the tests run it, and sets POLYTILE to its path.
build_program() {
    cargo build --locked --profile checked
    export POLYTILE=$target/checked/polytile
}

# use_conda NAME PACKAGE…: installs from conda-forge under target/, once, and puts that on the path.
use_conda() {
    local folder=$target/$1 conda
    if [[ ! -f $folder/complete ]]; then
        conda=$(command -v micromamba mamba conda | head -1) || true
        if [[ -z $conda ]]; then
            echo "This needs ${*:2}. Install that, or micromamba, and run this again." >&2
            return 1
        fi
        rm -rf "$folder"
        "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge \
            "${@:2}"
        touch "$folder/complete"
    fi
    PATH=$folder/bin:$PATH
}

WASM=wasm32-unknown-unknown

# use_wasm_rust: puts a Rust that has the WebAssembly library on the path. That is yours, if it has
# one or rustup can add it; and else conda-forge's.
use_wasm_rust() {
    if [[ ! -d $target/wasm-rust ]]; then
        [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]] && return
        rustup target add "$WASM" 2>/dev/null && return
    fi
    use_conda wasm-rust rust=1.96 "rust-std-$WASM"
}
