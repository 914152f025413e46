"""Grade distinct simulated submissions beside stock `otter run`, with the same number of workers.

python benchmarks/grading.py class [--size 100] [--lab LAB]   throughput, and equal scores
python benchmarks/grading.py scale                            100 against 1,000 submissions
python benchmarks/grading.py nbgrader PROGRAM                 an equivalent nbgrader notebook
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click
import psutil

from econlab import course
from econlab.simulate import filled_notebook, write_class

JOBS = os.cpu_count()
ECONLAB, OTTER = ([sys.executable, "-m", name] for name in ("econlab", "otter"))
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
# econlab gives each worker one BLAS thread. The peers get the same help.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def timed(*command, cwd=None):
    """Seconds, and the peak MB of the command's own process."""
    start, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as output:
        process = psutil.Popen(list(map(str, command)), stdout=output, stderr=output, cwd=cwd)
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(min(0.2, 0.005 + (time.perf_counter() - start) / 100))
        if process.returncode:
            output.seek(0)
            sys.exit(output.read().decode())
    return time.perf_counter() - start, peak / 2**20


def econlab_grade(lab, folder, *options):
    with tempfile.TemporaryDirectory() as out:
        seconds, peak = timed(
            *ECONLAB, "grade", lab, folder, "--out", out, "--jobs", JOBS, *options
        )
        with open(Path(out, "gradebook.csv"), encoding="utf-8-sig") as file:
            return seconds, peak, {row["student"]: row for row in csv.DictReader(file)}


def otter_run(notebook, autograder):
    with tempfile.TemporaryDirectory() as out:
        command = [*OTTER, "run", "-a", autograder, "-o", out, notebook]
        subprocess.run(command, check=True, capture_output=True)
        tests = json.loads(Path(out, "results.json").read_bytes())["tests"]
    return {test["name"]: test["score"] for test in tests if "score" in test}


@click.group()
def main():
    pass


@main.command("class")
@click.option("--size", default=100)
@click.option("--lab", "labs", multiple=True)
def whole_class(size, labs):
    print("| Lab | otter run | econlab grade | Ratio | Without fork | Ratio | Equal scores |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    for lab in map(course.find_lab, labs or course.lab_names()):
        with tempfile.TemporaryDirectory() as scratch:
            folder, autograder = Path(scratch, "class"), Path(scratch, "autograder.zip")
            notebooks = write_class(lab, folder, size)
            timed(*ECONLAB, "autograder", lab, "--out", autograder)
            forked, _, rows = econlab_grade(lab, folder)
            portable, _, portable_rows = econlab_grade(lab, folder, "--portable")
            start = time.perf_counter()
            with ThreadPoolExecutor(JOBS) as pool:
                otters = list(pool.map(otter_run, notebooks, [autograder] * size))
            otter = time.perf_counter() - start
        equal = sum(
            bool(scores)
            and all(
                float(r[path.stem][q]) == scores[q] for q in scores for r in (rows, portable_rows)
            )
            for path, scores in zip(notebooks, otters)
        )
        print(
            f"| {lab} | {otter:.0f} s | {forked:.1f} s | {otter / forked:.1f} | {portable:.0f} s "
            f"| {otter / portable:.1f} | {equal} of {size} |",
            flush=True,
        )


@main.command()
def scale():
    lab = "lab1_inference"
    print("| Submissions | Time | The grader's peak memory |\n| ---: | ---: | ---: |")
    for size in (100, 1000):
        with tempfile.TemporaryDirectory() as folder:
            write_class(lab, Path(folder), size)
            seconds, peak, _ = econlab_grade(lab, folder)
        print(f"| {size} | {seconds:.1f} s | {peak:.0f} MB |", flush=True)


def for_nbgrader(lab):
    """The model notebook, with each check as an nbgrader test cell over the same cases."""
    notebook = filled_notebook(lab)
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if source.startswith("grader.check("):
            cell["source"] = f"assert {source}.passed_all"
            cell["metadata"]["nbgrader"] = {
                "grade": True,
                "locked": True,
                "solution": False,
                "task": False,
                "grade_id": cell["id"],
                "points": 1,
                "schema_version": 3,
            }
    return json.dumps(notebook)


@main.command()
@click.argument("program")
@click.option("--size", default=5)
def nbgrader(program, size):
    """PROGRAM is nbgrader's, installed apart: it brings JupyterLab, which slows otter's import."""
    for lab in course.lab_names():
        with tempfile.TemporaryDirectory() as root:
            for folder in ("source", *(f"submitted/s{number}" for number in range(size))):
                timed(*ECONLAB, "start", lab, Path(root, folder, "lab"))
                Path(root, folder, "lab", f"{lab}.ipynb").write_text(for_nbgrader(lab), "utf-8")
            timed(program, "generate_assignment", "lab", cwd=root)
            seconds, _ = timed(program, "autograde", "lab", cwd=root)
        print(f"{lab}: {seconds / size:.1f} s a notebook, one at a time", flush=True)


if __name__ == "__main__":
    main()
