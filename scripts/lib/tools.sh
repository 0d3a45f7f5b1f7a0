# shellcheck shell=bash
# Finds or fetches the tools that the scripts need. Each need_* function uses what is installed if
# it works, else conda-forge where micromamba is present, else rustup and cargo.
# Written for Bash 3.2, which macOS ships.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK_VERSION=0.21.14
# Older versions write a page that fails as it starts.
OLDEST_WASM_OPT=116
WASM_BINDGEN_VERSION=$(awk -F'"' '/^name = "wasm-bindgen"/ { getline; print $2 }' Cargo.lock)
# It must understand what the wasm_split_helpers crate writes.
WASM_SPLIT_VERSION=0.2.4
OLDEST_RUST=$(awk -F'"' '/^rust-version/ { print $2 }' Cargo.toml)

DOWNLOAD_SECONDS=${TWIGGED_TIMEOUT:-600}
COMPILE_SECONDS=$((DOWNLOAD_SECONDS * 4))

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/twigged
WASM_BINDGEN_ROOT=$CACHE/wasm-bindgen-$WASM_BINDGEN_VERSION
WASM_SPLIT_ROOT=$CACHE/wasm-split-$WASM_SPLIT_VERSION
# The cache comes first, as it holds only what was missing or too old.
export PATH=$WASM_BINDGEN_ROOT/bin:$WASM_SPLIT_ROOT/bin:$CACHE/cargo/bin:$CACHE/conda/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

# Any value but an empty one means "no colour", and Trunk refuses all but true and false.
if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# within SECONDS COMMAND...: runs a command with no input, and stops it when its time is up.
within() {
  local started=$SECONDS status=0
  if has timeout; then
    timeout --foreground --kill-after=10 "$@" </dev/null || status=$?
  else
    perl -e 'alarm shift; exec @ARGV or die "$ARGV[0]: $!\n"' "$@" </dev/null || status=$?
  fi
  if ((status != 0 && SECONDS - started >= $1)); then
    say "Gave up on $2 after $1 seconds. Set TWIGGED_TIMEOUT to wait longer."
  fi
  hash -r
  return "$status"
}

# Prints the first number in a program's --version, or nothing if the program does not run.
version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1; }

# at_least PROGRAM VERSION
at_least() {
  local found
  found=$(version_of "$1") || return
  printf '%s\n' "$2" "$found" | sort -c -t. -k1,1n -k2,2n -k3,3n 2>/dev/null
}

# from_conda FOLDER PACKAGE...
from_conda() {
  has micromamba || return
  local prefix=$CACHE/$1 action=create
  shift
  [[ -d $prefix/conda-meta ]] && action=install
  say "Getting $* from conda-forge into $prefix"
  within "$DOWNLOAD_SECONDS" micromamba "$action" --yes --prefix "$prefix" \
    --override-channels --channel conda-forge "$@" >/dev/null
}

# from_cargo ROOT CRATE VERSION [OPTION...]
from_cargo() {
  say "Compiling $2 $3 into $1. This takes some minutes, once."
  within "$COMPILE_SECONDS" cargo install --locked --force --root "$1" "$2" --version "$3" "${@:4}"
}

# cargo_folder KINDS: cargo's "target" directory, or with "build|target" the first that it names.
cargo_folder() {
  cargo metadata --offline --no-deps --format-version 1 |
    grep -Eo "\"($1)_directory\":\"[^\"]*\"" | sort | sed -n 1p | cut -d '"' -f 4
}

rust_works() {
  at_least rustc "$OLDEST_RUST" && [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM_TARGET ]]
}

rust_from_rustup() {
  has rustup || return
  if at_least rustc "$OLDEST_RUST"; then
    say "Adding the $WASM_TARGET target with rustup"
    within "$DOWNLOAD_SECONDS" rustup target add "$WASM_TARGET"
  else
    export RUSTUP_TOOLCHAIN=$CONDA_RUST
    say "Using Rust $CONDA_RUST from rustup, as the default toolchain is older than $OLDEST_RUST"
    within "$DOWNLOAD_SECONDS" rustup toolchain install "$CONDA_RUST" --no-self-update \
      --target "$WASM_TARGET"
  fi
}

need_rust() {
  rust_works ||
    from_conda conda "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    rust_from_rustup || true
  rust_works ||
    fail "Twigged needs Rust $OLDEST_RUST or later with the $WASM_TARGET target. See https://rustup.rs."
  if ! cargo fetch --locked --offline --quiet 2>/dev/null; then
    say "Downloading crates"
    within "$DOWNLOAD_SECONDS" cargo fetch --locked || fail "Could not download the crates."
  fi
}

need_page_tools() {
  need_rust
  has openssl || fail "The build needs the openssl program, to hash the page's files."
  at_least trunk "$TRUNK_VERSION" ||
    from_conda conda "trunk=$TRUNK_VERSION" ||
    from_cargo "$CACHE/cargo" trunk "$TRUNK_VERSION" ||
    fail "Could not get Trunk."
  need_wasm_tools
}

need_wasm_tools() {
  at_least wasm-opt "$OLDEST_WASM_OPT" ||
    from_conda conda binaryen=121 ||
    from_cargo "$CACHE/cargo" wasm-opt 0.116.1 ||
    fail "Could not get wasm-opt $OLDEST_WASM_OPT or later, which is part of Binaryen."
  # The program and the crate must be of exactly the same version, so this one comes from cargo.
  [[ $(version_of wasm-bindgen) == "$WASM_BINDGEN_VERSION" ]] ||
    from_cargo "$WASM_BINDGEN_ROOT" wasm-bindgen-cli "$WASM_BINDGEN_VERSION" --bin wasm-bindgen ||
    fail "Could not get wasm-bindgen $WASM_BINDGEN_VERSION."
  # It has no --version, so only our own copy will do.
  [[ -x $WASM_SPLIT_ROOT/bin/wasm-split-cli ]] ||
    from_cargo "$WASM_SPLIT_ROOT" wasm_split_cli_support "$WASM_SPLIT_VERSION" --features build-binary ||
    fail "Could not get wasm-split-cli $WASM_SPLIT_VERSION."
}

need_node_packages() {
  { at_least node 20.19 && has npm; } ||
    from_conda conda nodejs=22 ||
    fail "The tests and the linters need Node.js 20.19 or later. See https://nodejs.org."
  local installed=node_modules/.installed-lock.json
  if ! cmp -s package-lock.json "$installed"; then
    say "Getting the npm packages into node_modules"
    within "$DOWNLOAD_SECONDS" npm ci --no-audit --no-fund --loglevel=error ||
      fail "Could not get the npm packages."
    cp package-lock.json "$installed"
  fi
}

need_linters() {
  need_rust
  need_node_packages
  if ! { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1; then
    say "Adding clippy and rustfmt with rustup"
    within "$DOWNLOAD_SECONDS" rustup component add clippy rustfmt ||
      fail "Could not get clippy and rustfmt."
  fi
  at_least shellcheck 0.9 ||
    from_conda conda shellcheck ||
    fail "Install ShellCheck 0.9 or later. See https://www.shellcheck.net."
}
