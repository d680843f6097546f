"""How a stage's signature says which of its folders it reads, and which it writes.

A stage whose required settings, manifest or folder is absent has nothing to do, and is skipped.
"""

from pathlib import Path
from typing import Annotated

Input = Annotated[Path, "input"]
Output = Annotated[Path, "output"]
