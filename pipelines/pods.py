"""What each kind of step asks of Kubernetes."""

from dataclasses import dataclass
from typing import Any

from kfp import dsl, kubernetes

from mcsdr_core import variables

GPU_TOLERATIONS = [{"key": variables.DEFAULT_GPU_TYPE, "operator": "Exists"}]


@dataclass(frozen=True)
class Pods:
    """The fields are run parameters."""

    image: Any
    store_secret: Any
    gpu_type: Any
    node_selector: Any
    tolerations: Any

    def routing(self, task: dsl.PipelineTask, title: str) -> dsl.PipelineTask:
        return self._basic(task, title, cpu="100m", memory="256Mi")

    def cpu(
        self, task: dsl.PipelineTask, title: str, cpu: str = "2", memory: str = "4Gi"
    ) -> dsl.PipelineTask:
        self._basic(task, title, cpu, memory)
        # Optional, so that a missing one is a clear error in the first step and not a pod that never starts.
        kubernetes.use_config_map_as_env(task, variables.CONFIG_MAP, variables.CONFIG_KEYS, optional=True)
        return kubernetes.use_secret_as_env(task, self.store_secret, variables.SECRET_KEYS, optional=True)

    def inference(
        self, task: dsl.PipelineTask, title: str, gpus: Any, cpu: str = "2", memory: str = "8Gi"
    ) -> dsl.PipelineTask:
        self.cpu(task, title, cpu, memory).set_accelerator_type(self.gpu_type).set_accelerator_limit(gpus)
        # The compiler forgets to pass parameters that only size a pod into If and ParallelFor.
        task.register_pipeline_channels([gpus, self.gpu_type])
        kubernetes.add_node_selector_json(task, self.node_selector)
        return kubernetes.add_toleration_json(task, self.tolerations)

    def training(self, task: dsl.PipelineTask, title: str, gpus: Any) -> dsl.PipelineTask:
        self.inference(task, title, gpus, cpu="4", memory="16Gi")
        return kubernetes.empty_dir_mount(task, "shm", "/dev/shm", medium="Memory", size_limit="8Gi")

    def _basic(self, task: dsl.PipelineTask, title: str, cpu: str, memory: str) -> dsl.PipelineTask:
        task.set_display_name(title).set_container_image(self.image).set_cpu_request(cpu).set_memory_request(
            memory
        )
        # The longest back-off is also the deadline of all attempts together, so it must outlast a training.
        return task.set_retry(5, backoff_duration="30s", backoff_factor=2, backoff_max_duration="720h")
