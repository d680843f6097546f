"""Compiles the pipelines, as files to upload and as Kubernetes resources, into this checkout or ROOT."""

import re
import sys
from pathlib import Path

from kfp.compiler import Compiler
from kfp.compiler.compiler_utils import KubernetesManifestOptions

from mcsdr_core import __version__
from pipelines.predict import predict
from pipelines.train import train

root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1]
files, resources = root / "mcsdr_core/kubeflow/compiled", root / "manifests/components/pipelines"
for folder in (files, resources):
    folder.mkdir(parents=True, exist_ok=True)
for name, pipeline in (("train", train), ("predict", predict)):
    file = files / f"{name}.yaml"
    Compiler().compile(pipeline, str(file))
    # The heading prints a default's keys in protobuf's order, which changes from one process to the next.
    file.write_text(re.sub(r"(?m)^(# +tolerations: list) .*", r"\1", file.read_text()))
    options = KubernetesManifestOptions(
        pipeline_version_name=f"mcsdr-{name}-{__version__}", include_pipeline_manifest=True
    )
    Compiler().compile(
        pipeline,
        str(resources / f"{name}-resources.yaml"),
        kubernetes_manifest_format=True,
        kubernetes_manifest_options=options,
    )
