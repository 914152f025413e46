"""The autograder zip in a local copy of Gradescope's folders."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest
from support import FULL, LAB, econlab, notebook, write_files

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Gradescope runs Linux")


def run_autograder(root, files):
    econlab("autograder", LAB, "--out", root / "autograder.zip")
    zipfile.ZipFile(root / "autograder.zip").extractall(root / "source")
    shutil.copy(root / "source" / "run_autograder", root)
    write_files(root / "submission", files)
    subprocess.run(["bash", root / "run_autograder"], cwd=root, check=True)
    return json.loads((root / "results" / "results.json").read_text())


def test_hidden_results_wait_for_publication_and_the_key_is_out_of_reach(tmp_path):
    peek = f"open({str(tmp_path / 'source' / 'tests' / 'cases' / 'mean_se.json')!r})"
    results = run_autograder(tmp_path, {"mine.ipynb": notebook(mean_se=peek)})
    tests = {test["name"]: test for test in results["tests"]}
    assert sum(test["max_score"] for test in tests.values()) == FULL
    assert all(t["score"] == t["max_score"] for name, t in tests.items() if "robust_se" in name)
    assert "PermissionError" in tests["mean_se (public)"]["output"]
    for name, test in tests.items():
        assert test["visibility"] == ("after_published" if "hidden" in name else "visible")
    assert "hidden)" not in tests["mean_se (public)"]["output"]
    assert "score" not in results
    names = zipfile.ZipFile(tmp_path / "autograder.zip").namelist()
    assert not [
        name for name in names if "reference" in name or "labs/" in name or "solutions" in name
    ]


def test_a_pdf_is_told_what_to_hand_in(tmp_path):
    assert ".ipynb" in run_autograder(tmp_path, {"mine.pdf": b"%PDF-1.7"})["output"]
