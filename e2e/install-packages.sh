#!/usr/bin/env bash
# Installs the Debian packages that the end-to-end tests and the benchmarks use, if any is missing.
set -euo pipefail

packages=(
  xserver-xorg-core xserver-xorg-video-dummy openbox picom xdotool wmctrl xclip x11-utils x11-xserver-utils x11-xkb-utils
  imagemagick pulseaudio pulseaudio-utils libasound2-plugins sox flite chromium dbus-x11 at-spi2-core zenity
  gnome-keyring fonts-dejavu-core fonts-liberation fonts-noto-core fonts-noto-cjk fonts-firacode
  libxtst6 libxt6 libxkbcommon-x11-0 procps
)

installed=$(dpkg-query --show --showformat='${db:Status-Status}\n' "${packages[@]}" 2>/dev/null | grep -cx installed || true)
((installed < ${#packages[@]})) || exit 0

as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${packages[@]}"
