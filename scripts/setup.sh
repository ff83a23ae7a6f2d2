# Sourced by the other scripts. It moves to the repository's root, and offers two steps that do
# nothing when they have been done before.

cd "$(dirname "$0")/.."

fail() {
    echo "level5: $*" >&2
    exit 1
}

# Installs those of the given Debian packages that are missing. Other systems are left alone.
need_debian_packages() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
    missing=
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing$missing" >&2
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    # shellcheck disable=SC2086
    {
        $as_root apt-get update -qq || true
        $as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $missing >/dev/null
    } || fail "please install these first: apt-get install$missing"
}

# pymunk 6.9 has no wheel for Python 3.14.
is_suitable() {
    "$1" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' 2>/dev/null
}

make_venv() {
    "$1" -c 'import ensurepip' 2>/dev/null || need_debian_packages python3-venv
    "$1" -m venv --clear "$2" || fail "$1 cannot make a virtual environment. Install its venv module."
}

make_suitable_venv() {
    for python in python3 python3.13 python3.12 python3.11; do
        if is_suitable "$python"; then
            make_venv "$python" .venv
            return
        fi
    done
    advice="LEVEL 5 needs Python 3.11, 3.12 or 3.13. Install one of them, and run this again."
    echo "This machine has no Python 3.11 to 3.13. Fetching one with uv." >&2
    if ! uv=$(command -v uv); then
        command -v python3 >/dev/null || fail "$advice"
        make_venv python3 .uv
        .uv/bin/python -m pip install --quiet --disable-pip-version-check uv || fail "$advice"
        uv=.uv/bin/uv
    fi
    "$uv" venv --quiet --clear --seed --no-project --python '>=3.11,<3.14' .venv || fail "$advice"
}

# Installs the project into .venv, with the given extra if there is one.
need_project() {
    is_suitable .venv/bin/python || make_suitable_venv
    stamp=".venv/installed-${1:-game}"
    wanted=$({ pwd && cat pyproject.toml constraints.txt; } | cksum)
    [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
    echo "Installing LEVEL 5 into .venv" >&2
    .venv/bin/python -m pip --version >/dev/null 2>&1 || .venv/bin/python -m ensurepip >/dev/null
    .venv/bin/python -m pip install --quiet --disable-pip-version-check \
        --constraint constraints.txt --editable ".${1:+[$1]}" >&2 ||
        fail "the installation failed, for the reason above."
    echo "$wanted" >"$stamp"
}

WINDOW_PACKAGES="libgl1 libgl1-mesa-dri libxrender1 libfontconfig1 libfreetype6 libopenal1"
