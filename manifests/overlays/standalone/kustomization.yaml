# For Kubeflow Pipelines on its own, in the namespace kubeflow.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kubeflow
resources:
  - ../../base
configMapGenerator:
  - name: mcsdr
    behavior: merge
    literals:
      - image=registry.example/mcsdr:0.1.0
components: []  # Add ../../components/minio or ../../components/pipelines, in that order.
