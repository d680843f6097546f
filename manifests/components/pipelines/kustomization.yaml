# The pipelines as resources, for a KFP that stores them in Kubernetes. `make pipelines` writes the two files.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - predict-resources.yaml
  - train-resources.yaml
replacements:
  - source: {kind: ConfigMap, name: mcsdr, fieldPath: data.image}
    targets:
      - select: {kind: PipelineVersion}
        fieldPaths: [spec.pipelineSpec.root.inputDefinitions.parameters.image.defaultValue]
  - source: {kind: ConfigMap, name: mcsdr, fieldPath: data.secret}
    targets:
      - select: {kind: PipelineVersion}
        fieldPaths: [spec.pipelineSpec.root.inputDefinitions.parameters.store_secret.defaultValue]
