apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - rbac.yaml
configMapGenerator:
  - name: mcsdr
    options:
      disableNameSuffixHash: true  # The pipelines find it by name.
    literals:
      # The object store that ships with Kubeflow Pipelines.
      - endpoint=http://seaweedfs.kubeflow:9000
      - region=us-east-1  # A profile may not ask the store for it.
      - secret=mlpipeline-minio-artifact
      # Where runs without an `out` keep their files.
      - root=minio://mlpipeline/mcsdr
      - image=mcsdr:0.1.0
      # For curves in MLflow:
      # - mlflowTrackingUri=http://mlflow.mlflow:5000
