import sys
from pathlib import Path

from kfp.compiler import Compiler

from mcsdr_core.local.runner import COMPILED
from pipelines.predict import predict
from pipelines.train import train

folder = Path(sys.argv[1]) if len(sys.argv) > 1 else COMPILED
for name, pipeline in (("train", train), ("predict", predict)):
    Compiler().compile(pipeline, str(folder / f"{name}.yaml"))
