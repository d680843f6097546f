"""Those who watch a training. None can alter its result, so no change here retrains anything."""

import os

from mcsdr_core import progress, variables
from mcsdr_core.training import ranks
from mcsdr_core.training.jobs import AnyJob
from mcsdr_core.training.loggers.interface import Logger
from mcsdr_core.training.loggers.terminal import TerminalLogger
from mcsdr_core.training.loggers.tracking import MlflowLogger, described


def watching(job: AnyJob, title: str, key: str, fold: int | None) -> list[Logger]:
    """`key` is the workspace's, which a resumed training shares. Only the first process logs."""
    if ranks.rank():
        return []
    description = described(job, title, key, fold)
    loggers: list[Logger] = [TerminalLogger(description.name)]
    if uri := os.environ.get(variables.MLFLOW_URI):
        try:
            loggers.append(MlflowLogger(uri, description))
        except Exception as error:  # Not only an ImportError: a broken install may raise anything.
            progress.announce(
                f"{variables.MLFLOW_URI} is set, but nothing is sent there ({error}). "
                "Install mcsdr's extra `mlflow`, or the package mlflow-skinny."
            )
    return loggers
