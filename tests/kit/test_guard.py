"""The audit hook's reading of Windows paths, which no Linux run would otherwise reach."""

import os

import pytest

from econlab_kit.running.guard import _audit

OWN = frozenset({"c:/temp/own"})
READABLE = OWN | {"c:/python/lib/site-packages/numpy", "/server/share/python/lib"}


def opening(path, flags):
    arguments = (path, "r", flags)
    _audit(
        OWN, READABLE, frozenset(), "open", arguments, windows=True, getcwd=lambda: r"C:\Temp\own"
    )
    return "allowed"


@pytest.mark.parametrize(
    ("path", "flags"),
    [
        ("figure.png", os.O_WRONLY),
        (r"C:\Python\Lib\site-packages\NumPy\fft\__init__.py", os.O_RDONLY),
        (r"\\server\share\python\lib\csv.py", os.O_RDONLY),
    ],
)
def test_own_files_and_libraries_are_allowed(path, flags):
    assert opening(path, flags) == "allowed"


@pytest.mark.parametrize(
    ("path", "flags"),
    [
        (r"..\classmate\lab.ipynb", os.O_RDONLY),
        (r"C:\Temp\own2\lab.ipynb", os.O_RDONLY),
        (r"C:\Python\Lib\site-packages\numpy\..\econlab\cli.py", os.O_RDONLY),
        (r"\\?\C:\Python\Lib\site-packages\econlab\cli.py", os.O_RDONLY),
        (r"\Users\teacher\key.txt", os.O_RDONLY),
        ("D:key.txt", os.O_RDONLY),
        (r"C:\Python\Lib\site-packages\numpy\__init__.py", os.O_WRONLY),
    ],
)
def test_everything_else_is_refused(path, flags):
    with pytest.raises(PermissionError):
        opening(path, flags)
