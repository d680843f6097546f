"""CUDA graphs for the trials, whose small networks would otherwise leave a GPU waiting for Python."""

import torch

from mcsdr_core.runtime import Runtime
from mcsdr_core.training.loop import Task


def record(task: Task, runtime: Runtime) -> None:
    """From now on the task's network replays its training passes. The arithmetic stays the same."""
    network = runtime.place(task.network).train()
    state = {name: value.clone() for name, value in network.state_dict().items()}
    images = task.batch(0, slice(None))[0]
    with torch.autocast("cuda", torch.bfloat16, enabled=runtime.bf16, cache_enabled=False):
        torch.cuda.make_graphed_callables(network, (images,), num_warmup_iters=2, allow_unused_input=True)
    network.load_state_dict(state)  # Recording moved the batch norms' statistics.
