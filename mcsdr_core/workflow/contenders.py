"""What a user names to be scored: a predictions folder, or a model, which predicts only what is scored."""

import functools
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from mcsdr_core.bundle.exposure import Exposure
from mcsdr_core.bundle.model import MANIFEST, lineage_of
from mcsdr_core.config.loading import redeclared
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.details import Details
from mcsdr_core.errors import McsdrError
from mcsdr_core.evaluation import folders
from mcsdr_core.evaluation.outcomes import Grading
from mcsdr_core.evaluation.sources import Knowledge, Source, Truth
from mcsdr_core.grouping import grouped
from mcsdr_core.inference import folder
from mcsdr_core.inference.intake import accept
from mcsdr_core.inference.model import LoadedModel
from mcsdr_core.inference.verdicts import Verdict
from mcsdr_core.registry import references
from mcsdr_core.storage import Place, locate
from mcsdr_core.workflow.exposures import Exposures

_NO_RECORD = (
    "It can't be told which of these images the model learnt from: the predictions are another tool's, "
    "or an earlier release's."
)
_UNMATCHED = (
    "It can't be told whether some of these are {} that the model learnt from: the data set lacks some of "
    "its images, and its registry is not to be found here."
)


class PredictionsFolder:
    notices: Sequence[str] = ()

    def __init__(self, stack: ExitStack, place: Place, overrides: Sequence[str]) -> None:
        self._place = locate(place)
        path = stack.enter_context(self._place.local())
        self.states_task = (path / folder.MODEL).is_file()
        self.task = redeclared(folder.task_of(path), overrides) if overrides else folder.task_of(path)
        if not (path / folder.GRADES).is_file():
            self.task = self.task.replace(grades=None)
        self._path, self._origin = path, folder.origin_of(path)
        self.lesions = folder.lesions_of(path)

    @functools.cached_property
    def _predicted(self) -> list[folder.Predicted]:
        return folder.read(self._path, self.task.grades)[1]

    @property
    def keys(self) -> set[str]:
        return {key for image in self._predicted for key in image.source_keys}

    def source(self, truth: Truth) -> Source:
        return folders.source(self._predicted, bool(self.lesions), truth)

    def knowledge(self, truth: Truth) -> Knowledge:
        if not self._origin:
            return Knowledge(None, None, _NO_RECORD)
        record, images = self._origin.seen, truth.units.keys()
        known, caveat = [record.among(images), self._across_folds(truth)], None
        # The data set's tables may name patients that `predict` was not told of.
        if (now := Exposures.of_folder(record, self._place)) and now.by_registry:
            now.add_cases(truth.cases)
            known.append(now.found())
        elif not record.all_within(images):
            caveat = _caveat(truth, copies_known=record.by_registry)
        return Knowledge(self._origin.synthetic, truth.spread(*known), caveat)

    def _across_folds(self, truth: Truth) -> dict[str, Exposure]:
        """A corrected table may show that another fold's model learnt from an image's patient."""
        rows = [
            (own.digest, own.label.fold) for own in self._predicted if own.label and own.digest in truth.units
        ]
        folds = grouped((truth.units[image], fold) for image, fold in rows)
        divided = {unit for unit, own in folds.items() if len(set(own)) > 1}
        return {image: "training" for image, _ in rows if truth.units[image] in divided}


class Model:
    states_task, keys = True, None

    def __init__(self, stack: ExitStack, reference: references.Reference) -> None:
        self._reference = reference
        self._predictor = LoadedModel(stack.enter_context(reference.folder.local()))
        self.task, self.lesions = self._predictor.bundle.task, self._predictor.bundle.task.lesions
        self.notices = reference.notices() + self._predictor.bundle.notices(self._predictor.using)

    def source(self, truth: Truth) -> Source:
        bundle = self._predictor.bundle
        task = bundle.task.replace(bit_depth=max(self.task.bit_depth or 8, truth.task.bit_depth or 8))
        bundle = bundle.replace(task=task)
        order = [task.lesions.index(name) for name in truth.task.lesions]

        @functools.lru_cache(1)
        def predict(files: tuple[Path, ...], details: Details) -> tuple[np.ndarray, Verdict, np.ndarray]:
            return self._predictor.with_maps(accept(files, bundle, details)[0])

        def masks(case: Case) -> np.ndarray:
            return predict(case.entry.files, case.details)[0][order]

        def maps(case: Case) -> list[np.ndarray]:
            return list(predict(case.entry.files, case.details)[2][order])

        def grading(case: Case) -> Grading:
            found, verdict, _ = predict(case.entry.files, case.details)
            assert case.entry.grade is not None and verdict.grade is not None
            return Grading(
                truth=case.entry.grade,
                predicted=verdict.grade,
                probabilities=verdict.probabilities,
                marked=bool(found.any()) if task.lesions else None,
            )

        paths = {case.path for case in truth.cases if bundle.suits(case.details.field_of_view)}
        return Source(paths, paths, masks, maps, grading)

    def knowledge(self, truth: Truth) -> Knowledge:
        exposures = Exposures(lineage_of(self._reference.folder), self._reference.registry)
        exposures.add_cases(truth.cases)
        record, images = exposures.record(self._predictor.bundle.sha256), truth.units.keys()
        caveat = None if record.by_registry or record.all_within(images) else _caveat(truth, False)
        return Knowledge(self._predictor.bundle.synthetic, truth.spread(record.among(images)), caveat)


def opened(stack: ExitStack, place: Place, overrides: Sequence[str]) -> PredictionsFolder | Model:
    reference = references.resolve(place)
    if (reference.folder / MANIFEST).is_file():
        return Model(stack, reference)
    if (reference.folder / "model" / MANIFEST).is_file():
        raise McsdrError(f"{place} is a run's folder. Did you mean {reference.folder / 'model'}?")
    return PredictionsFolder(stack, place, overrides)


def _caveat(truth: Truth, copies_known: bool) -> str | None:
    kinds = ["copies of images"] * (not copies_known)
    kinds += ["of patients"] * any(case.details.patient for case in truth.cases)
    return _UNMATCHED.format(", or ".join(kinds)) if kinds else None
