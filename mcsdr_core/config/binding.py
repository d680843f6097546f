"""Ties a recipe's words for lesions to a data set's lesion folders."""

import re
from collections.abc import Sequence

from mcsdr_core.config.recipe import Member, Recipe
from mcsdr_core.errors import refuse

# A member has one class for every subset of its lesions.
MAX_LESIONS_PER_MEMBER = 6


def bind(recipe: Recipe, lesions: Sequence[str]) -> Recipe:
    """The same recipe with folder names in place of roles and of `all`."""
    folder_of = {lesion: lesion for lesion in lesions} | _match_roles(recipe, lesions)
    problems: list[str] = []

    def folders(names: Sequence[str], where: str) -> tuple[str, ...]:
        problems.extend(f"{where}: {n!r} is no role and no lesion" for n in names if n not in folder_of)
        return tuple(lesion for lesion in lesions if lesion in map(folder_of.get, names))

    def bound(member: Member, where: str) -> Member:
        return member.replace(
            lesions=folders(lesions if member.lesions == "all" else member.lesions, f"{where}.lesions")
        )

    members = {name: bound(member, f"members.{name}") for name, member in recipe.members.items()}
    problems.extend(
        f"members.{name} has {len(member.lesions)} lesions; share them among members of at most "
        f"{MAX_LESIONS_PER_MEMBER}"
        for name, member in members.items()
        if len(member.lesions) > MAX_LESIONS_PER_MEMBER
    )
    student = recipe.student
    if student and student.segmenter:
        student = student.replace(segmenter=bound(student.segmenter, "student.segmenter"))
    small = recipe.replace(members=members, student=student).student_segmenter
    if small and not len(small.lesions) == len(lesions) <= MAX_LESIONS_PER_MEMBER:
        problems.append(
            f"the student's segmenter must find all lesions, at most {MAX_LESIONS_PER_MEMBER}; "
            "or set student to null"
        )
    covered = {
        where: {lesion for term in terms for lesion in members[term.member].lesions}
        for where, terms in (("ensemble", recipe.ensemble), ("tim.inspector", recipe.tim.inspector))
        if terms
    }
    thresholds = recipe.tim.thresholds
    if thresholds != "fitted":
        covered["tim.thresholds"] = set(folders(list(thresholds), "tim.thresholds"))
        thresholds = {folder_of[name]: bounds for name, bounds in thresholds.items() if name in folder_of}
    for where, found in covered.items():
        problems.extend(f"{where} leaves out {lesion!r}" for lesion in lesions if lesion not in found)
    refuse(_heading(lesions), problems)
    return recipe.replace(
        roles={}, members=members, student=student, tim=recipe.tim.replace(thresholds=thresholds)
    )


def _match_roles(recipe: Recipe, lesions: Sequence[str]) -> dict[str, str]:
    folder_of: dict[str, str] = {}
    problems = []
    for role, words in recipe.roles.items():
        options = [words] if isinstance(words, str) else words
        matches = [lesion for lesion in lesions if any(_letters(w) in _letters(lesion) for w in options)]
        if len(matches) != 1:
            found = " and ".join(map(repr, matches)) or "no lesion"
            problems.append(f"the role {role} matches {found}; name one with --set 'roles.{role}=WORDS'")
        elif matches[0] in folder_of.values():
            problems.append(f"the role {role} matches {matches[0]!r}, which another role matches too")
        else:
            folder_of[role] = matches[0]
    refuse(_heading(lesions), problems)
    return folder_of


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _heading(lesions: Sequence[str]) -> str:
    return f"The recipe doesn't fit the data set's lesions ({', '.join(lesions)})"
