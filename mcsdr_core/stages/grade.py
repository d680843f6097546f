"""The shipped grader's probabilities for the scored and the unlabelled images."""

from mcsdr_core.config.environment import Setup
from mcsdr_core.config.recipe import Grader
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.inference.networks import TrainedGrader
from mcsdr_core.training.history import WEIGHTS
from mcsdr_core.workflow.artifacts import GRADES, ByImage
from mcsdr_core.workflow.ports import Input, Output


def grade(settings: Grader, images: Manifest, setup: Setup, grader: Input, grades: Output) -> None:
    network = TrainedGrader(settings, grader / WEIGHTS, images.task, setup.image_size)
    ByImage(values=network.grade_all(images)).save(grades / GRADES)
