# Shared by packaging/run, packaging/test and .ci/run: installs what is missing, then builds.

source_dir="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"

build_packages=(
    g++ cmake ninja-build ccache pkgconf
    qt6-base-dev libqt6opengl6-dev qt6-svg-dev qt6-charts-dev qt6-qpa-plugins libgl-dev libgl1-mesa-dri fonts-dejavu-core
    nlohmann-json3-dev liblua5.4-dev libcli11-dev libcsv-dev libfmt-dev libpcre2-dev libboost1.81-dev libglpk-dev graphviz
    zlib1g-dev libltdl-dev
)
test_packages=(librapidcheck-dev libbenchmark-dev xvfb xauth locales git parallel)

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. If the build fails, install your system's versions of these Debian packages:" >&2
        echo "  $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ "$(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null)" == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing with apt: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build ON|OFF [TARGET...]: the first argument says whether the tests are configured.
build() {
    local tests="$1"
    shift
    (cd "$source_dir" && cmake --preset default --log-level=WARNING "-DASSAY_BUILD_TESTS=$tests" >/dev/null &&
        cmake --build --preset default --parallel "$(nproc)" ${1:+--target "$@"})
}
