"""The process of one task: KFP's own executor, running the component's source from the compiled YAML."""

import os
import sys
import tempfile
from multiprocessing.connection import Connection
from pathlib import Path

from mcsdr_core import progress
from mcsdr_core.errors import McsdrError
from mcsdr_core.signals import unwinding_on_sigterm

# Tasks are forked from a process that has imported these, which saves each about five seconds.
PRELOADED = [
    "kfp.dsl.executor_main",
    "mcsdr_core.kubeflow.adapter",
    "mcsdr_core.kubeflow.trainjob",
    "mcsdr_core.models.folded",
    "mcsdr_core.stages.distil",
    "mcsdr_core.stages.publish",
    "torch._dynamo",
    "transformers.models.segformer.modeling_segformer",
]


def execute(
    source: str, arguments: list[str], environment: dict[str, str], log: Path, events: Connection
) -> None:
    """Sends progress updates to `events`, and a message if the task fails."""
    from kfp.dsl.executor_main import executor_main

    os.environ.clear()
    os.environ.update(environment)
    progress.listen(events.send)
    with log.open("w") as stream, unwinding_on_sigterm():
        tempfile.tempdir = folder = environment["TMPDIR"]
        os.dup2(stream.fileno(), 1)
        os.dup2(stream.fileno(), 2)
        module = Path(folder, "ephemeral_component.py")
        module.write_text(source, encoding="utf-8")
        sys.argv = ["executor_main", "--component_module_path", str(module), *arguments]
        try:
            executor_main()
        except McsdrError as error:
            events.send(str(error))
            raise
        except Exception as error:
            events.send(f"{type(error).__name__}: {error}\nThe traceback is in {log}")
            raise
