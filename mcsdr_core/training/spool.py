"""A training's examples, decoded once and kept on disk, so that memory doesn't grow with the data set."""

import io
import mmap
import pickle
import tempfile
import weakref
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, TypeVar

import torch

from mcsdr_core.data import scratch

T = TypeVar("T")


class Spool(Sequence[T]):
    """The file has no name, so no other user can open it, and it goes with the process.

    An example is mapped only while it is in use: a crop reads just its own pages, and none stays resident.
    """

    def __init__(self, examples: Iterable[T]) -> None:
        with scratch.writing():
            self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.raw.close)  # Not flushing, which fails again on a full disk.
        self._bounds = [self._write(example) for example in examples]

    def __len__(self) -> int:
        return len(self._bounds)

    def __getitem__(self, index: int) -> T:  # type: ignore[override]
        bounds = self._bounds[index]
        page = bounds[0] - bounds[0] % mmap.ALLOCATIONGRANULARITY
        mapped = mmap.mmap(self._file.fileno(), bounds[-1] - page, access=mmap.ACCESS_COPY, offset=page)
        pickled, *arrays = (memoryview(mapped)[start - page : end - page] for start, end in pairwise(bounds))
        return pickle.loads(pickled, buffers=arrays)

    def _write(self, example: T) -> list[int]:
        """Returns the offsets around its pickle and each of its arrays."""
        pickled, arrays = io.BytesIO(), list[pickle.PickleBuffer]()
        _TensorPickler(pickled, protocol=5, buffer_callback=arrays.append).dump(example)
        bounds = [self._file.tell()]
        with scratch.writing():
            for part in (pickled.getbuffer(), *(array.raw() for array in arrays)):
                bounds.append(bounds[-1] + self._file.write(part))
            self._file.flush()
        return bounds


class _TensorPickler(pickle.Pickler):
    """NumPy's arrays can be unpickled in place, while torch's tensors would be copied."""

    def reducer_override(self, value: Any) -> Any:
        return (torch.from_numpy, (value.numpy(),)) if isinstance(value, torch.Tensor) else NotImplemented
