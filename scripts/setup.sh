# Sourced by the other scripts. `set_up_python [EXTRAS]` leaves a current environment in $venv.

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
    echo "$wanted" >"$stamp"
}
