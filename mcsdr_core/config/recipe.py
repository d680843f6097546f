"""The keys of a recipe, their ranges, and the rules between them."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Discriminator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    Tag,
)
from pydantic import model_validator as rule

from mcsdr_core.config.families import FAMILIES, Family
from mcsdr_core.config.gate import Gate, Margin
from mcsdr_core.config.task import THREE_GRADES, Channels, Scale, Task
from mcsdr_core.records import Record

# KFP has no `while`, so the pipeline unrolls this many retraining rounds.
MAX_ROUNDS = 5


def _ascending(pair: tuple[float, float]) -> tuple[float, float]:
    if pair[0] > pair[1]:
        raise ValueError("the lower bound comes first")
    return pair


def _registered(family: str) -> str:
    if family not in FAMILIES:
        raise ValueError(f"the families are {', '.join(FAMILIES)}")
    return family


Fraction = Annotated[float, Field(ge=0, le=1)]
Side = Annotated[int, Field(ge=32, le=4096, multiple_of=32)]
Length = Annotated[int, Field(ge=32, le=4096)]
ImageSize = Annotated[
    Annotated[Side, Tag("[square]")] | Annotated[tuple[Length, Length], Tag("[height, width]")],
    Discriminator(lambda value: "[height, width]" if isinstance(value, list | tuple) else "[square]"),
]
Zoom = Annotated[float, Field(ge=0.125, le=4)]
ZoomRange = Annotated[tuple[Zoom, Zoom], AfterValidator(_ascending)]
Jitter = Annotated[float, Field(ge=0, lt=1)]
CropShare = Annotated[float, Field(gt=0, le=1)]
MemberName = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=40)]
Bounds = Annotated[tuple[NonNegativeFloat, NonNegativeFloat], AfterValidator(_ascending)]
LearningRate = Annotated[float, Field(gt=0, le=1)]
Fusion = Literal["union", "mean"]
Precision = Literal["auto", "bf16", "fp32"]


class SplitShares(Record):
    """Shares of the patients. The rest is trained on."""

    validation: Fraction = 0.15
    holdout: Fraction = 0.15
    seed: NonNegativeInt = 0
    most_per_patient: PositiveInt | None = None
    """More images under one identifier are taken for a placeholder. Without it, the set's size decides."""

    @rule(mode="after")
    def _leaves_training_data(self) -> Self:
        if self.validation + self.holdout >= 1:
            raise ValueError("validation and holdout leave nothing to train on")
        return self


class Network(Record):
    name: Annotated[str, Field(pattern=r"^[a-z0-9_]+$")]
    """A timm architecture, or mit_b0 to mit_b5 for SegFormer's own encoder."""
    weights: Annotated[str, Field(min_length=1)] | None
    """A hub name, a folder or a URI. It has no default: a random start is asked for with null."""
    options: dict[str, int | float | list[int]] = Field(default_factory=dict)
    """Arguments of the architecture, such as depths or drop_path_rate."""


class Optimisation(Record):
    """AdamW, a linear warm-up (never over half of the training), then decay to zero."""

    batch: PositiveInt
    lr: LearningRate
    weight_decay: Fraction = 0.05
    decay: Literal["cosine", "poly"] = "cosine"
    jitter: Jitter = 0.2
    """The largest relative change of brightness and of contrast."""
    validations: Annotated[int, Field(ge=0, le=100)] = 10
    """The most checks on the validation images. A training too short to afford them gets fewer."""
    keep: Literal["best", "last"] = "best"
    """Which weights: the best check's, if it is clearly better than the last, or the last in any case."""


class EpochTraining(Optimisation):
    epochs: PositiveFloat
    """One epoch is six views of every image."""
    warmup_epochs: NonNegativeFloat = 0
    smallest_crop: CropShare = 1
    """Random crops cover at least this share of the image's area."""


class Inherited(Record):
    """A parent model's weights, from which a network starts. `--from` fills it in."""

    source: str
    """The parent's identity, and the file in it."""
    sha256: str
    prefix: str = ""
    """Of the network's tensors, in a file that holds several."""
    outputs: tuple[str, ...]
    """The parent's lesions or grades."""


Parentage = Annotated[Inherited | None, Field(exclude_if=lambda parent: parent is None)]


class MaeDecoder(Record):
    width: Annotated[int, Field(gt=0, multiple_of=4)] = 512
    depth: PositiveInt = 8
    heads: PositiveInt = 16

    @rule(mode="after")
    def _heads_divide_width(self) -> Self:
        if self.width % self.heads:
            raise ValueError(f"{self.heads} heads don't divide a width of {self.width}")
        return self


class Pretraining(EpochTraining):
    encoder: Network
    decoder: MaeDecoder = MaeDecoder()
    size: Side
    masked: Annotated[float, Field(gt=0, lt=1)] = 0.75


class Member(Optimisation):
    family: Annotated[str, AfterValidator(_registered)]
    encoder: Network | None = None
    """Left out for mae-vit, which takes the pre-trained one."""
    lesions: Annotated[tuple[str, ...], Field(min_length=1)] | Literal["all"] = "all"
    """Roles or lesion folder names."""
    classes: Literal["independent", "subsets"] = "independent"
    """One output for each lesion; or, as in the paper, one class for each subset of the lesions."""
    head_channels: PositiveInt
    detail_channels: NonNegativeInt = 0
    """Width of a last stage at half resolution that sees the image itself. 0 leaves it out."""
    fine_channels: NonNegativeInt = 0
    """Width of stages up to full resolution, for thin structures. They take the place of that one."""
    crop: Side
    stride: PositiveInt | None = None
    """Predict in windows of `crop`, this far apart; or the whole image at once when null."""
    steps: PositiveInt
    warmup_steps: NonNegativeInt = 0
    head_lr_factor: PositiveFloat = 1
    zoom: ZoomRange = (1, 1)
    upright: bool = False
    """Whether no crop is turned or flipped, so that it can learn which way the masks lie."""
    lesion_crops: Fraction = 0
    """The share of crops that are placed on a lesion."""
    dice_weight: NonNegativeFloat = 0
    """Weight of a soft Dice loss beside the cross-entropy."""
    crop_dice: Fraction = 0
    """The share of that loss which is averaged over crops, as the metric is. The rest pools the batch."""
    parent: Parentage = None

    @property
    def requirements(self) -> Family:
        return FAMILIES[self.family]

    @rule(mode="after")
    def _fits_its_family(self) -> Self:
        if self.requirements.fixed_window and self.stride is None:
            raise ValueError(f"a {self.family} member predicts in windows, so it needs a stride")
        if not self.requirements.pretrained_by_mae and self.encoder is None:
            raise ValueError(f"a {self.family} member needs an encoder")
        if self.batch < (least := self.requirements.smallest_batch):
            raise ValueError(f"a {self.family} member's batch normalisation needs a batch of {least} or more")
        if self.stride is not None and self.stride > self.crop:
            raise ValueError(f"a stride of {self.stride} leaves gaps between windows of {self.crop}")
        return self


class Term(Record):
    """One term of Eq. 2–4: a member at one scale. It counts for all of that member's lesions."""

    member: str
    scale: Zoom = 1
    rotations: Annotated[tuple[Literal[0, 90, 180, 270], ...], Field(min_length=1)] = (0,)

    def __str__(self) -> str:
        return f"{self.member}@{self.scale:g}r{'-'.join(map(str, self.rotations))}"


Terms = Annotated[tuple[Term, ...], Field(min_length=1)]


class GraderTraining(EpochTraining):
    batch: Annotated[int, Field(ge=2)]
    dropout: Annotated[float, Field(ge=0, lt=1)] = 0.2
    mixed: Fraction = 1
    """The share of batches that get MixUp or CutMix."""


class Grader(GraderTraining):
    network: Network
    size: Side
    views: Annotated[int, Field(ge=1, le=6)] = 1
    """How many of the six views a prediction averages."""
    parent: Parentage = None


class Tim(Record):
    rounds: Annotated[int, Field(ge=0, le=MAX_ROUNDS)]
    thresholds: Literal["fitted"] | dict[str, Bounds] = "fitted"
    """[T, T*] for each lesion, in pixels at 1024×1024; or fitted on the validation images."""
    inspector: Terms | None = None
    """The terms that measure lesion areas (Eq. 4); the ensemble's when null."""
    settled: Fraction | None = 0
    """The loop stops once no more than this share of the pseudo-labels changes; never, when null."""
    keep: Literal["best", "last"] = "best"
    """Which round's grader is shipped: the best on validation, or the last."""
    revise_predictions: bool = False
    retrain: GraderTraining


class FineTuning(Record):
    """A member, trained further. The defaults are gentle, or it would learn its teacher's stray specks."""

    member: str
    steps: PositiveInt
    lr: LearningRate
    head_lr_factor: PositiveFloat = 5
    zoom: ZoomRange = (1, 1)
    jitter: Jitter = 0.05
    lesion_crops: Fraction = 0.5
    crop_dice: Fraction = 0


class Distillation(Record):
    start: FineTuning | None = None
    segmenter: Member | None = None
    """A network of its own, where no member is small enough to start from."""
    grader: Grader | None = None
    """Null takes the trained grader as it is, where that is small already."""
    images: NonNegativeInt = 1000
    """The most images without masks that it learns from: the unlabelled ones first, then graded ones."""
    margin: Margin = 0.02
    """How far its Dice and QWK may lie below the ensemble's, for it to predict by default."""


class Recipe(Record):
    auto: tuple[str, ...] = ()
    """The dotted keys that were written as {auto: VALUE}, which the plan fits to the data."""
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    precision: Precision = "auto"
    channels: Channels = "grey"
    grades: Scale = THREE_GRADES
    image_size: ImageSize = 1024
    """Every image is resized to this; crops and scales refer to it."""
    split: SplitShares = SplitShares()
    roles: dict[str, tuple[str, ...] | str] = Field(default_factory=dict)
    """Short names for lesions, each with words that its folder's name may contain."""
    pretrain: Pretraining | None = None
    members: dict[MemberName, Member]
    ensemble: tuple[Term, ...]
    fusion: Fusion = "mean"
    grader: Grader | None
    tim: Tim | None
    student: Distillation | None = None
    gate: Gate = Gate()

    @property
    def declared(self) -> Task:
        """The task as far as a recipe knows it. The data set adds the lesions, and may lack the grades."""
        return Task(channels=self.channels, grades=self.grades if self.grader else None)

    @property
    def working_size(self) -> tuple[int, int]:
        return (self.image_size,) * 2 if isinstance(self.image_size, int) else self.image_size

    @property
    def pretraining(self) -> Pretraining | None:
        """None where every ViT starts from a parent's."""
        waiting = (own.requirements.pretrained_by_mae and not own.parent for own in self.members.values())
        return self.pretrain if any(waiting) else None

    @property
    def needs_validation(self) -> bool:
        return bool(self.tim and (self.tim.thresholds == "fitted" or self.tim.keep == "best"))

    @property
    def inherited(self) -> list[Inherited]:
        return inherited_by(*self.networks.values())

    @property
    def inspector(self) -> tuple[Term, ...]:
        return (self.tim and self.tim.inspector) or self.ensemble

    def members_with_encoders(self) -> dict[str, Member]:
        """Each with its encoder spelt out. A ViT's weights come from pre-training, not from a hub."""
        vit = self.pretrain and self.pretrain.encoder.replace(weights=None)
        return {name: member.replace(encoder=member.encoder or vit) for name, member in self.members.items()}

    @property
    def student_segmenter(self) -> Member | None:
        """It sees whole images."""
        if not self.student:
            return None
        start, member = self.student.start, self.student.segmenter
        if start and (parent := self.members.get(start.member)):
            member = parent.replace(**start.model_dump(exclude={"member"}), parent=None)
        return member if member is None or member.requirements.fixed_window else member.replace(stride=None)

    @property
    def distillation_images(self) -> int:
        learns = self.student and (self.student_segmenter or self.student.grader)
        return self.student.images if self.student and learns else 0

    @property
    def networks(self) -> dict[str, Pretraining | Member | Grader]:
        """Each network that is built, by its key."""
        sections: dict[str, Pretraining | Member | Grader | None] = {
            "pretrain": self.pretraining,
            **{f"members.{name}": member for name, member in self.members_with_encoders().items()},
            "grader": self.grader,
            "student.segmenter": self.student.segmenter if self.student else None,
            "student.grader": self.student.grader if self.student else None,
        }
        return {key: section for key, section in sections.items() if section}

    @property
    def pretrained_sources(self) -> list[str]:
        return sources_of(*self.networks.values())

    @rule(mode="after")
    def _sections_agree(self) -> Self:
        used = {term.member for term in self.ensemble + self.inspector}
        vits = {
            name: member for name, member in self.members.items() if member.requirements.pretrained_by_mae
        }
        tim, student, small = self.tim, self.student if self.members else None, self.student_segmenter
        faults = {
            "there is no member and no grader": not (self.members or self.grader),
            "give the student either start or segmenter, and set the other to null": (
                student and (student.start is None) == (student.segmenter is None)
            ),
            "student.start names no member of the ensemble; name one, or set student to null": (
                student
                and student.start
                and student.start.member not in {term.member for term in self.ensemble}
            ),
            f"the student's segmenter can't be a {small and small.family}": (
                small and (small.requirements.fixed_window or small.requirements.pretrained_by_mae)
            ),
            **{f"a term names {name!r}, which is no member": name not in self.members for name in used},
            **{f"members.{name} is in no term": name not in used for name in self.members},
            **{f"members.{n} takes pretrain.encoder, and has none of its own": vits[n].encoder for n in vits},
            "a mae-vit member needs a pretrain section": vits and not self.pretrain,
            "no mae-vit member uses pretrain; set it to null": self.pretrain and not vits,
            "fitted tim.thresholds and tim.keep: best need split.validation above 0": (
                self.needs_validation and not self.split.validation
            ),
            "tim.revise_predictions uses the ensemble's areas, so tim.inspector must be null": (
                tim and tim.revise_predictions and tim.inspector
            ),
        }
        if found := sorted(fault for fault, applies in faults.items() if applies):
            raise ValueError("; ".join(found))
        return self


def sources_of(*sections: Pretraining | Member | Grader | None) -> list[str]:
    """Where the pretrained weights of these networks come from."""
    networks = [own.network if isinstance(own, Grader) else own.encoder for own in sections if own]
    return sorted({network.weights for network in networks if network and network.weights})


def inherited_by(*sections: Pretraining | Member | Grader | None) -> list[Inherited]:
    return [own.parent for own in sections if isinstance(own, Member | Grader) and own.parent]
