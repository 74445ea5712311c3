# shellcheck shell=sh
# The settings that matter before the command line starts. Part of toolchain.sh.

# Sets `openmic_cache` to an absolute path: from the environment, then ./.env, then the default.
choose_cache() {
  openmic_cache=${OPENMIC_CACHE:-}
  if [ -z "$openmic_cache" ] && [ -f .env ] && [ -r .env ]; then openmic_cache=$(cache_from_dotenv); fi
  case $openmic_cache in
  '')
    case ${XDG_CACHE_HOME:-} in
    /*) openmic_cache=$XDG_CACHE_HOME/openmic ;;
    *)
      [ -n "${HOME:-}" ] || fail 'HOME is not set. Set OPENMIC_CACHE to a folder for downloads.'
      openmic_cache=$HOME/.cache/openmic
      ;;
    esac
    return
    ;;
  /*) ;;
  \~ | \~/*) openmic_cache=${HOME:-}${openmic_cache#?} ;;
  *) openmic_cache=$PWD/$openmic_cache ;;
  esac
  export OPENMIC_CACHE="$openmic_cache"
}

# Reads .env as text, the way Node.js does: quotes and comments are understood, and nothing is expanded or run.
cache_from_dotenv() {
  LC_ALL=C awk '
    NR == 1 { sub(/^\357\273\277/, "") }
    sub(/^[ \t]*(export[ \t]+)?OPENMIC_CACHE[ \t]*=[ \t]*/, "") {
      quote = substr($0, 1, 1)
      size = quote ~ /["\047`]/ ? index(substr($0, 2), quote) : 0
      if (size > 0) value = substr($0, 2, size - 1)
      else { sub(/#.*/, ""); sub(/[ \t\r]+$/, ""); value = $0 }
    }
    END { print value }
  ' .env
}

# Node.js ignores HTTP_PROXY and HTTPS_PROXY unless told. Servers on this machine are never reached through a proxy.
honour_proxy() {
  [ -n "${http_proxy:-}${HTTP_PROXY:-}${https_proxy:-}${HTTPS_PROXY:-}" ] || return 0
  export NODE_USE_ENV_PROXY="${NODE_USE_ENV_PROXY:-1}"
  # curl takes a bare host:port, which would stop Node.js from starting.
  case ${http_proxy:-} in '' | *://*) ;; *) export http_proxy="http://$http_proxy" ;; esac
  case ${HTTP_PROXY:-} in '' | *://*) ;; *) export HTTP_PROXY="http://$HTTP_PROXY" ;; esac
  case ${https_proxy:-} in '' | *://*) ;; *) export https_proxy="http://$https_proxy" ;; esac
  case ${HTTPS_PROXY:-} in '' | *://*) ;; *) export HTTPS_PROXY="http://$HTTPS_PROXY" ;; esac
  no_proxy=${no_proxy:-${NO_PROXY:-}}
  [ "$no_proxy" = '*' ] || no_proxy="${no_proxy:+$no_proxy,}localhost,127.0.0.1,::1,[::1]"
  export no_proxy NO_PROXY="$no_proxy"
  # Which SOCKS addresses Node.js takes depends on its version, and it crashes on the others.
  case "${http_proxy:-} ${HTTP_PROXY:-} ${https_proxy:-} ${HTTPS_PROXY:-}" in
  *socks*://*)
    if ! node --eval '' </dev/null >/dev/null 2>&1; then
      say 'Node.js cannot use this SOCKS proxy, so OpenMic connects directly. Set HTTPS_PROXY to an http:// proxy instead.'
      export NODE_USE_ENV_PROXY=0
    fi
    ;;
  esac
}
