"""Which images each kind of step may see, and the record of that for the lineage."""

from collections.abc import Iterable, Mapping

from mcsdr_core.bundle.lineage import ImageUse, Lineage, Pseudonyms
from mcsdr_core.config.recipe import Recipe
from mcsdr_core.data.catalogue import Case
from mcsdr_core.data.check import Checked
from mcsdr_core.data.manifests import Sample
from mcsdr_core.data.names import name_key
from mcsdr_core.grouping import grouped

Division = Mapping[str, list[Sample]]


def divide(checked: Checked, lessons: int = 0) -> dict[str, list[Sample]]:
    """Only `queries` and `truth` hold anything of the holdout. `lessons` is how many the student may have."""
    training = [case for case in checked.cases if checked.side(case) == "training"]
    scored = [c for c in checked.cases if c.labelled and checked.side(c) in ("validation", "holdout")]
    unlabelled = [case for case in checked.cases if not case.labelled]
    graded_groups = {case.group for case in checked.cases if case.grade is not None}

    def placed(case: Case, sample: Sample) -> Sample:
        unit, details = checked.split.units[case.pixels], case.details
        return sample.replace(side=checked.side(case), unit=unit, site=details.site, device=details.device)

    def named(case: Case) -> Sample:
        return _sample(case).replace(name=case.name, field_of_view=case.details.field_of_view)

    # A copy of a graded image needs no pseudo-label, and a copy of an annotated one no teacher.
    pool = [case for case in training if not case.labelled and case.group not in graded_groups]
    graded = [case for case in training if case.grade is not None]
    masked_groups = {case.group for case in training if case.masks is not None}
    by_hash = (case for cases in (pool, graded) for case in sorted(cases, key=lambda case: case.pixels))
    unmasked = {case.group: case for case in by_hash if case.group not in masked_groups}
    taught = list(unmasked.values())[:lessons]
    return {
        "masked": [_sample(case, masks=True) for case in training if case.masks is not None],
        "graded": [_sample(case, grade=True) for case in graded],
        "pool": [_sample(case) for case in pool],
        "lessons": [_sample(case, grade=True) for case in taught],
        "validation": [
            _sample(case, grade=True)
            for case in scored
            if case.grade is not None and checked.side(case) == "validation"
        ],
        "queries": [_sample(case) for case in scored + unlabelled + taught],
        "truth": [
            *(placed(case, _sample(case, masks=True)) for case in scored if case.masks is not None),
            *(placed(case, _sample(case, grade=True)) for case in scored if case.grade is not None),
            *{name_key(case.name): named(case) for case in unlabelled}.values(),
        ],
    }


def contest(truth: Iterable[Sample], images: Iterable[ImageUse], champion: Lineage) -> list[Sample]:
    """The holdout, less any patient whom the champion learnt from, as it could if sides were ever lost."""
    learnt = [use for use in champion.images if use.shaped_model]
    pixels, patients = {use.pixels for use in learnt}, {use.patient or "" for use in learnt}
    known = {use.pixels for use in images if use.is_among(pixels, patients)}
    holdout = [sample for sample in truth if sample.side == "holdout"]
    spoilt = {sample.unit for sample in holdout if sample.pixels in known}
    return [sample for sample in holdout if sample.unit not in spoilt]


def uses(checked: Checked, parts: Division, recipe: Recipe, pseudonyms: Pseudonyms) -> list[ImageUse]:
    """Read off the parts themselves, so that the lineage can't disagree with what the steps were given."""
    purposes = {
        "masked": ["segmentation"],
        "graded": ["pre-training"] * bool(recipe.pretrain) + ["grading"],
        "pool": ["pseudo-labels"] * bool(recipe.tim.rounds),
        "lessons": ["distillation"],
    }
    of_truth = {"validation": "validation", "holdout": "holdout scoring", None: "prediction"}
    by_image = grouped(
        [
            *((s.pixels, use) for part, own in purposes.items() for s in parts[part] for use in own),
            *((sample.pixels, of_truth[sample.side]) for sample in parts["truth"]),
        ]
    )
    described = {
        ImageUse(
            pixels=case.pixels,
            file=case.hashes[case.path],
            name=pseudonyms.name(name_key(case.path.name)),
            patient=case.details.patient and pseudonyms.patient(case.details.patient),
            side=checked.side(case),
            grade=None if case.grade is None else pseudonyms.grade(case.pixels, case.grade),
            masks=case.masks and tuple(path and case.hashes[path] for path in case.masks),
            uses=tuple(dict.fromkeys(by_image.get(case.pixels, ()))),
        )
        for case in checked.cases
    }
    return sorted(described, key=ImageUse.model_dump_json)


def _sample(case: Case, *, masks: bool = False, grade: bool = False) -> Sample:
    return Sample(
        pixels=case.pixels,
        shape=case.shape,
        file=case.hashes[case.path],
        grade=case.grade if grade else None,
        masks=tuple(p and case.hashes[p] for p in case.masks) if masks and case.masks else None,
    )
