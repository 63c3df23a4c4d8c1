# shellcheck shell=bash
# Shared by app/run, tests/run and the scripts in .ci: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
    g++ cmake ninja-build pkgconf libgl-dev qt6-base-dev qt6-svg-dev qt6-qpa-plugins
    qt6-image-formats-plugins nlohmann-json3-dev libsndfile1-dev libzip-dev libgif-dev fonts-open-sans
    librsvg2-dev liblcms2-dev libjpeg-dev zlib1g-dev libmpg123-dev libvorbis-dev libsdl2-dev libpulse-dev ffmpeg
    libvpx-dev libhwy-dev libfontconfig-dev libharfbuzz-dev libfribidi-dev libunistring-dev
    fonts-dejavu-core fonts-liberation fonts-noto-cjk fonts-noto-color-emoji
    clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32 libstb-dev
    binaryen dpkg-dev file
)

is_debian_12() {
    grep -qx 'VERSION_CODENAME=bookworm' /etc/os-release 2>/dev/null && command -v apt-get >/dev/null
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

explain_needs() {
    echo "Footlight needs a C++20 compiler, CMake 3.25, Ninja, pkg-config, Qt 6.4 (Widgets, Svg), SDL 2, libpulse,"
    echo "nlohmann/json, librsvg, Little CMS, libjpeg, zlib, libsndfile, libmpg123, libvorbis, libvpx, libzip, giflib,"
    echo "Highway, Fontconfig, HarfBuzz, FriBidi, libunistring and the font Open Sans, the source of Box2D,"
    echo "ffmpeg for M4A sounds and for video, and for the web player stb, Binaryen and Clang 19 with WASI's libraries."
    echo "On Debian 12 the packages for this command are:"
    echo "  ${wanted_packages[*]}"
} >&2

# Installs the build's packages and any others that are named. Elsewhere than on Debian 12 it installs nothing.
install_packages() {
    wanted_packages=("${build_packages[@]}" "$@")
    is_debian_12 || return 0
    local package missing=()
    for package in "${wanted_packages[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "There is no sudo. As root, run: apt-get install ${missing[*]}"
        exit 2
    fi
    echo "Installing ${missing[*]}"
    as_root apt-get update --quiet
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# Configures the default preset with any CMake arguments given. With none, a configured build is left as it is.
configure() {
    if (($# == 0)) && [[ -f $root/build/build.ninja ]]; then
        return 0
    fi
    if ! cmake -S "$root" --preset default --log-level=WARNING "$@"; then
        explain_needs
        exit 2
    fi
} >&2

# A unity batch can take a gigabyte and a half to compile, so memory limits the jobs as well as processors do.
job_count() {
    local processors memory
    processors=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
    memory=$(awk '/^MemAvailable:/ { print int($2 / 1500000) }' /proc/meminfo 2>/dev/null || true)
    memory=${memory:-$processors}
    echo $((memory < 1 ? 1 : memory < processors ? memory : processors))
}

# Builds one target. Its chatter goes to standard error, which leaves standard output to the program.
build() {
    cmake --build "$root/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(job_count)}" --target "$1"
} >&2
