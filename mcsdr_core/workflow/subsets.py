"""Which images each stage may see, and the record of that for the lineage."""

from collections.abc import Iterable, Mapping, Sequence

from mcsdr_core.bundle.lineage import NOT_LOOKED_FOR, ImageUse, Lineage, Pseudonyms
from mcsdr_core.config.recipe import Recipe
from mcsdr_core.data import eyes
from mcsdr_core.data.catalogue import Case, named_apart
from mcsdr_core.data.check import Checked
from mcsdr_core.data.folds import held_out
from mcsdr_core.data.manifests import Sample
from mcsdr_core.data.names import name_key
from mcsdr_core.grouping import grouped

Subsets = Mapping[str, list[Sample]]

NAMES = (
    "masked",
    "graded",
    "pretraining",
    "pool",
    "distillation_set",
    "validation",
    "validation_masks",
    "queries",
    "truth",
    "contest",
)


def divide(
    checked: Checked, most_distilled: int = 0, predicted: Sequence[Case] | None = None
) -> dict[str, list[Sample]]:
    """Only `queries` and `truth` hold anything of the holdout. Unless told, the unlabelled are predicted."""
    training = [case for case in checked.cases if checked.split(case) == "training"]
    scored = [c for c in checked.cases if c.labelled and checked.split(c) in ("validation", "holdout")]
    with_grades = [case for case in checked.cases if case.grade is not None]
    disputed = eyes.disputed(with_grades)
    scored_masks = eyes.once(case for case in scored if case.masks is not None)
    scored_grades = eyes.once(c for c in scored if c.grade is not None and c.group not in disputed)
    if predicted is None:
        predicted = [case for case in checked.cases if not case.labelled]
    graded_groups = {case.group for case in with_grades}

    def placed(case: Case, sample: Sample) -> Sample:
        unit, details = checked.assignment.units[case.image_hash], case.details
        return sample.replace(split=checked.split(case), unit=unit, site=details.site, device=details.device)

    def named(case: Case) -> Sample:
        return _sample(case).replace(name=case.name, field_of_view=case.details.field_of_view)

    # A copy of a graded image needs no pseudo-label, and a copy of an annotated one no teacher.
    pool = [case for case in training if not case.labelled and case.group not in graded_groups]
    graded = [case for case in training if case.grade is not None]
    masked_groups = {case.group for case in training if case.masks is not None}
    by_hash = (case for cases in (pool, graded) for case in sorted(cases, key=lambda case: case.image_hash))
    unmasked = {case.group: case for case in by_hash if case.group not in masked_groups}
    distilled = list(unmasked.values())[:most_distilled]
    return {
        "masked": [_sample(case, masks=True) for case in training if case.masks is not None],
        "graded": [_sample(case, grade=True) for case in graded],
        "pretraining": [_sample(case) for case in graded or training if case.labelled],
        "pool": [_sample(case) for case in pool],
        "distillation_set": [_sample(case, grade=True) for case in distilled],
        "validation": [
            _sample(case, grade=True) for case in scored_grades if checked.split(case) == "validation"
        ],
        "validation_masks": [
            _sample(case, masks=True) for case in scored_masks if checked.split(case) == "validation"
        ],
        "queries": [_sample(case) for case in (*scored_masks, *scored_grades, *predicted, *pool, *distilled)],
        "truth": [
            *(placed(case, _sample(case, masks=True)) for case in scored_masks),
            *(placed(case, _sample(case, grade=True)) for case in scored_grades),
            *{name_key(case.name): named(case) for case in predicted}.values(),
        ],
    }


def of_folds(by_fold: Mapping[str, Checked]) -> dict[str, Subsets]:
    """Each fold predicts the labelled images that it holds out, and distils no student."""
    held = {name: [case for case in held_out(own) if case.labelled] for name, own in by_fold.items()}
    named = {case.path: case for case in named_apart([case for own in held.values() for case in own])}
    return {name: divide(by_fold[name], 0, [named[case.path] for case in own]) for name, own in held.items()}


def contest(
    truth: Iterable[Sample], images: Iterable[ImageUse], units: Mapping[str, str], champion: Lineage
) -> list[Sample]:
    """The holdout, less any patient whom the champion learnt from, as it could if it held nothing out."""
    learnt = [use for use in champion.all_images if use.shaped_model]
    hashes, patients = {use.image_hash for use in learnt}, {use.patient or "" for use in learnt}
    known = {use.image_hash for use in images if use.is_among(hashes, patients)}
    spoilt = {units.get(image) for image in hashes | known}
    return [sample for sample in truth if sample.split == "holdout" and sample.unit not in spoilt]


def uses(checked: Checked, subsets: Subsets, recipe: Recipe, pseudonyms: Pseudonyms) -> list[ImageUse]:
    """Read off the subsets themselves, so that the lineage agrees with what the stages were given."""
    purposes = {
        "masked": ["segmentation"],
        "pretraining": ["pre-training"] * bool(recipe.pretraining),
        "graded": ["grading"],
        "pool": ["pseudo-labels"] * bool(recipe.tim and recipe.tim.rounds),
        "distillation_set": ["distillation"],
    }
    of_truth = {"validation": "validation", "holdout": "holdout scoring", None: "prediction"}
    by_image = grouped(
        [
            *((s.image_hash, use) for name, own in purposes.items() for s in subsets[name] for use in own),
            *((sample.image_hash, of_truth[sample.split]) for sample in subsets["truth"]),
        ]
    )
    described = {
        ImageUse(
            image_hash=case.image_hash,
            file=" ".join(_sample(case).files),
            name=pseudonyms.name(name_key(case.path.name)),
            patient=case.details.patient and pseudonyms.patient(case.details.patient),
            split=checked.split(case),
            grade=None if case.grade is None else pseudonyms.grade(case.image_hash, case.grade),
            masks=_mask_hashes(case),
            uses=tuple(dict.fromkeys(by_image.get(case.image_hash, ()))),
        )
        for case in checked.cases
    }
    return sorted(described, key=ImageUse.model_dump_json)


def _mask_hashes(case: Case) -> tuple[str | None, ...] | None:
    if not (hashes := _sample(case, masks=True).masks):
        return None
    looked_for = case.entry.looked_for or [True] * len(hashes)
    return tuple(own if known else NOT_LOOKED_FOR for own, known in zip(hashes, looked_for, strict=True))


def _sample(case: Case, *, masks: bool = False, grade: bool = False) -> Sample:
    return Sample(
        image_hash=case.image_hash,
        shape=case.shape,
        files=tuple(case.hashes[file] for file in case.entry.files),
        grade=case.grade if grade else None,
        masks=tuple(p and case.hashes[p] for p in case.masks) if masks and case.masks else None,
        looked_for=case.entry.looked_for if masks else None,
    )
