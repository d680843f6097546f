"""Options that several commands share."""

import click

recipe = click.option(
    "--recipe",
    metavar="NAME_OR_FILE",
    default="",
    help="cpu, default, demo, paper-v1, paper-v2, or a YAML file.  [default: the parent's, or default]",
)
overrides = click.option(
    "--set",
    "overrides",
    multiple=True,
    metavar="KEY=VALUE",
    help="Change the recipe, as in members.*.steps=100.",
)
rounds = click.option("--rounds", type=int, help="The most TIM retraining rounds.  [default: the recipe's]")
parent = click.option("--from", "parent", metavar="MODEL", default="", help="Fine-tune this model.")
folds = click.option("--folds", metavar="K|site|device", help="Also cross-validate, outside the holdout.")
registry = click.option(
    "--registry",
    metavar="DIR",
    default="",
    help="Keeps versions, the champion and the split across runs.  [default: beside the run's work]",
)
patients = click.option("--patient", "patients", multiple=True, metavar="ID", help="As in your tables.")
site = click.option("--site", help="Only this site's patients of those identifiers.")
images = click.option("--image", "images", multiple=True, metavar="FILE_OR_NAME", help="With its copies.")
