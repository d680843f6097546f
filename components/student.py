"""The student."""

from kfp.dsl import Dataset, Input, Model, Output

from components.base import step


@step
def distil(
    student_job: str,
    segmenters: Input[Model],
    masks: Input[Dataset],
    review: Input[Model],
    grades: Input[Dataset],
    student: Output[Model],
) -> None:
    """Trains one small model on the ensemble's outputs, if the recipe has one, and writes it as ONNX."""
    from pathlib import Path

    if student_job:
        from mcsdr_core.stages import distil
        from mcsdr_core.training import jobs
        from mcsdr_core.workflow import trace

        job, teachers = jobs.DistilJob.model_validate_json(student_job), (segmenters, masks, review, grades)
        distil.distil(job, *(Path(artifact.path) for artifact in (*teachers, student)))
        trace.record("distil", job.sources(), *teachers, student=student)
    else:
        Path(student.path).touch()
