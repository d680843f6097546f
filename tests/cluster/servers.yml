# The servers of `make test-cluster`, from conda-forge.
dependencies:
  - etcd=3.4.16
  - kubernetes-client=1.34.3
  - kubernetes-server=1.34.3
  - kustomize=5.8.1
  - minio-server=2025.01.20.14.49.07
  - mlflow=3.10.1
  - openssl
  - seaweedfs=4.18
