# shellcheck shell=bash disable=SC2034
# Messages, and steps whose outcomes are summed up at the end, so that one failure hides no other.

cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
outcomes=""
failures=0

say() { printf 'build.sh: %s\n' "$*" >&2; }

# fail MESSAGE [STATUS]
fail() {
  say "$1"
  exit "${2:-1}"
}

# Shows the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output" >&2
  return 1
}

# record VERDICT TEXT
record() {
  outcomes+=$(printf '%-8s %s' "$1" "$2")$'\n'
  [ "$1" != FAILED ] || failures=$((failures + 1))
}

# has_tools CHECK "TOOL...": finds or installs each tool, or records that the check cannot be made.
has_tools() {
  local tool verdict=SKIPPED
  [ "${CI:-}" != true ] || verdict=FAILED
  for tool in $2; do
    "find_$tool" && continue
    printf '\n!!!!!!!! %s: %s, because %s could not be had !!!!!!!!\n' $verdict "$1" "$tool" >&2
    record $verdict "$1 (no $tool)"
    return 1
  done
}

# step NAME "TOOL..." COMMAND...
# Bash ignores `set -e` inside the command, so it must hand on its own failures.
step() {
  local name=$1 tools=$2 verdict=passed started
  shift 2
  has_tools "$name" "$tools" || return 0
  printf '\n==== %s\n' "$name"
  started=$SECONDS
  "$@" || verdict=FAILED
  record $verdict "$name ($((SECONDS - started)) s)"
}

summarise() {
  printf '\n==== Summary, after %s s\n%s' $SECONDS "$outcomes"
  [ $failures -eq 0 ]
}
