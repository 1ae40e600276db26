# Sourced by the other scripts. `set_up_python [EXTRAS]` leaves a current environment in $venv.
# `set_up_node [browser]` installs Node and the packages in package.json, and Chromium if it is asked for.
# `set_up_screen` installs the virtual screen on which the window is tested.

root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

find_python() {
    for candidate in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    fail "Sunder needs Python 3.11 or later, and none was found. Install it from python.org, or run:" \
        "  sudo apt-get install python3 python3-venv"
}

# Git Bash on Windows keeps an environment's programs in Scripts.
locate_python() {
    python=$venv/bin/python
    if [ -d "$venv/Scripts" ]; then python=$venv/Scripts/python; fi
}

set_up_python() {
    extras=${1:-}
    stamp=$venv/installed${extras:+-$extras}
    wanted="$root $(cksum <"$root/pyproject.toml")"
    locate_python
    if [ -x "$python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then return; fi

    echo "Setting up Sunder in $venv. This is done once." >&2
    if ! "$python" -m pip --version >/dev/null 2>&1; then
        base=$(find_python) || exit 1
        "$base" -m venv --clear "$venv" >&2 ||
            fail "Python could not make an environment. On Debian or Ubuntu, run:" "  sudo apt-get install python3-venv"
        locate_python
    fi
    (cd "$root" && "$python" -m pip install --quiet --disable-pip-version-check --editable ".${extras:+[$extras]}" >&2) ||
        fail "Sunder's Python packages could not be installed. Check the network connection, and try again."
    # pip compiles what it installs, but not an editable checkout. Where Python may not, each launch would.
    "$python" -m compileall -q "$root/bridge" "$root/rules" >&2
    echo "$wanted" >"$stamp"
}

has() { command -v "$1" >/dev/null 2>&1; }

install_system_packages() {
    as_root=
    if [ "$(id -u)" != 0 ]; then as_root="sudo -n"; fi
    echo "Installing $*" >&2
    if has apt-get && $as_root apt-get update -qq >&2 &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null; then
        return
    fi
    fail "This needs programs that could not be installed: $*. Node must be 20 or later. Run one of:" \
        "  sudo apt-get install $*" "  sudo dnf install $*" "  brew install node chromium"
}

set_up_screen() {
    if [ "$(uname)" != Linux ]; then return; fi
    missing=
    has Xvfb && has xauth && has xdotool || missing="xvfb xauth xdotool fonts-dejavu-core"
    "$(find_python)" -c 'import tkinter' 2>/dev/null || missing="$missing python3-tk"
    # shellcheck disable=SC2086
    if [ -n "$missing" ]; then install_system_packages $missing; fi
}

set_up_node() {
    missing=
    has npm || missing="nodejs npm"
    if [ "${1:-}" = browser ]; then
        has chromium || has chromium-browser || has google-chrome || missing="$missing chromium"
    fi
    # shellcheck disable=SC2086
    if [ -n "$missing" ]; then install_system_packages $missing; fi

    wanted=$(cksum <"$root/package.json")
    if [ "$(cat "$root/node_modules/.installed" 2>/dev/null)" != "$wanted" ]; then
        (cd "$root" && npm install --ignore-scripts --no-package-lock --no-audit --no-fund --loglevel=error >&2) ||
            fail "The Node packages could not be installed. Check the network connection, and try again."
        echo "$wanted" >"$root/node_modules/.installed"
    fi
}
