# A MinIO of mcsdr's own. Create the Secret mcsdr-minio first, with an accesskey and a secretkey.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - minio.yaml
configMapGenerator:
  - name: mcsdr
    behavior: merge
    literals:
      - endpoint=http://mcsdr-minio:9000
      - secret=mcsdr-minio
