"""Keeps a sub-pipeline's names apart from those of the pipeline that calls it."""

from collections.abc import Callable
from typing import Any


def suffixed(suffix: str) -> Callable[[Any], Any]:
    """KFP renames what clashes in an order that differs in each process, and can then give two one name."""

    def rename_keys(by_name: Any) -> None:
        for name in list(by_name):
            by_name[name + suffix].CopyFrom(by_name[name])
            del by_name[name]

    def decorate(pipeline: Any) -> Any:
        graph, platforms = pipeline.component_spec.implementation.graph, pipeline.component_spec.platform_spec
        for component in (graph.root, *graph.components.values()):
            if component.executor_label:
                component.executor_label += suffix
            for task in component.dag.tasks.values():
                task.component_ref.name += suffix
        rename_keys(graph.components)
        rename_keys(graph.deployment_spec["executors"].fields)
        rename_keys(platforms.platforms["kubernetes"].deployment_spec.executors)
        return pipeline

    return decorate
