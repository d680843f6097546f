"""Reads what earlier releases stored. Their files are never rewritten, since their seals name them."""

from typing import Any

from mcsdr_core.config.task import Task


def to_format_3(stored: dict[str, Any]) -> dict[str, Any]:
    """Formats 1 and 2 knew one task, square images, and a class for each subset of a member's lesions."""
    ensemble, student = stored["ensemble"], stored.get("student")
    for member in [*stored["members"].values(), *([student["segmenter"]] if student else [])]:
        member["classes"] = "subsets"
    task = Task(lesions=ensemble["lesions"]).model_dump(mode="json")
    return stored | {"task": task, "image_size": [ensemble.pop("image_size")] * 2}
