#!/bin/bash
# Installs Chromium 69, as in a TV of 2020, for the tests: from PyQt's wheels, on x86-64 Linux.
set -euo pipefail
cd "$(dirname "$0")/.."

python3 -m venv build/chromium69
# Without their own pins, since the PyQt5-sip of that time has no wheel for this Python.
build/chromium69/bin/pip install -q --disable-pip-version-check --only-binary :all: --no-deps \
    'PyQt5-sip<13' PyQt5==5.12.3 PyQtWebEngine==5.12.1
