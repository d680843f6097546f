"""The hash of the code, which tells KFP's cache that a stage would now give another result."""

import re
from importlib import metadata
from pathlib import Path

import mcsdr_core
from mcsdr_core.records import file_sha256, sha256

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

# No reusable result depends on this code, so changing it costs no retraining.
_WITHOUT_EFFECT = re.compile(r"cli/|report/|kubeflow/(?!adapter|parameters)")


def code_digest(root: Path = Path(mcsdr_core.__file__).parent) -> str:
    sources = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*.py"))}
    hashes = {name: file_sha256(path) for name, path in sources.items() if not _WITHOUT_EFFECT.match(name)}
    return sha256(repr((hashes, [metadata.version(name) for name in PACKAGES])).encode())
