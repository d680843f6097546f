"""Pre-training, the members, and their fusion."""

from kfp.dsl import Artifact, Dataset, Input, Model, Output

from components.base import step


@step
def pretrain(job: str, encoder: Output[Model]) -> None:
    """Trains a ViT as a masked autoencoder on the graded training images."""
    from pathlib import Path

    from mcsdr_core.training import jobs
    from mcsdr_core.training import trainer as train
    from mcsdr_core.workflow import trace

    if job:
        parsed = jobs.PretrainJob.model_validate_json(job)
        train.pretrain(parsed, Path(encoder.path))
        trace.record("pretrain", parsed.sources(), encoder=encoder)
    else:
        Path(encoder.path).touch()


@step
def train_member(member_job: str, member: Output[Model], encoder: Input[Model] = None) -> None:
    """Fine-tunes one segmenter of the ensemble."""
    from pathlib import Path

    from mcsdr_core.training import jobs
    from mcsdr_core.training import trainer as train
    from mcsdr_core.workflow import trace

    if member_job:
        job = jobs.MemberJob.model_validate_json(member_job)
        train.train_member(job, encoder and Path(encoder.path), Path(member.path))
        trace.record(f"train {job.name}", job.sources(), encoder, member=member)
        member.metadata.update(member=job.name, family=job.spec.family)
    else:
        Path(member.path).touch()


@step
def segment(member_job: str, member: Input[Model], votes: Output[Dataset]) -> None:
    """Runs one member at each of its scales and rotations on the scored and the unlabelled images."""
    from pathlib import Path

    from mcsdr_core.stages import segment as infer
    from mcsdr_core.training import jobs
    from mcsdr_core.workflow import trace

    if member_job:
        job = jobs.SegmentJob.model_validate_json(member_job)
        infer.segment(job, Path(member.path), Path(votes.path))
        trace.record(f"segment with {job.name}", job.sources(), member, votes=votes)
    else:
        Path(votes.path).touch()


@step
def fuse(
    job: str,
    vit_votes: Input[list[Dataset]],
    other_votes: Input[list[Dataset]],
    masks: Output[Dataset],
    areas: Output[Artifact],
) -> None:
    """Joins the members' votes into masks, and measures the lesion areas that TIM inspects."""
    from pathlib import Path

    from mcsdr_core.stages import fuse as combine
    from mcsdr_core.training import jobs
    from mcsdr_core.workflow import trace

    parsed, votes = jobs.FuseJob.model_validate_json(job), vit_votes + other_votes
    combine.fuse(parsed, [Path(a.path) for a in votes], Path(masks.path), Path(areas.path))
    trace.record("fuse", parsed.sources(), *votes, masks=masks, areas=areas)


@step
def gather(
    vit_members: Input[list[Model]], other_members: Input[list[Model]], segmenters: Output[Model]
) -> None:
    """Puts the members' weights into one artifact."""
    from pathlib import Path

    from mcsdr_core.stages import fuse as combine
    from mcsdr_core.workflow import trace

    members = [artifact for artifact in vit_members + other_members if "member" in artifact.metadata]
    combine.gather([Path(artifact.path) for artifact in members], Path(segmenters.path))
    trace.record("gather", {}, *members, segmenters=segmenters)
