"""Stage 1: check the recipe and the data set, split it, and freeze the part that each step may see."""

from pathlib import Path

import pandas as pd

from mcsdr_core import outputs
from mcsdr_core.data import layout, parts
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.check import Checked, check
from mcsdr_core.data.parts import Sample
from mcsdr_core.data.tables import as_text, name_key
from mcsdr_core.errors import McsdrError
from mcsdr_core.inference.predictions import GRADES
from mcsdr_core.recipe.binding import bind
from mcsdr_core.recipe.schema import Recipe
from mcsdr_core.steps.artifacts import INGESTED, SPLIT, Ingested
from mcsdr_core.steps.site import Hardware, work_folder
from mcsdr_core.storage import Location, Place, locate

RESULTS = ("model", "predictions", "report.html", SPLIT)


def ingest(dataset: Place, recipe: Recipe, out: str, hardware: Hardware, result: Path) -> Ingested:
    hardware.check_batches(recipe)
    work = work_folder(out)
    if out.strip():
        claim(locate(out))
    with locate(dataset).local(layout.is_ours) as folder:
        checked = check(folder, recipe.split)
        checked.refuse_problems()
        lesions = checked.catalogue.lesions
        bound = bind(recipe, lesions)
        sources = {_stored(case, path): path for case in checked.catalogue.cases for path in case.hashes}
        frozen = parts.freeze(divide(checked), lesions, sources, work / "data")
    ingested = Ingested(
        recipe=bound, summary=checked.summary, parts=frozen, work=str(work), hardware=hardware
    )
    ingested.save(result / INGESTED)
    _split_table(checked).to_csv(result / SPLIT, index=False)
    return ingested


def claim(out: Location) -> None:
    outputs.claim(out, RESULTS)
    if (out / GRADES).is_file():
        raise McsdrError(f"{out} is a predictions folder, whose report would be lost. Choose another --out.")


def divide(checked: Checked) -> dict[str, list[Sample]]:
    """What each kind of step may see. Only `queries` and `truth` hold anything of the holdout."""
    cases, sides = checked.catalogue.cases, checked.sides
    training = [case for case in cases if sides[case.group] == "training"]
    scored = [case for case in cases if case.labelled and sides[case.group] != "training"]
    unlabelled = [case for case in cases if not case.labelled]
    graded_groups = {case.group for case in cases if case.grade is not None}
    return {
        "masked": [_sample(case, masks=True) for case in training if case.masks is not None],
        "graded": [_sample(case, grade=True) for case in training if case.grade is not None],
        # A copy of a graded image needs no pseudo-label, and one of a scored image must get none.
        "pool": [_sample(case) for case in training if not case.labelled and case.group not in graded_groups],
        "validation": [
            _sample(case, grade=True)
            for case in scored
            if case.grade is not None and sides[case.group] == "validation"
        ],
        "queries": [_sample(case) for case in scored + unlabelled],
        "truth": [
            *(_sample(case, masks=True).replace(side=sides[case.group]) for case in scored if case.masks),
            *(
                _sample(case, grade=True).replace(side=sides[case.group])
                for case in scored
                if case.grade is not None
            ),
            *{name_key(case.name): _sample(case).replace(name=case.name) for case in unlabelled}.values(),
        ],
    }


def _sample(case: Case, *, masks: bool = False, grade: bool = False) -> Sample:
    return Sample(
        pixels=case.pixels,
        shape=case.shape,
        file=_stored(case, case.path),
        grade=case.grade if grade else None,
        masks=tuple(path and _stored(case, path) for path in case.masks) if masks and case.masks else None,
    )


def _stored(case: Case, path: Path) -> str:
    return case.hashes[path] + path.suffix.lower()


def _split_table(checked: Checked) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "file": as_text(case.path.relative_to(checked.catalogue.root).as_posix()),
            "side": checked.sides[case.group],
            "labelled": case.labelled,
            "group": case.group,
            "pixels_sha256": case.pixels,
        }
        for case in checked.catalogue.cases
    )
