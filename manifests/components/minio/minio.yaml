apiVersion: v1
kind: Service
metadata:
  name: mcsdr-minio
spec:
  selector: {app.kubernetes.io/name: mcsdr-minio}
  ports:
    - {name: http-s3, port: 9000}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mcsdr-minio
spec:
  serviceName: mcsdr-minio
  selector:
    matchLabels: {app.kubernetes.io/name: mcsdr-minio}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: mcsdr-minio
        sidecar.istio.io/inject: "false"
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        fsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: minio
          image: quay.io/minio/minio:RELEASE.2025-09-07T16-13-09Z
          # A top-level folder is a bucket. This one is the bucket of the ConfigMap's root.
          command: [sh, -c, 'mkdir -p "$DATA/mlpipeline" && exec minio server "$DATA" --address "$ADDRESS"']
          env:
            - {name: DATA, value: /data}
            - {name: ADDRESS, value: ":9000"}
            - {name: HOME, value: /tmp}
            - {name: MINIO_UPDATE, value: "off"}
            - {name: MINIO_BROWSER, value: "off"}
            - name: MINIO_ROOT_USER
              valueFrom:
                secretKeyRef: {name: mcsdr-minio, key: accesskey}
            - name: MINIO_ROOT_PASSWORD
              valueFrom:
                secretKeyRef: {name: mcsdr-minio, key: secretkey}
          readinessProbe:
            httpGet: {path: /minio/health/ready, port: 9000}
          resources:
            requests: {cpu: 500m, memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 100Gi}
