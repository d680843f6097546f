"""A training, as it is handed to the processes that run it. It doesn't say on what hardware."""

from typing import Literal

from mcsdr_core.config.environment import Setup
from mcsdr_core.config.recipe import Grader, GraderTraining, Member, Pretraining
from mcsdr_core.records import Record


class Job(Record):
    setup: Setup
    data: str
    """The address of its manifest."""
    validation: str | None = None
    """The address of the manifest of the validation images that have its kind of labels."""
    pretrained: dict[str, str] = {}  # noqa: RUF012 (pydantic copies it)
    """The hash of the weights that it starts from, by their source."""
    title: str | None = None
    """In place of the usual one."""


class PretrainJob(Job):
    kind: Literal["pretrain"] = "pretrain"
    spec: Pretraining


class MemberJob(Job):
    kind: Literal["member"] = "member"
    name: str
    spec: Member


class GraderJob(Job):
    kind: Literal["grader"] = "grader"
    spec: Grader


class RetrainJob(Job):
    kind: Literal["retrain"] = "retrain"
    grader: Grader
    spec: GraderTraining
    pool: str
    number: int


AnyJob = PretrainJob | MemberJob | GraderJob | RetrainJob
