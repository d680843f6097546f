"""The `mcsdr` command. Each command imports what it needs when it is called, to keep --help quick."""

from typing import Any

import click

from mcsdr_core import __version__
from mcsdr_core.cli import cluster, export, local, models
from mcsdr_core.errors import McsdrError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click knows what to do.
        except (McsdrError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, commands=[*local.COMMANDS, export.export, *models.COMMANDS, *cluster.COMMANDS])
@click.help_option("-h", "--help")
@click.version_option(__version__)
def main() -> None:
    """Finds diabetic retinopathy lesions in ultra-wide OCTA images and grades the eye.

    Data, models and outputs are paths, or s3:// or minio:// URIs. Research software, not a medical device.
    """
