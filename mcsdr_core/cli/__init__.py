"""The `mcsdr` command. Each command imports what it needs when it is called, to keep --help quick."""

from typing import Any

import click

from mcsdr_core import __version__
from mcsdr_core.cli import (
    audit,
    check,
    cluster,
    compare,
    draw,
    evaluate,
    export,
    models,
    predict,
    recipe,
    run,
)
from mcsdr_core.errors import McsdrError
from mcsdr_core.signals import unwinding_on_sigterm


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            with unwinding_on_sigterm():
                return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click knows what to do.
        except (McsdrError, OSError) as error:
            raise click.ClickException(str(error)) from None


_COMMANDS = [
    run.demo,
    draw.draw,
    check.check,
    run.run,
    predict.predict,
    evaluate.evaluate,
    compare.compare,
    export.export,
    recipe.show_recipe,
    models.models,
    audit.audit,
    *cluster.COMMANDS,
]


@click.group(cls=_Commands, commands=_COMMANDS)
@click.help_option("-h", "--help")
@click.version_option(__version__)
def main() -> None:
    """Finds diabetic retinopathy lesions in ultra-wide OCTA images and grades the eye.

    Data, models and outputs are paths, or s3:// or minio:// URIs. Research software, not a medical device.
    """
