"""Carries the grader out of the TIM loop, through the store: KFP has no sound way out of a branch."""

from pathlib import Path

from mcsdr_core.config.environment import Environment
from mcsdr_core.storage import Folder, Location, locate
from mcsdr_core.workflow import trace


def leave(grader: Path | None, environment: Environment, run_id: str) -> None:
    address = ""
    if grader:
        # Named by its content, so that the stages after the loop are reused while it stays the same.
        place = locate(environment.work) / "graders" / trace.digest(grader)[:24]
        place.put_all(grader, Folder(grader).files())
        address = str(place)
    _note(environment, run_id).write(address.encode())


def collect(environment: Environment, run_id: str) -> str:
    """The grader's address, or nothing if the task has no grades."""
    return _note(environment, run_id).read().decode()


def forget(environment: Environment, run_id: str) -> None:
    """Also the notes of its folds."""
    notes = _note(environment, run_id).parent
    notes.remove_all(name for name in notes.files() if name.rpartition("-")[0] == run_id)


def _note(environment: Environment, run_id: str) -> Location:
    return locate(environment.work) / "handover" / f"{run_id}-{environment.fold or 0}"
