# shellcheck shell=sh disable=SC2154 # `openmic_cache` is set by environment.sh.
# Finds or installs Node.js. Part of toolchain.sh.

openmic_node_major=24

# Puts a fit `node` first on PATH. A copy in the cache is trusted, so that a warm start runs no other program.
ensure_node() {
  openmic_node=$openmic_cache/tools/node-$openmic_node_major
  if [ ! -x "$openmic_node/bin/node" ]; then
    if openmic_found=$(find_node); then
      [ "$(command -v node)" = "$openmic_found/node" ] || export PATH="$openmic_found:$PATH"
      return
    fi
    install_node </dev/null >&2 || exit
  fi
  export PATH="$openmic_node/bin:$PATH"
}

# Prints the first folder on PATH with a fit Node.js. One without npm could not fetch pnpm.
find_node() (
  command -v npm >/dev/null || exit 1
  set -f
  IFS=:
  for directory in $PATH; do
    case $directory in /*) ;; *) continue ;; esac
    if is_fit_node "$directory/node"; then
      printf '%s\n' "$directory"
      exit 0
    fi
  done
  exit 1
)

is_fit_node() (
  [ -x "$1" ] && version=$("$1" --version </dev/null 2>/dev/null) || exit 1
  version=${version#v}
  [ "${version%%.*}" -ge "$openmic_node_major" ] 2>/dev/null
)

# Each run installs into a folder of its own, and the first to finish publishes it with one symlink.
# With no lock to hold, neither a killed run nor a simultaneous one can block or damage another.
install_node() (
  case $openmic_cache in *:*) fail "The cache $openmic_cache cannot be put on PATH. Set OPENMIC_CACHE to a path without a colon." ;; esac
  { mkdir -p "$openmic_cache/tools" && attempt=$(mktemp -d "$openmic_node.$$.XXXXXX") && chmod +rx "$attempt"; } 2>/dev/null ||
    fail "Cannot write to $openmic_cache. Set OPENMIC_CACHE to a folder that you can write to."
  trap 'discard_node_attempt "$attempt"' EXIT
  trap 'exit 130' INT
  trap 'exit 143' TERM
  discard_abandoned_node_attempts

  node_from_conda "$attempt" || node_from_nodejs_org "$attempt" || fail \
    "OpenMic needs Node.js $openmic_node_major or later with npm, and could not install it." \
    'Install it from https://nodejs.org/en/download (macOS: brew install node), then run the command again.' \
    'Or put micromamba, mamba or conda on PATH, or set NODEJS_ORG_MIRROR to a mirror of https://nodejs.org/dist.'
  rm -rf "$attempt/downloads"
  if [ -L "$openmic_node" ] && [ ! -x "$openmic_node/bin/node" ]; then rm -f "$openmic_node"; fi
  ln -sn "${attempt##*/}/node" "$openmic_node" 2>/dev/null || :
  [ -x "$openmic_node/bin/node" ] || fail "Cannot create the link $openmic_node. Delete it, or set OPENMIC_CACHE to a folder that allows symlinks."
  discard_abandoned_node_attempts
)

discard_node_attempt() {
  [ "$(readlink "$openmic_node")" = "${1##*/}/node" ] || rm -rf "$1" 2>/dev/null || :
}

discard_abandoned_node_attempts() {
  for other in "$openmic_node".*.*; do
    owner=${other#"$openmic_node".}
    kill -0 "${owner%%.*}" 2>/dev/null || discard_node_attempt "$other"
  done
}

node_from_conda() {
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  say "Installing Node.js $openmic_node_major from conda-forge into $openmic_cache (about 50 MB to download)."
  mkdir -p "$1/downloads"
  if ! CONDA_PKGS_DIRS="$1/downloads" MAMBA_ROOT_PREFIX="$1/downloads/root" CONDA_REGISTER_ENVS=false CONDA_ALLOW_SOFTLINKS=false \
    "$conda" create --yes --prefix "$1/node" --override-channels --channel conda-forge "nodejs=$openmic_node_major" >"$1/downloads/log" 2>&1; then
    tail -n 5 "$1/downloads/log"
    return 1
  fi
  is_fit_node "$1/node/bin/node"
}

node_from_nodejs_org() {
  case $(uname -sm) in
  'Linux x86_64') system=linux-x64 ;;
  'Linux aarch64' | 'Linux arm64') system=linux-arm64 ;;
  'Darwin x86_64') system=darwin-x64 ;;
  'Darwin arm64') system=darwin-arm64 ;;
  *)
    say 'OpenMic runs on Linux and macOS, on x64 or arm64. On Windows, run it inside WSL.'
    return 1
    ;;
  esac
  mirror=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}
  mirror=${mirror%/}
  host=${mirror#*://}
  host=${host%%/*}
  say "Downloading Node.js $openmic_node_major from ${host##*@} into $openmic_cache (about 60 MB)."
  rm -rf "$1/node" && mkdir -p "$1/node" "$1/downloads" || return 1
  fetch_file "$mirror/latest-v$openmic_node_major.x/SHASUMS256.txt" "$1/downloads/sums" || return 1
  if ! entry=$(grep -E "^[0-9a-f]{64}  node-v[0-9.]+-$system\.tar\.gz\$" "$1/downloads/sums"); then
    say "${host##*@} lists no Node.js for $system."
    return 1
  fi
  archive=${entry##* }
  release=${archive#node-}
  fetch_file "$mirror/${release%%-*}/$archive" "$1/downloads/node.tar.gz" || return 1
  actual=$({ sha256sum || shasum -a 256; } <"$1/downloads/node.tar.gz" 2>/dev/null)
  if [ "${actual%% *}" != "${entry%% *}" ]; then
    say "$archive does not match its published checksum."
    return 1
  fi
  tar -xzf "$1/downloads/node.tar.gz" -C "$1/node" --strip-components=1 || return 1
  is_fit_node "$1/node/bin/node" && return
  say "$archive does not run on this system."
  return 1
}

fetch_file() {
  if command -v curl >/dev/null; then
    if [ -t 2 ]; then meter=--progress-bar; else meter=--silent; fi
    curl --fail --location "$meter" --show-error --retry 2 --connect-timeout 15 --speed-limit 1 --speed-time 60 --output "$2" "$1"
  elif command -v wget >/dev/null; then
    wget -q -t 3 -T 60 -O "$2" "$1"
  else
    say 'Neither curl nor wget is installed.'
    return 1
  fi
}
