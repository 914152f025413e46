"""A lab in real JupyterLab in Chromium: fail a check, fix it, pass, save, and grade that file."""

import json
import os
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect
from support import LAB, econlab, gradebook

from econlab import course
from econlab_kit.cases import load_lab

PATIENCE = 120_000  # ms


@pytest.fixture
def lab_url(tmp_path):
    econlab("start", LAB, tmp_path / "我的 lab")
    folders = ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTERLAB_WORKSPACES_DIR")
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--LabApp.news_url=None"]
    options += [
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options],
        cwd=tmp_path / "我的 lab",
        env=os.environ | dict.fromkeys(folders, str(tmp_path / "jupyter")),
    )
    try:
        while not list(tmp_path.glob("jupyter/jpserver-*-open.html")):
            assert server.poll() is None
            time.sleep(0.2)
        info = json.loads(next(tmp_path.glob("jupyter/jpserver-*.json")).read_text())
        yield f"{info['url']}lab/tree/{LAB}.ipynb?token={info['token']}"
    finally:
        server.terminate()
        server.wait()


def test_a_student_fails_fixes_passes_and_saves(lab_url, page, tmp_path):
    page.set_default_timeout(PATIENCE)
    page.set_viewport_size({"width": 1200, "height": 2600})  # JupyterLab draws only cells in view
    page.goto(lab_url)
    page.get_by_text("| Idle").wait_for()

    def run(text, new_code=None):
        cell = page.locator(".jp-CodeCell", has_text=text).first
        cell.locator(".cm-content").click()
        if new_code:
            page.keyboard.press("ControlOrMeta+a")
            page.keyboard.insert_text(new_code)
        page.keyboard.press("ControlOrMeta+Enter")
        return cell.locator(".jp-OutputArea")

    run("from econlab_kit import")
    for divisor, words in (("0", "divides by n"), ("1", "hidden cases remain")):
        run("def mean_se", f"def mean_se(y): return y.std(ddof={divisor}) / len(y) ** 0.5")
        expect(run('grader.check("mean_se")')).to_contain_text(words, timeout=PATIENCE)
    with page.expect_response(lambda r: r.request.method == "PUT" and "api/contents" in r.url):
        page.keyboard.press("ControlOrMeta+s")

    econlab("grade", LAB, tmp_path / "我的 lab" / f"{LAB}.ipynb", "--out", tmp_path / "out")
    points = load_lab(course.public_tests(LAB)).keys["mean_se"].points
    assert float(gradebook(tmp_path / "out")[LAB]["total"]) == points
