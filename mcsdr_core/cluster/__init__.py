"""Talking to Kubernetes and to Kubeflow Pipelines."""
