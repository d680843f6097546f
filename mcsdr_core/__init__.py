"""MCS-DRNet: diabetic retinopathy lesions and grades from ultra-wide OCTA images."""

import os

import lazy_loader

# Fetching pretrained weights is the only contact with the outside, and it reports nothing.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
# ONNX Runtime reports to Microsoft unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# So does MLflow, to its makers.
os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"

__version__ = "0.1.0"

# The names in __init__.pyi, each imported when it is first used, so that `mcsdr --help` stays quick.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
