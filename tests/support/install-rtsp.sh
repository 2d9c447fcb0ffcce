#!/usr/bin/env bash
# Installs GStreamer's RTSP server, which stands in for a network camera in the tests.
set -euo pipefail
packages=(gir1.2-gst-rtsp-server-1.0 gstreamer1.0-plugins-good python3-gi)
command -v apt-get >/dev/null || { echo "No apt-get: the RTSP tests will skip."; exit 0; }
dpkg -s "${packages[@]}" >/dev/null 2>&1 && exit 0
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
$as_root apt-get update -qq
$as_root apt-get install -y -qq --no-install-recommends "${packages[@]}"
