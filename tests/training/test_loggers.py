import io
import json
import re
import socket
import subprocess
import sys

import pytest
from rich.console import Console

from mcsdr_core import progress, variables
from mcsdr_core.kubeflow.local.display import Display
from mcsdr_core.report import charts
from mcsdr_core.training import worker
from mcsdr_core.training.history import Curve, History, trainings_of
from mcsdr_core.training.loggers import tracking
from mcsdr_core.training.loggers.terminal import TerminalLogger
from tests.training.support import hear, validated_jobs

DICE = Curve(name="validation Dice", points=((1, 0.1), (2, 0.8), (3, 0.5)))
HISTORY = History(title="", runtime="", seconds=1, losses=((3, 1),), validation=(DICE,), kept_step=2)
CURVES = progress.Update("training", 2, 3, None, "loss █▁ 0.250")


@pytest.fixture
def train(phantoms, tmp_path, monkeypatch):
    """Trains a tiny member, and returns its updates."""
    jobs = validated_jobs(phantoms, tmp_path, tmp_path, "members.*.steps=15")

    def train():
        updates = hear(monkeypatch)
        jobs.trainer.train(jobs.members["convnext"], tmp_path / "result")
        assert trainings_of(tmp_path / "result")[0].steps == 15
        return updates

    return train


def announced(updates):
    return " ".join(update.note for update in updates if update.announcement)


def test_progress_carries_the_curves_while_a_training_runs(train):
    assert re.fullmatch(
        r"training 15/15  loss [▁-█]{12} \d\.\d+  validation Dice [▁-█]{3} \S+", str(train()[-1])
    )


def test_the_terminal_draws_each_curve_and_names_an_earlier_step_that_is_kept(monkeypatch):
    updates, logger = hear(monkeypatch), TerminalLogger("Grader, fold 2")
    logger.log([Curve(name="loss", points=()), DICE])
    list(progress.track([0], "training"))
    logger.close(HISTORY)
    list(progress.track([0], "scoring"))
    assert updates[1].note == "validation Dice ▁█▅ 0.500" and updates[-1].note == ""
    assert "Grader, fold 2 keeps step 2 of 3" in announced(updates)


def test_the_report_marks_the_kept_step():
    assert charts.validation_curves(HISTORY) != charts.validation_curves(HISTORY.replace(kept_step=3))


def test_curves_and_announcements_cross_from_a_worker_to_a_pods_log(monkeypatch):
    lines = []
    for seconds in (1e9, 0):
        monkeypatch.setattr(progress, "LOG_INTERVAL_SECONDS", seconds)
        monkeypatch.setattr(progress, "_listener", progress.log(lines.append))
        for update in (CURVES, CURVES._replace(note="News", announcement=True)):
            worker.relay(f"[pod] {worker.PROGRESS_PREFIX}{json.dumps(update)}\n")
    assert lines == ["News", "training 2/3  loss █▁ 0.250", "News"]


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "loss █▁ 0.250"), ("ascii", "loss  0.250")])
@pytest.mark.parametrize("interactive", [True, False])
def test_the_display_shows_curves_and_announces_once(encoding, shown, interactive, monkeypatch):
    monkeypatch.setattr(progress, "LOG_INTERVAL_SECONDS", 0)
    monkeypatch.setenv("TERM", "xterm")
    screen = io.TextIOWrapper(io.BytesIO(), encoding)
    display = Display(
        Console(file=screen, force_terminal=interactive, force_interactive=interactive, width=100)
    )
    for _ in range(2):
        with display.step("Train") as listener:
            listener(CURVES._replace(note="News", announcement=True))
            listener(CURVES)
    screen.seek(0)
    assert shown in (text := screen.read()) and text.count("News") == 1


def test_a_missing_extra_is_named_and_the_training_goes_on(train, tmp_path, monkeypatch):
    monkeypatch.setenv(variables.MLFLOW_URI, tmp_path.as_uri())
    monkeypatch.setitem(sys.modules, "mlflow", None)
    assert "mlflow-skinny" in announced(train())


@pytest.mark.parametrize("hangs", [True, False])
def test_a_server_that_hangs_or_is_down_fails_no_training(hangs, train, monkeypatch):
    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
    monkeypatch.setattr(tracking, "CLOSING_SECONDS", 0.5)
    monkeypatch.setattr(tracking, "SILENCE_SECONDS", 0)
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if hangs:
            server.listen()
        monkeypatch.setenv(variables.MLFLOW_URI, f"http://me:secret@127.0.0.1:{server.getsockname()[1]}")
        said = announced(train())
    assert said.count("The training goes on") == 1 and "lacks some curves" in said and "secret" not in said


def test_mlflows_telemetry_is_off_whatever_the_user_has_set():
    program = (
        "import mcsdr_core, mlflow.environment_variables as own; assert own.MLFLOW_DISABLE_TELEMETRY.get()"
    )
    variables = {"MLFLOW_DISABLE_TELEMETRY": "false", "DO_NOT_TRACK": "true"}
    assert subprocess.run([sys.executable, "-c", program], env=variables).returncode == 0
