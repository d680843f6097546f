# The names of docs/python.md. Editors read this file, and so does lazy_loader in __init__.py.

from .api.checking import check as check
from .api.predicting import predict as predict
from .api.scoring import compare as compare
from .api.scoring import evaluate as evaluate
from .api.training import train as train
from .errors import McsdrError as McsdrError
from .inference.predictor import Predictor as Predictor
from .notices import McsdrWarning as McsdrWarning

__version__: str
