#!/usr/bin/env bash
# Gradescope runs this once, to build the image. uv fetches a Python if the image's is too old.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}

python3 -m pip --version || { apt-get update && apt-get install -y python3 python3-pip; }
python3 -m pip install --quiet --target "$root/uv" uv
"$root/uv/bin/uv" venv --python "PYTHON_VERSION" "$root/venv"
"$root/uv/bin/uv" pip install --compile-bytecode --python "$root/venv" -r "$root/source/requirements.txt"
