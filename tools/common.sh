# shellcheck shell=bash
# What the scripts in this folder share. It makes the top of the checkout the working folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Installs those of the Debian packages that are missing. On other systems they are yours to install.
need() {
  command -v dpkg-query >/dev/null || return 0
  local package missing=() sudo=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

need_build_tools() {
  need gcc libc6-dev make cmake gperf uthash-dev libutf8proc-dev libmd-dev
}

need_node() {
  command -v npm >/dev/null || need nodejs npm ca-certificates
  npm install --prefix tests --no-save --loglevel=error >/dev/null
}

# build FOLDER TARGETS [CMAKE OPTION]...: with the tests, and with warnings as errors.
build() {
  local folder=$1 targets
  read -ra targets <<<"$2"
  shift 2
  need_build_tools
  need libcmocka-dev
  cmake -S . -B "$folder" --log-level=WARNING -DVTC_BUILD_TESTS=ON -DVTC_WERROR=ON -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF "$@" >/dev/null
  cmake --build "$folder" --parallel "$(nproc)" --target "${targets[@]}"
}

# build_sanitized FOLDER TARGETS SANITIZERS. Older sanitizer runtimes crash now and then when a
# new kernel loads a position-independent program at a high address.
build_sanitized() {
  need clang libclang-rt-dev llvm
  build "$1" "$2" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O1 \
    -DCMAKE_EXE_LINKER_FLAGS=-no-pie -DVTC_SANITIZE="$3"
}
