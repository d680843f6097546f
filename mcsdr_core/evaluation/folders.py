"""Scores a predictions folder, ours or another tool's, against a data set."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from mcsdr_core.data import layout
from mcsdr_core.data.catalogue import pixel_digest
from mcsdr_core.data.images import read_image, read_mask
from mcsdr_core.data.tables import Row, name_key, read_grades
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.evaluation.scorer import Scorer
from mcsdr_core.evaluation.scores import Scores
from mcsdr_core.inference.predictions import CASE, CLASS, DIGEST, GRADES, MASKS, PROBABILITIES


def evaluate(predictions: Path, dataset: Path) -> Scores:
    """Scores the predicted images that the data set has truth for. A missing mask file means no lesion."""
    listing = layout.scan(dataset)
    refuse(f"The data set {dataset} has problems", listing.problems)
    rows, masks = _read(predictions, listing.lesions)
    namesakes = defaultdict(list)
    for entry in listing.entries:
        namesakes[name_key(entry.path.name)].append(entry)

    scorer = Scorer(listing.lesions, listing.synthetic)
    for key in sorted(set(rows).union(*masks)):
        row, files = rows.get(key), [folder.get(key) for folder in masks]
        meant = _meant(key, row.cell(DIGEST) if row else "", namesakes)
        if any(files) and (masked := next((entry for entry in meant if entry.masks is not None), None)):
            shape = read_image(masked.path).shape
            scorer.add_masks(_stack(files, shape), _stack(masked.masks or (), shape))
        grade = next((entry.grade for entry in meant if entry.grade is not None), None)
        if row and row.grade is not None and grade is not None:
            scorer.add_grade(row.grade, grade, _probabilities(row))
    scores = scorer.scores()
    if not scores.masked_images and not scores.graded_images:
        raise McsdrError(f"{dataset} has truth for none of the images predicted in {predictions}.")
    return scores


def _read(predictions: Path, lesions: Sequence[str]) -> tuple[dict[str, Row], list[dict[str, Path]]]:
    table, folders = predictions / GRADES, layout.lesion_folders(predictions / MASKS)
    if not table.is_file() and not folders:
        raise McsdrError(f"{predictions} has neither {GRADES} nor {MASKS}/<lesion>/.")
    problems: list[str] = []
    rows = read_grades(table, CASE, CLASS, problems) if table.is_file() else {}
    if folders and lesions and set(folders) != set(lesions):
        problems.append(
            f"the lesion folders are {', '.join(folders)}, but the data set's are {', '.join(lesions)}"
        )
    masks = [layout.images_by_name(folders[lesion], problems) for lesion in lesions if lesion in folders]
    refuse(f"The predictions in {predictions} have problems", problems)
    return rows, masks


def _meant(key: str, digest: str, namesakes: Mapping[str, list[layout.Entry]]) -> list[layout.Entry]:
    """The data set's images that a prediction was made from. Our own predictions carry the image's hash."""
    if digest:  # A run adds part of it to a name that two images share.
        key = name_key(key.removesuffix(f"-{digest[:8]}"))
    entries = namesakes.get(key, [])
    if len(entries) == 1 and not digest:
        return entries
    digests = {entry: pixel_digest(read_image(entry.path)) for entry in entries}
    if digest in digests.values():
        return [entry for entry in entries if digests[entry] == digest]
    if digest and (known := [entry for entry in entries if entry.masks or entry.grade is not None]):
        raise McsdrError(
            f"The prediction named like {known[0].path} was made from other pixels. "
            f"If it is a copy of that image, delete the column {DIGEST} from {GRADES}."
        )
    for task in ("segmentation", "grading"):
        rivals = [entry for entry in entries if entry.task == task]
        if len({digests[entry] for entry in rivals}) > 1:
            raise McsdrError(f"A prediction could mean {rivals[0].path} or {rivals[1].path}, which differ.")
    return entries


def _stack(files: Sequence[Path | None], shape: tuple[int, ...]) -> np.ndarray:
    return np.stack([read_mask(file, shape) if file else np.zeros(shape, bool) for file in files])


def _probabilities(row: Row) -> list[float] | None:
    cells = [row.cell(column) for column in PROBABILITIES]
    if not any(cells):
        return None
    try:
        values = [float(cell.replace(",", ".")) for cell in cells]
    except ValueError:
        values = [math.nan]
    if not (all(0 <= value <= 1 for value in values) and sum(values) > 0):
        raise McsdrError(f"{row.where}: {', '.join(cells)} are not three probabilities.")
    return values
