# Sourced after toolchain.sh. Sets up Node's packages and the browsers for tests and benchmarks.

from_debian() {
  has apt-get || return 1
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

find_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; }
[ -n "${CHROMIUM:-}" ] || find_chromium >/dev/null || from_debian chromium chromium-headless-shell ||
  from_debian chromium || fail "install Chromium, or set CHROMIUM to the path of Chrome"
# The tests take the headless shell if it is there, since it opens a page in half the time.
[ -n "${CHROMIUM:-}" ] || export HEADLESS_SHELL="$(command -v chromium-headless-shell)"
export CHROMIUM="${CHROMIUM:-$(find_chromium)}"

find_firefox() { command -v firefox-esr || command -v firefox; }
[ -n "${FIREFOX:-}" ] || find_firefox >/dev/null || from_debian firefox-esr ||
  fail "install Firefox, or set FIREFOX to its path"
export FIREFOX="${FIREFOX:-$(find_firefox)}"

{ has WebKitWebDriver && has xvfb-run; } || from_debian webkit2gtk-driver xvfb xauth ||
  fail "install WebKitGTK's WebDriver, its MiniBrowser and Xvfb"
export WEBKIT="${WEBKIT:-$(find /usr/lib /usr/libexec -name MiniBrowser -path '*webkit*' 2>/dev/null | sort | head -1)}"

[ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ] ||
  (cd tests/browser && npm ci --no-audit --no-fund)
export PATH="$PWD/tests/browser/node_modules/.bin:$PATH"
