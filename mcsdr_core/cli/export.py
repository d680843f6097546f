"""The command that writes other programs' formats."""

from contextlib import nullcontext

import click

from mcsdr_core.cli.terminal import say
from mcsdr_core.errors import McsdrError
from mcsdr_core.storage import locate


@click.command()
@click.argument("source", metavar="PREDICTIONS_OR_MODEL")
@click.option("--out", metavar="DIR", required=True, help="A folder; for a model, also a name in .onnx.")
@click.option("--dataset", help="Give each task only this data set's testing images for it.")
def export(source: str, out: str, dataset: str | None) -> None:
    """Write predictions as a DRAC2022 submission, or a model's student as ONNX."""
    from mcsdr_core.bundle.model import MANIFEST, STUDENT, STUDENT_ONNX, describe
    from mcsdr_core.inference.folder import GRADES, MASKS
    from mcsdr_core.registry import references

    if (locate(source) / GRADES).is_file() or (locate(source) / MASKS).files():
        _export_submission(source, out, dataset)
        return
    model = references.resolve(source)
    if not any((model.folder / name).is_file() for name in (MANIFEST, f"model/{MANIFEST}")):
        raise McsdrError(f"{source} holds neither predictions ({GRADES}, {MASKS}/) nor a model ({MANIFEST}).")
    if dataset:
        raise click.UsageError(f"--dataset is for predictions, and {source} is a model.")
    describe(model.folder).choose(STUDENT)  # Refuses before the seconds that torch takes to import.
    from mcsdr_core.workflow.export import export as export_student

    file = locate(out) if out.lower().endswith(".onnx") else locate(out) / STUDENT_ONNX
    gap, notices = export_student(model, file)
    say(*notices, aside=True)
    say(f"{file}: its probabilities in ONNX Runtime are within {gap:.0e} of PyTorch's.")


def _export_submission(predictions: str, out: str, dataset: str | None) -> None:
    from mcsdr_core.data import layout
    from mcsdr_core.evaluation import submission

    with (
        locate(predictions).local() as predicted,
        layout.opened(dataset) if dataset else nullcontext() as root,
    ):
        for name, images in submission.export(predicted, root, locate(out)).items():
            say(f"{locate(out) / name}: {images} images")
