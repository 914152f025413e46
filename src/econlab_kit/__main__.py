import sys

from .check import main

# `python -m econlab_kit check NOTEBOOK` is as natural a reading of `econlab check NOTEBOOK`.
main(sys.argv[1 + (sys.argv[1:2] == ["check"]) :], prog_name="python -m econlab_kit")
