"""The compiled pipelines. `make pipelines` writes them."""

from io import StringIO
from pathlib import Path

FOLDER = Path(__file__).parent


def path(pipeline: str) -> Path:
    return FOLDER / f"{pipeline}.yaml"


def with_image(pipeline: str, image: str) -> str:
    """The pipeline's YAML with another default for its `image` parameter."""
    from ruamel.yaml import YAML

    yaml, text = YAML(), StringIO()
    yaml.preserve_quotes = True  # KFP reads YAML 1.1, in which more words than in 1.2 need them.
    documents = list(yaml.load_all(path(pipeline)))
    documents[0]["root"]["inputDefinitions"]["parameters"]["image"]["defaultValue"] = image
    yaml.dump_all(documents, text)
    return text.getvalue()
