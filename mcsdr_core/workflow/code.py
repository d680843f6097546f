"""Hashes of the code, which tell KFP's cache that a stage would now give another result."""

import re
from importlib import metadata
from pathlib import Path

import mcsdr_core
from mcsdr_core.records import file_sha256, sha256
from mcsdr_core.workflow.reach import ALL, reachable

ROOT = Path(mcsdr_core.__file__).parent
PACKAGES = (
    "torch",
    "torchvision",
    "timm",
    "transformers",
    "segmentation-models-pytorch",
    "onnxscript",
    "numpy",
    "pillow",
    "pydicom",
    "scikit-learn",
)

# These move or show results and can't alter them, so changing them costs no retraining.
_WITHOUT_EFFECT = re.compile(
    r"api/|cli/|report/|storage/|training/loggers/|notices|progress|errors|signals"
    r"|kubeflow/(?!adapter|parameters)"
)
# The trainer can reach every objective, but a stage only those of the jobs that it makes.
_OBJECTIVES = {
    "PretrainJob": "_pretrain",
    "MemberJob": "_member",
    "GraderJob": "_grader",
    "RetrainJob": "_retrain",
}


def code_digest(root: Path = ROOT) -> str:
    """Of all the code on which a run's results depend."""
    return _digest([(file.relative_to(root).as_posix(), file_sha256(file)) for file in _files(root)])


def stage_digest(stage: str, root: Path = ROOT) -> str:
    """Of the code that one stage can reach."""
    file = root / "stages" / f"{stage}.py"
    starts, source = [(file, ALL), (root / "kubeflow" / "adapter.py", "run")], file.read_text()
    others = [
        (root / "training" / "objectives.py", own) for job, own in _OBJECTIVES.items() if job not in source
    ]
    return _digest(sorted(reachable(starts, root, set(_files(root)), avoiding=others)))


def _files(root: Path) -> list[Path]:
    return sorted(f for f in root.rglob("*.py") if not _WITHOUT_EFFECT.match(f.relative_to(root).as_posix()))


def _digest(sources: object) -> str:
    return sha256(repr((sources, [metadata.version(name) for name in PACKAGES])).encode())
