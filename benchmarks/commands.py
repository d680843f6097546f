"""Times each command on a finished run, from a cold start. `mcsdr run` prints its own steps' times.

python -m benchmarks.commands RUN DATASET
"""

import sys
import tempfile
from pathlib import Path

import pandas as pd

from benchmarks.measure import measure

_THROUGH_THE_PIPELINE = """
import pathlib, sys, rich.console
from mcsdr_core.kubeflow.local import display
from mcsdr_core.kubeflow.local import runner
model, images, out = sys.argv[1:]
arguments = {"model": model, "images": images, "out": out}
runner.run("predict", arguments, pathlib.Path(f"{out}-work"), display.Display(rich.console.Console()))
"""


def main(run: Path, dataset: Path) -> None:
    split = pd.read_csv(run / "split.csv")
    files = [dataset / file for file in split[split.side == "holdout"].drop_duplicates("pixels_sha256").file]
    model, mcsdr = run / "model", [sys.executable, "-m", "mcsdr_core"]
    with tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
        out = Path(scratch)
        commands: dict[str, list[object]] = {
            "--help": [*mcsdr, "--help"],
            "recipe": [*mcsdr, "recipe", "default"],
            f"check, {len(split)} files": [*mcsdr, "check", dataset],
        }
        for using in ("student", "ensemble"):
            for images in (files[:1], files):
                options = ["--using", using, "--out", out / f"{using}{len(images)}"]
                commands[f"predict, {using}, {len(images)}"] = [*mcsdr, "predict", model, *images, *options]
        commands |= {
            "predict pipeline, 1": [
                sys.executable,
                "-c",
                _THROUGH_THE_PIPELINE,
                model,
                files[0],
                out / "kfp",
            ],
            f"evaluate, {len(files)}": [*mcsdr, "evaluate", out / f"student{len(files)}", dataset],
            f"compare, {len(files)}": [
                *mcsdr,
                "compare",
                *(out / f"{using}{len(files)}" for using in ("student", "ensemble")),
                dataset,
            ],
            f"export predictions, {len(files)}": [
                *mcsdr,
                "export",
                out / f"student{len(files)}",
                "--out",
                out / "drac",
            ],
            "export model": [*mcsdr, "export", model, "--out", out / "onnx"],
            "audit": [*mcsdr, "audit", model],
            "models list": [*mcsdr, "models", "list", run / "registry"],
        }
        for title, command in commands.items():
            code, seconds, peak = measure(list(map(str, command)), quietly=True)
            print(f"| {title} | {'failed' if code else f'{seconds:.2f} s'} | {peak:.2f} GB |", flush=True)


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
