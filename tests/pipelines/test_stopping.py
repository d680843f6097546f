"""A run that fails or is stopped promotes nothing, registers nothing twice, and leaves no image behind."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from mcsdr_core.bundle import model as bundles
from mcsdr_core.registry.journal import Journal
from mcsdr_core.registry.store import Registry
from mcsdr_core.report import pages
from mcsdr_core.stages.publish import publish
from mcsdr_core.storage import Folder
from tests.support import ONE_MEMBER, mcsdr, run_tiny, tiny_jobs

QUICK = [*ONE_MEMBER, "tim.rounds=0", "split.holdout=0.45", "gate.floors={mean_dice: 0, qwk: -1}"]


def test_the_log_is_the_last_thing_that_a_run_writes(phantoms, tmp_path, monkeypatch):
    run_tiny(phantoms, tmp_path, *QUICK)
    for name in ("registry/log", "registry/versions", "model"):
        shutil.rmtree(tmp_path / name)
    names = ("ingested", "pretrained", "segmenters", "masks", "comparison", "grades")
    inputs = {name: next((tmp_path / "work/artifacts").glob(f"*/*/{name}")) for name in names}
    inputs |= {"grader": next((tmp_path / "work/graders").iterdir()), "student": None, "champion": None}
    registry, append = Registry(Folder(tmp_path / "registry")), Journal.append

    def disk_full(*_, **__):
        raise OSError("No space left on device")

    def killed_after(self, decide):
        append(self, decide)
        raise SystemExit(-signal.SIGKILL)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(pages, "write_run", disk_full)
        publish(**inputs, out=str(tmp_path), run_id="failed")
    assert not registry.state().versions

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Journal, "append", killed_after)
        publish(**inputs, out=str(tmp_path), run_id="killed")
    assert registry.state().champion == 1 and "Verified" in mcsdr("audit", tmp_path / "model")
    assert "those of version 1, so nothing was trained" in run_tiny(phantoms, tmp_path, *QUICK)
    assert publish(**inputs, out=str(tmp_path), run_id="retried").event.version == 1
    assert bundles.read(tmp_path / "model").sha256 == registry.state().versions[1].model
    assert len(registry.state().versions) == 1


# Waits, as a long job would, once the zip is unpacked.
SLOW = """
import time
from mcsdr_core.data import archives
unpack = archives._unpack
archives._unpack = lambda *arguments: (unpack(*arguments), open({ready!r}, "w").close(), time.sleep(120))
"""


@pytest.mark.parametrize("command", ["check", "predict", "run"])
def test_sigterm_leaves_no_unzipped_image(command, phantoms, trained, tmp_path):
    scratch, ready, archive = (
        tmp_path / "tmp",
        tmp_path / "ready",
        shutil.make_archive(tmp_path / "set", "zip", phantoms),
    )
    scratch.mkdir()
    (tmp_path / "sitecustomize.py").write_text(SLOW.format(ready=str(ready)))
    arguments = {
        "check": [archive],
        "predict": [trained / "model", archive, "--out", tmp_path / "out"],
        "run": [archive, "--recipe", "demo", "--out", tmp_path / "out"],
    }
    environment = os.environ | {"TMPDIR": str(scratch), "PYTHONPATH": str(tmp_path)}
    with subprocess.Popen(
        [sys.executable, "-m", "mcsdr_core", command, *arguments[command]], env=environment
    ) as process:
        while not ready.exists():
            assert process.poll() is None
            time.sleep(0.05)
        assert list(scratch.rglob("*.png"))
        process.terminate()
        assert process.wait(60) != 0
    assert not list(scratch.rglob("*.png"))


def test_a_finished_training_that_has_lost_its_weights_runs_again(phantoms, tmp_path):
    jobs = tiny_jobs(phantoms, tmp_path / "out", tmp_path / "scratch")
    jobs.trainer.train(jobs.grader, tmp_path / "first")
    next(tmp_path.glob("out/work/checkpoints/*/weights.safetensors")).unlink()
    jobs.trainer.train(jobs.grader, tmp_path / "second")
    assert len({path.read_bytes() for path in tmp_path.glob("*/weights.safetensors")}) == 1
