#!/usr/bin/env bash
# Installs the vision peers in an environment of their own: Ultralytics is AGPL, and no dependency
# of ours. Usage: benchmarks/install-peers.sh [FOLDER]
set -euo pipefail
folder=${1:-.venv-peers}
python3 -m venv "$folder"
"$folder/bin/pip" install --quiet torch==2.14.1 torchvision==0.29.1 ultralytics rapidocr onnx onnxruntime
"$folder/bin/pip" uninstall --quiet --yes opencv-python
"$folder/bin/pip" install --quiet --force-reinstall --no-deps opencv-python-headless
