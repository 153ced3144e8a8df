# Sourced by the other scripts. Puts Rust with its wasm target and source, Trunk, wasm-opt, wasm-bindgen,
# Node and esbuild on PATH: what is already there, else by rustup, else by micromamba. Tools are kept in the user's
# cache folder, so that a second clone reuses them.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
tools="${XDG_CACHE_HOME:-$HOME/.cache}/ringfold/tools"
export PATH="$tools/bin:$PATH"

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
  echo "error: $*" >&2
  exit 1
}

has_rust_parts() {
  local parts
  has rustc && parts="$(rustc --print sysroot 2>/dev/null)/lib/rustlib" &&
    [ -d "$parts/wasm32-unknown-unknown" ] && [ -d "$parts/src/rust/library" ]
}

from_conda_forge() {
  has micromamba || return 1
  local verb=create
  if [ -d "$tools/conda-meta" ]; then verb=install; else rm -rf "$tools"; fi
  micromamba "$verb" -q -y -p "$tools" -c conda-forge "$@" && hash -r
}

has_rust_parts ||
  { has rustup && rustup target add wasm32-unknown-unknown 2>/dev/null && rustup component add rust-src 2>/dev/null; } ||
  from_conda_forge rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 rust-src=1.96.0 ||
  fail "install Rust with rustup, then run: rustup target add wasm32-unknown-unknown; rustup component add rust-src"

has trunk ||
  from_conda_forge trunk=0.21.14 ||
  cargo install trunk --version 0.21.14 --locked --root "$tools" ||
  fail "install Trunk 0.21: cargo install trunk --locked"

has npm || from_conda_forge nodejs=20 || fail "install Node.js 20 or later"

has wasm-opt ||
  from_conda_forge binaryen=121 ||
  npm install --global --prefix "$tools" --no-audit --no-fund binaryen@121 ||
  fail "install Binaryen 121, for its wasm-opt"

has esbuild ||
  from_conda_forge esbuild ||
  npm install --global --prefix "$tools" --no-audit --no-fund esbuild@0.28 ||
  fail "install esbuild: npm install --global esbuild"

# It must match the crate exactly. A debug build of it is ready in a third of the time.
bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
[ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
  cargo install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen --debug --force --root "$tools" ||
  fail "install wasm-bindgen-cli $bindgen"

# SIMD shortens copies. Without the remapping, panic messages carry this machine's paths into downloads.
cargo fetch --locked --quiet --target wasm32-unknown-unknown
crates=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/)
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-Ctarget-feature=+simd128 --remap-path-prefix=${crates[0]// /}="

# Offline, Trunk takes its tools from PATH and checks for no update.
export TRUNK_OFFLINE=true
