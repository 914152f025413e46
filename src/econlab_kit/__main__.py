from .check import main

main(prog_name="python -m econlab_kit")
