"""What users stored with a release still opens whole. Never regenerate tests/released/."""

import shutil
from pathlib import Path

from support import LAB, econlab, gradebook

RELEASED = Path(__file__).parents[1] / "released" / "0.1.0"


def test_a_released_notebook_and_its_marks_are_read(tmp_path):
    shutil.copy(RELEASED / "marks.xlsx", tmp_path)
    econlab("grade", LAB, RELEASED / "simulated.ipynb", "--out", tmp_path)
    row = gradebook(tmp_path)["simulated"]
    assert float(row["mean_se"]) > 0
    assert float(row["meaning_of_coverage"]) == 4.5
    assert "answer_changed" not in row["flags"]
    page = (tmp_path / "feedback" / "simulated.html").read_text("utf-8")
    assert "模拟的作答" in page
    assert "A simulated comment" in page
