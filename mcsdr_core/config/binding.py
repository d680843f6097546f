"""Ties a recipe to a task: to its lesion folders, and without the stages that it has no use for."""

from collections.abc import Sequence

from mcsdr_core.config.recipe import Member, Recipe
from mcsdr_core.config.task import Task, letters
from mcsdr_core.errors import refuse

MAX_LESIONS_IN_SUBSETS = 6


def bind(recipe: Recipe, task: Task) -> Recipe:
    student = recipe.student
    if task.lesions and not recipe.ensemble:
        refuse(_heading(task.lesions), ["its ensemble is empty"])
    if not task.grades:
        # Some members serve only TIM's inspector.
        members = {
            name: own
            for name, own in recipe.members.items()
            if any(t.member == name for t in recipe.ensemble)
        }
        recipe = recipe.replace(
            pretrain=recipe.pretrain
            if any(own.requirements.pretrained_by_mae for own in members.values())
            else None,
            members=members,
            grader=None,
            tim=None,
            student=student and student.replace(grader=None),
        )
    if task.lesions:
        return _with_folders(recipe, task.lesions)
    student = student and student.replace(start=None, segmenter=None)
    return recipe.replace(roles={}, pretrain=None, members={}, ensemble=(), tim=None, student=student)


def skipped_stages(task: Task) -> list[str]:
    if not task.lesions:
        return ["There are no masks, so pre-training, the segmenters and TIM are skipped."]
    return [] if task.grades else ["There are no grades to learn, so the grader and TIM are skipped."]


def _with_folders(recipe: Recipe, lesions: Sequence[str]) -> Recipe:
    """The same recipe with folder names in place of roles and of `all`."""
    folder_of = {lesion: lesion for lesion in lesions} | _match_roles(recipe, lesions)
    problems: list[str] = []

    def folders(names: Sequence[str], where: str) -> tuple[str, ...]:
        problems.extend(f"{where}: {n!r} is no role and no lesion" for n in names if n not in folder_of)
        return tuple(lesion for lesion in lesions if lesion in map(folder_of.get, names))

    def bound(member: Member, where: str) -> Member:
        own = folders(lesions if member.lesions == "all" else member.lesions, f"{where}.lesions")
        if member.classes == "subsets" and len(own) > MAX_LESIONS_IN_SUBSETS:
            problems.append(
                f"{where} has {len(own)} lesions, and `classes: subsets` allows {MAX_LESIONS_IN_SUBSETS}"
            )
        return member.replace(lesions=own or member.lesions)

    members = {name: bound(member, f"members.{name}") for name, member in recipe.members.items()}
    student, tim = recipe.student, recipe.tim
    if student and student.segmenter:
        student = student.replace(segmenter=bound(student.segmenter, "student.segmenter"))
    small = recipe.replace(members=members, student=student).student_segmenter
    if small and len(small.lesions) != len(lesions):
        problems.append("the student's segmenter must find all lesions; or set student to null")
    covered = {"ensemble": {lesion for term in recipe.ensemble for lesion in members[term.member].lesions}}
    if tim and tim.inspector:
        covered["tim.inspector"] = {own for term in tim.inspector for own in members[term.member].lesions}
    if tim and tim.thresholds != "fitted":
        covered["tim.thresholds"] = set(folders(list(tim.thresholds), "tim.thresholds"))
        tim = tim.replace(thresholds={folder_of.get(name, name): own for name, own in tim.thresholds.items()})
    for where, found in covered.items():
        problems.extend(f"{where} leaves out {lesion!r}" for lesion in lesions if lesion not in found)
    refuse(_heading(lesions), problems)
    return recipe.replace(roles={}, members=members, student=student, tim=tim)


def _match_roles(recipe: Recipe, lesions: Sequence[str]) -> dict[str, str]:
    folder_of: dict[str, str] = {}
    problems = []
    for role, words in recipe.roles.items():
        options = [words] if isinstance(words, str) else words
        matches = [lesion for lesion in lesions if any(letters(w) in letters(lesion) for w in options)]
        if len(matches) != 1:
            found = " and ".join(map(repr, matches)) or "no lesion"
            problems.append(f"the role {role} matches {found}; name one with --set 'roles.{role}=WORDS'")
        elif matches[0] in folder_of.values():
            problems.append(f"the role {role} matches {matches[0]!r}, which another role matches too")
        else:
            folder_of[role] = matches[0]
    refuse(_heading(lesions), problems)
    return folder_of


def _heading(lesions: Sequence[str]) -> str:
    return f"The recipe doesn't fit the data set's lesions ({', '.join(lesions)})"
