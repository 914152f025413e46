"""The author's guide, followed to the letter in a copy of the checkout."""

import re
import shutil

from support import FULL, LAB, gradebook, notebook, python, write_files

from econlab import course


def test_an_instructor_adds_a_question_changes_its_points_and_grades_privately(tmp_path):
    for folder in ("src", "solutions", "assignments", "autograder"):
        shutil.copytree(course.ROOT / folder, tmp_path / folder)
    guide = (course.ROOT / "docs" / "authoring.md").read_text("utf-8")
    cells, module = re.findall(r"(?s)```python\n(.*?)```", guide)
    with open(tmp_path / "solutions" / f"{LAB}.py", "a", encoding="utf-8") as source:
        source.write(f"\n{cells}")
    answer = "def margin_of_error(se, level): return -se * stats.norm.ppf((1 - level) / 2)"
    files = {
        f"src/econlab/labs/{LAB}/margin_of_error.py": module.replace("points=4", "points=6"),
        "submissions/ana.ipynb": notebook(after=[answer]),
    }
    write_files(tmp_path, files)
    for command in re.findall(r"(?m)^econlab .*", guide):
        python("-m", *command.split(), cwd=tmp_path, env={"PYTHONPATH": str(tmp_path / "src")})

    row = gradebook(tmp_path / "results")["ana"]
    assert (float(row["margin_of_error"]), float(row["total"])) == (6, FULL + 6)
    assert "误差幅度" in (tmp_path / "assignments" / LAB / f"{LAB}.zh.ipynb").read_text("utf-8")
    cases = f"{LAB}/tests/cases/margin_of_error.json"
    assert (tmp_path / "private" / cases).read_bytes() != (
        tmp_path / "autograder" / cases
    ).read_bytes()
