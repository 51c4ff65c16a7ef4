#!/bin/sh
# Starts Parlour for this network, and opens the owner's page.
# A backup that is dropped on this file, or named after it, is restored first.

# A file manager may give it no window, and then nobody could read what it says, or stop it.
if [ ! -t 0 ] && [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in 'ptyxis --' 'gnome-terminal --' 'konsole -e' 'xfce4-terminal -x' 'x-terminal-emulator -e' 'xterm -e'; do
    command -v "${terminal% *}" >/dev/null && exec $terminal "$0" "$@"
  done
fi

folder=$(dirname "$0")

start() {
  if [ ! -e "$folder/parlour" ]; then
    echo "Parlour cannot start from inside its archive. Unpack all of it, and start it there."
    return 1
  fi
  if [ $# -gt 0 ]; then
    "$folder/parlour" --database "$folder/parlour.db" restore "$1" || return
  fi
  cd "$folder" || return
  # For another port or more flags, change this line in a copy of this file. An upgrade replaces the original.
  # "./parlour --help" lists the flags.
  ./parlour --open --listen 0.0.0.0:8080 --backup-dir backups --time-zone system --log warn
}

start "$@"
status=$?
if [ -t 0 ]; then
  printf '\nPress Enter to close this window. '
  read -r _
fi
exit $status
