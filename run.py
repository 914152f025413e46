"""Set up .venv beside this file if need be, then run econlab or its tests in it.

python run.py demo     any econlab command
python run.py test     the tests; further arguments go to pytest
python run.py setup    install the development tools, and stop
"""

import hashlib
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def install(target: str) -> None:
    pins = ROOT / "constraints.txt"
    wanted = (
        (ROOT / "pyproject.toml").read_bytes() + pins.read_bytes() + (str(ROOT) + target).encode()
    )
    done = VENV / f"installed-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if not done.exists():
        print(f"Installing into {VENV}. This takes a few minutes, once.", flush=True)
        if not (VENV / "pyvenv.cfg").exists() or not any(PYTHON.parent.glob("pip*")):
            venv.create(VENV, with_pip=True)
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "-c", pins.name, "-e", target]
        if subprocess.call(pip, cwd=ROOT):
            sys.exit("The installation failed; pip's reason is above.")
        done.touch()


def main(command: str = "--help", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("econlab needs Python 3.11 or later.")
    install(".[dev]" if command in ("test", "setup") else ".")
    if command == "setup":
        return 0
    if command == "test":
        pytest = ["-m", "pytest", "-q", "-n", "auto", "--maxprocesses=4", "--dist=loadgroup"]
        return subprocess.call([str(PYTHON), *pytest, *arguments], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-P", "-m", "econlab", command, *arguments])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
