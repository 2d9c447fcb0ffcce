#!/usr/bin/env bash
# Installs the last OpenCV that has CascadeClassifier, in a folder of its own, as the oracle for
# our cascade evaluator. It borrows NumPy from the project's environment.
set -euo pipefail
cd "$(dirname "$0")/../.."
[ -d build/opencv4/cv2 ] && exit 0
.venv/bin/pip install --quiet --no-deps --target build/opencv4 'opencv-python-headless==4.14.*'
