"""The wiring of the components. `python -m pipelines` compiles it into mcsdr_core/kubeflow/compiled."""
