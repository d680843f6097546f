"""Records as KFP parameters, which the UI shows key by key. An absent record is an empty one."""

from collections import namedtuple
from collections.abc import Callable
from typing import Any

from mcsdr_core.config.recipe import Grader, Member, Pretraining, inherited_by, sources_of
from mcsdr_core.records import Record
from mcsdr_core.workflow import settings, subsets
from mcsdr_core.workflow.artifacts import Ingested, StartingWeights
from mcsdr_core.workflow.code import stage_digest

_SET_UP = (
    "pretrain",
    "fuse",
    "compare_members",
    "train_grader",
    "relabel",
    "retrain_grader",
    "grade",
    "distil",
    "score_champion",
)
_NULL = "(none)"
"""kfp.local can't pass a null."""


def encode(record: Record | None) -> dict[str, Any]:
    return (
        _each(record.model_dump(mode="json"), lambda leaf: _NULL if leaf is None else leaf) if record else {}
    )


def decode(value: Any) -> Any:
    def restored(leaf: Any) -> Any:
        if isinstance(leaf, float) and leaf.is_integer():  # Protobuf has one kind of number.
            return int(leaf)
        return None if leaf == _NULL else leaf

    return _each(value, restored)


def named(**outputs: object) -> Any:
    """KFP takes a component's outputs from these by name."""
    return namedtuple("Outputs", outputs)(**outputs)


def of_data(source: Ingested | None) -> Any:
    """The outputs of `ingest`, and of `open_fold`. Where nothing is new they are all empty."""
    addresses = source.manifests if source else {}
    folding = source and source.cross_validation
    return named(
        Output=source is not None,  # kfp.local reads a condition at the root under no other name.
        environment=encode(source and source.environment),
        folds=[str(number) for number, _ in enumerate(folding.folds if folding else (), 1)],
        champion=source.champion.model if source and source.champion else "",
        **{name: addresses.get(name, "") for name in subsets.NAMES},
    )


def of_recipe(source: Ingested, weights: StartingWeights) -> Any:
    """The outputs of `check_networks`: each stage's settings, weights, code and GPUs."""
    recipe, task, hardware = source.recipe, source.summary.task, source.environment.hardware
    student, tim = settings.student_of(recipe), recipe.tim

    def hashes(*sections: Pretraining | Member | Grader | None) -> dict[str, str]:
        names = [*sources_of(*sections), *(own.source for own in inherited_by(*sections))]
        return {name: weights.by_source[name].sha256 for name in names}

    def setup(stage: str) -> dict[str, Any]:
        return encode(source.setup.replace(code=stage_digest(stage)))

    vits: list[dict[str, Any]] = []
    others: list[dict[str, Any]] = []
    for name, member in recipe.members_with_encoders().items():
        terms = [encode(term) for term in settings.terms_of(recipe, name)]
        item = {
            "member": name,
            "settings": encode(member),
            "pretrained": hashes(member),
            "terms": terms,
            "fusion": recipe.fusion,
            "environment": encode(source.environment),
            **{name: source.manifests[name] for name in ("masked", "validation_masks", "queries")},
            **{f"{stage}_setup": setup(stage) for stage in ("fine_tune", "segment")},
        }
        (vits if member.requirements.pretrained_by_mae else others).append(item)
    # A stage with nothing to do asks for no GPU.
    training = {
        "pretrain": recipe.pretraining,
        "vit": vits,
        "member": others,
        "grader": recipe.grader,
        "student": student and student.trains,
    }
    inference = {
        "vit": vits,
        "member": others,
        "grader": recipe.grader,
        "tim": tim,
        "champion": "contest" in source.manifests,
    }
    return named(
        pretrain=encode(recipe.pretraining),
        pretrain_weights=hashes(recipe.pretraining),
        vits=vits,
        others=others,
        ensemble=encode(settings.ensemble_of(recipe, task, recipe.ensemble)),
        inspector=encode(settings.ensemble_of(recipe, task, recipe.inspector)),
        grader=encode(recipe.grader),
        grader_weights=hashes(recipe.grader),
        tim=encode(tim and tim.replace(rounds=0)),  # Asking for more rounds must not redo the finished ones.
        rounds=tim.rounds if tim else 0,
        student=encode(student),
        student_weights=hashes(student.segmenter, student.grader) if student else {},
        **{f"{stage}_setup": setup(stage) for stage in _SET_UP},
        **{
            f"{name}_training_gpus": str(hardware.training_gpus if busy else 0)
            for name, busy in training.items()
        },
        **{
            f"{name}_inference_gpus": str(hardware.inference_gpus if busy else 0)
            for name, busy in inference.items()
        },
    )


def _each(node: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(node, dict):
        return {key: _each(value, change) for key, value in node.items()}
    return [_each(item, change) for item in node] if isinstance(node, list) else change(node)
