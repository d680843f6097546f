# Only a training over several nodes calls Kubernetes, and these are all its calls.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: mcsdr
rules:
  - apiGroups: [trainer.kubeflow.org]
    resources: [trainjobs]
    verbs: [create, get, delete]
  - apiGroups: [""]
    resources: [pods]
    verbs: [list]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: mcsdr
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: mcsdr
subjects:
  - kind: ServiceAccount
    name: pipeline-runner
