"""Fits the keys that a recipe wrote as {auto: VALUE} to the data.

Each VALUE is the one for large images with compact lesions. The plan depends on the training images alone,
and never on the machine.
"""

import math
import re
from typing import Any, NamedTuple

from mcsdr_core.config.recipe import Member, Recipe
from mcsdr_core.records import Record

PLANNABLE = re.compile(
    r"image_size|ensemble|(pretrain|grader|student\.grader)\.size|student\.start\.steps"
    r"|(members\.[^.]+|student\.segmenter)\.(crop|stride|steps|zoom|upright|fine_channels)"
)

THIN = 3.0
"""In pixels. A decoder at a quarter of the resolution can't draw what is narrower."""
_NARROWEST = 2.0
_CROP_IN_WIDTHS = 32
_MOST_PASSES = 100


class Profile(Record):
    """What the plan needs to know of the training images."""

    shape: tuple[int, int]
    """The median height and width."""
    annotated: int
    widths: dict[str, float]
    """Of what is marked as each lesion, in pixels at that shape."""
    off_centre: tuple[str, ...] = ()
    """The lesions whose masks lie consistently to one side of what they mark."""


class Plan(NamedTuple):
    recipe: Recipe
    """With a value for every key."""
    lines: list[str]


def plan(recipe: Recipe, profile: Profile) -> Plan:
    """`recipe` is bound to the task."""
    return _Planner(recipe, profile).plan()


class _Planner:
    def __init__(self, recipe: Recipe, profile: Profile) -> None:
        self._recipe, self._profile = recipe, profile
        self._size = self._working_size() if "image_size" in recipe.auto else recipe.working_size
        scale = math.sqrt(math.prod(self._size) / math.prod(profile.shape))
        self._widths = {lesion: width * scale for lesion, width in profile.widths.items()}

    def plan(self) -> Plan:
        recipe, student = self._recipe, self._recipe.student
        members = {name: self._member(f"members.{name}", own) for name, own in recipe.members.items()}
        if student:
            start = student.start
            if start:
                before, after = recipe.members[start.member], members[start.member]
                start = self._set(
                    "student.start", start, steps=round(start.steps * after.steps / before.steps) or 1
                )
            student = student.replace(
                start=start,
                segmenter=student.segmenter and self._member("student.segmenter", student.segmenter),
                grader=self._sized("student.grader", student.grader),
            )
        # An upright member must see images upright. Terms that become equal still give it their weight.
        terms = [
            t.replace(scale=1, rotations=(0,)) if members[t.member].upright else t for t in recipe.ensemble
        ]
        planned = self._set("", recipe, image_size=self._size, ensemble=tuple(terms)).replace(
            auto=(),
            pretrain=self._sized("pretrain", recipe.pretrain),
            members=members,
            grader=self._sized("grader", recipe.grader),
            student=student,
        )
        return Plan(planned, self._describe(planned))

    def _working_size(self) -> tuple[int, int]:
        """The images' own shape, shrunk to the recipe's area; less so where thin marks would vanish."""
        shape, widths = self._profile.shape, self._profile.widths.values()
        budget = math.sqrt(math.prod(self._recipe.working_size) / math.prod(shape))
        narrowest = min(widths, default=math.inf)
        scale = min(1, 4096 / max(shape), max(budget, min(2 * budget, _NARROWEST / narrowest)))
        # Resampling blurs thin marks. Otherwise, whole cells of the coarsest feature map are worth more.
        unit = 1 if scale == 1 and narrowest < THIN else 32
        height, width = (max(32, int(length * scale / unit + 1e-6) * unit) for length in shape)
        return height, width

    def _member(self, key: str, member: Member) -> Member:
        widths = {lesion: self._widths[lesion] for lesion in member.lesions}
        thin = {lesion for lesion, width in widths.items() if width < THIN}
        crop = member.crop
        if f"{key}.crop" in self._recipe.auto:
            # Narrow marks need little context, and then many small crops teach more than a few large ones.
            wanted = max(member.crop / 2, _CROP_IN_WIDTHS * max(widths.values()))
            crop = min(member.crop, _cells(wanted, math.ceil), _cells(min(self._size), math.floor))
        passes = _MOST_PASSES * self._profile.annotated * math.prod(self._size) / (member.batch * crop**2)
        stride = member.stride and math.ceil(member.stride * crop / member.crop)
        if member.stride and f"{key}.stride" not in self._recipe.auto:
            crop = max(crop, _cells(member.stride, math.ceil))  # Smaller windows would leave gaps.
        terms = () if "ensemble" in self._recipe.auto else self._recipe.ensemble
        turned = any(any(term.rotations) for term in terms if key == f"members.{term.member}")
        return self._set(
            key,
            member,
            crop=crop,
            stride=stride and min(stride, crop),
            steps=math.ceil(min(member.steps * member.crop / crop, max(passes, member.steps / 4))),
            fine_channels=member.fine_channels if thin else 0,
            zoom=(1, 1) if thin else member.zoom,
            upright=member.upright and not turned and not thin.isdisjoint(self._profile.off_centre),
        )

    def _sized(self, key: str, section: Any) -> Any:
        return section and self._set(key, section, size=min(section.size, _cells(max(self._size), math.ceil)))

    def _set(self, key: str, section: Any, **values: object) -> Any:
        """Explicit keys win."""
        auto = self._recipe.auto
        return section.replace(
            **{k: value for k, value in values.items() if f"{key}.{k}".lstrip(".") in auto}
        )

    def _describe(self, recipe: Recipe) -> list[str]:
        (height, width), size = self._profile.shape, recipe.working_size
        lines = [f"The images are about {width} × {height} pixels, and are seen at {size[1]} × {size[0]}."]
        for lesion, across in self._widths.items():
            off = ", and its masks lie to one side of it" * (
                across < THIN and lesion in self._profile.off_centre
            )
            lines.append(f"What is marked as {lesion} is then about {across:.1f} pixels wide{off}.")
        for name, member in recipe.members.items():
            resolution = "full" if member.fine_channels else "half" if member.detail_channels else "quarter"
            upright = ", never turned or flipped" * member.upright
            lines.append(
                f"The member {name} decodes at {resolution} resolution, and takes {member.steps:,} steps "
                f"on crops of {member.crop}{upright}."
            )
        if recipe.grader:
            lines.append(f"The grader sees the images within a square of {recipe.grader.size}.")
        return lines


def _cells(length: float, rounding: Any) -> int:
    """A multiple of 32."""
    return 32 * max(1, rounding(length / 32))
