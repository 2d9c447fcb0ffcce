#!/usr/bin/env bash
# Installs the Debian packages that the tests run as real components.
set -euo pipefail
packages=(mosquitto openssl gcc-avr avr-libc arduino-core-avr avrdude)
command -v apt-get >/dev/null || { echo "No apt-get: tests that need ${packages[*]} will skip."; exit 0; }
dpkg -s "${packages[@]}" >/dev/null 2>&1 && exit 0
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
$as_root apt-get update -qq
$as_root apt-get install -y -qq --no-install-recommends "${packages[@]}"
