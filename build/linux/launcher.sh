#!/usr/bin/env bash
# Stands in front of the binary in the Linux packages. Chromium gives up on its sandbox before any of
# the app's code runs, so only something outside can explain that.
folder=$(dirname "$(readlink -f "$0")")

tell() {
  printf '\n%s\n' "$1" >&2
  # Someone who clicked an icon sees no terminal.
  if [[ ! -t 2 ]] && command -v zenity >/dev/null; then
    zenity --warning --no-markup --title Tiltcade --text "$1" 2>/dev/null
  fi
}

explain_sandbox_error() {
  local line helper
  printf -v helper %q "$folder/chrome-sandbox"
  while IFS= read -r line || [[ $line ]]; do
    printf '%s\n' "$line" >&2
    case $line in *"SUID sandbox helper binary"* | *"No usable sandbox"*)
      tell "Tiltcade cannot start: this system restricts its sandbox, as Ubuntu does from 24.04.
Install Tiltcade's .deb package instead, or run this once and start it again:

  sudo chown root:root $helper && sudo chmod 4755 $helper"
      ;;
    esac
  done
}

# The AppImage's own start script adds this flag, without a word, where the sandbox is restricted.
if [[ $APPIMAGE && $1 == --no-sandbox ]]; then
  tell "Tiltcade is starting without its sandbox, a layer of protection that some systems deny to an AppImage.
Install Tiltcade's .deb package to have it."
fi

exec "$folder/tiltcade-bin" "$@" 2> >(explain_sandbox_error)
