# Sourced by the other scripts. Puts Rust with its wasm target, Trunk and wasm-bindgen on PATH: what is already there,
# else by rustup, micromamba or Cargo. Tools are kept in the user's cache folder, so that a second clone reuses them.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
tools="${XDG_CACHE_HOME:-$HOME/.cache}/ringfold/tools"
# micromamba wants a folder to itself.
conda="$tools/conda"
export PATH="$tools/bin:$conda/bin:$PATH"

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
  echo "error: $*" >&2
  exit 1
}

has_wasm_target() { has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; }

from_conda_forge() {
  has micromamba || return 1
  local verb=create
  if [ -d "$conda/conda-meta" ]; then verb=install; else rm -rf "$conda"; fi
  micromamba "$verb" -q -y -p "$conda" -c conda-forge "$@" && hash -r
}

has_wasm_target ||
  { has rustup && rustup target add wasm32-unknown-unknown 2>/dev/null; } ||
  from_conda_forge rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
  fail "install Rust with rustup, then run: rustup target add wasm32-unknown-unknown"

has trunk ||
  from_conda_forge trunk=0.21.14 ||
  cargo install trunk --version 0.21.14 --locked --root "$tools" ||
  fail "install Trunk 0.21: cargo install trunk --locked"

# It must match the crate exactly.
bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
[ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
  cargo install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen --force --root "$tools" ||
  fail "install wasm-bindgen-cli $bindgen"

# Offline, Trunk takes its tools from PATH and checks for no update. Cargo is then offline too.
export TRUNK_OFFLINE=true
cargo fetch --locked --quiet

# Installs Node, and the packages of one folder.
npm_packages() {
  { has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; } ||
    from_conda_forge nodejs=20 ||
    fail "install Node.js 20.10 or later"
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] || (cd "$1" && npm ci --no-audit --no-fund)
}
