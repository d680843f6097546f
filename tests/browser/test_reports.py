"""Both reports in Chromium: on their own, and in the frame that KFP's viewer gives them."""

import os
import shutil

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import sync_playwright

from mcsdr_core.data.images import read_image, write_grey
from tests.support import GRADING_IMAGES, mcsdr

pytestmark = pytest.mark.browser

# As in KFP's HTMLViewer, which then sets the frame's srcdoc.
VIEWER = '<iframe src="about:blank" sandbox="allow-scripts" style="width: 560px; height: 600px"></iframe>'
HOSTILE = "<img src=x onerror=alert(1)> & 'é'.png"


@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    assert chromium, "install Chromium, or set CHROMIUM"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--host-resolver-rules=MAP * ~NOTFOUND"]
        )


@pytest.fixture(params=["alone", "in KFP's viewer"])
def show(request, browser):
    """Opens a report, and afterwards checks that it asked for nothing, ran nothing and fits its width."""
    page, events, frames = browser.new_page(), [], []
    page.on("request", lambda sent: sent.url.startswith(("data:", "file:")) or events.append(sent.url))
    for kind in ("dialog", "console", "pageerror"):
        page.on(kind, events.append)

    def show(path):
        if request.param == "alone":
            page.goto(path.as_uri())
        else:
            page.set_content(VIEWER)
            page.eval_on_selector("iframe", "(frame, html) => { frame.srcdoc = html }", path.read_text())
            page.frame_locator("iframe").locator("h1").wait_for()
        frames.append(page.frames[-1])
        frames[0].wait_for_function("document.readyState == 'complete'")
        return frames[0]

    yield show
    assert frames[0].evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert events == [] and frames[0].locator("a, script").count() == 0
    page.close()


@pytest.fixture(scope="module")
def thousand(trained, phantoms, tmp_path_factory):
    folder = tmp_path_factory.mktemp("thousand")
    eyes, rng = [read_image(path) for path in (phantoms / GRADING_IMAGES).iterdir()], np.random.default_rng(0)
    for index in range(999):
        write_grey(
            folder / f"images/{index}.png", eyes[index % len(eyes)] ^ rng.integers(0, 2, (64, 64), np.uint8)
        )
    write_grey(folder / "images" / HOSTILE, 255 - eyes[0])
    mcsdr("predict", trained / "model", folder / "images", "--out", folder / "out")
    return folder / "out"


def test_the_run_report_leads_with_its_verdict_and_draws_every_picture(show, trained):
    report = show(trained / "report.html")
    assert "Version 1 is not promoted" in report.locator(".verdict").inner_text()
    assert report.evaluate("document.querySelector('.verdict').getBoundingClientRect().bottom < innerHeight")
    assert report.locator("h2").all_inner_texts()[:6] == [
        "Scores (synthetic)",
        "Holdout in detail",
        "Validation in detail",
        "The worst validation cases",
        "What each member adds",
        "TIM and retraining",
    ]
    widths = report.evaluate("[...document.images].map(image => image.naturalWidth)")
    assert len(widths) > 12 and min(widths) > 0


def test_a_thousand_predictions_are_all_pictured_with_the_doubtful_first(show, thousand):
    report, table = show(thousand / "report.html"), pd.read_csv(thousand / "grades.csv", index_col="case")
    captions = report.locator(".eye figcaption").all_text_contents()
    names = [caption.partition(": ")[0] for caption in captions]
    assert sorted(names) == sorted(table.index) and HOSTILE in names
    doubts = table.loc[names, "doubts"].fillna("").map(lambda text: bool(text) + text.count(";"))
    assert doubts.is_monotonic_decreasing and doubts.nunique() > 1
    assert "unlike the training images" in captions[names.index(HOSTILE)]
    last = report.locator(".eye").last
    last.scroll_into_view_if_needed()
    assert last.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 320


def test_the_evaluation_report_says_what_it_left_out_and_draws_its_curves(show, trained, phantoms, tmp_path):
    mcsdr("predict", trained / "model", phantoms / GRADING_IMAGES, "--probabilities", "--out", tmp_path / "p")
    mcsdr("evaluate", tmp_path / "p", phantoms, "--out", tmp_path / "out")
    report = show(tmp_path / "out/report.html")
    assert "Left out" in report.locator(".notice").first.inner_text()
    assert report.evaluate("[...document.images].map(image => image.naturalWidth)") == [512] * 4
