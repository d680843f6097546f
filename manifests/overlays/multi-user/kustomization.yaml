# For one profile of a multi-user Kubeflow. Set its namespace here.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: my-profile
resources:
  - ../../base
configMapGenerator:
  - name: mcsdr
    behavior: merge
    literals:
      - image=registry.example/mcsdr:0.1.0
      # Only the profile may read private/NAMESPACE, and unlike private-artifacts/ it never expires.
      - root=minio://mlpipeline/private/NAMESPACE/mcsdr
components: []  # Add ../../components/minio or ../../components/pipelines, in that order.
patches:
  - target: {kind: RoleBinding, name: mcsdr}
    patch: |
      - {op: replace, path: /subjects/0/name, value: default-editor}
replacements:
  - source: {kind: ConfigMap, name: mcsdr, fieldPath: metadata.namespace}
    targets:
      - select: {kind: ConfigMap, name: mcsdr}
        fieldPaths: [data.root]
        options: {delimiter: /, index: 4}
