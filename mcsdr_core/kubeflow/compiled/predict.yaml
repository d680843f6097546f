# PIPELINE DEFINITION
# Name: mcsdr-predict
# Description: Finds lesions in new images and grades them.
# Inputs:
#    gpu_type: str [Default: 'nvidia.com/gpu']
#    gpus: str [Default: '1']
#    image: str [Default: 'mcsdr:0.1.0']
#    images: str
#    model: str [Default: 'champion']
#    node_selector: dict [Default: {}]
#    out: str [Default: '']
#    store_secret: str [Default: 'mlpipeline-minio-artifact']
#    table: str [Default: '']
#    tolerations: list
#    using: str [Default: '']
components:
  comp-predict:
    executorLabel: exec-predict
    inputDefinitions:
      parameters:
        images:
          description: The URI of an image, or of a folder or a zip of them.
          parameterType: STRING
        model:
          description: champion, a version, or a bundle's URI.
          parameterType: STRING
        out:
          description: Where the predictions go. Empty for a new folder under the
            cluster's root.
          parameterType: STRING
        run_id:
          description: KFP's identifier of this run.
          parameterType: STRING
        table:
          description: The URI of a table with the images' fields of view, or empty.
          parameterType: STRING
        using:
          description: student, ensemble, or empty for the model's default.
          parameterType: STRING
    outputDefinitions:
      artifacts:
        report:
          artifactType:
            schemaTitle: system.HTML
            schemaVersion: 0.0.1
deploymentSpec:
  executors:
    exec-predict:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - predict
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef predict(\n    model: str, images: str, table: str, using: str,\
          \ out: str, run_id: str, report: Output[HTML]\n) -> None:\n    \"\"\"Writes\
          \ masks, lesion areas and grades for new images.\n\n    Args:\n        model:\
          \ champion, a version, or a bundle's URI.\n        images: The URI of an\
          \ image, or of a folder or a zip of them.\n        table: The URI of a table\
          \ with the images' fields of view, or empty.\n        using: student, ensemble,\
          \ or empty for the model's default.\n        out: Where the predictions\
          \ go. Empty for a new folder under the cluster's root.\n        run_id:\
          \ KFP's identifier of this run.\n    \"\"\"\n    from pathlib import Path\n\
          \n    from mcsdr_core.stages.predict import predict\n    from mcsdr_core.workflow.folders\
          \ import results_folder\n\n    folder = results_folder(out, run_id)\n  \
          \  batch = predict(model, [images], folder, table.strip(), using.strip())\n\
          \    (folder / \"report.html\").get(Path(report.path))\n    report.metadata.update(predictions=str(folder),\
          \ identity=batch.bundle.identity, using=batch.using)\n    batch.refuse_failures()\n\
          \n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
pipelineInfo:
  description: Finds lesions in new images and grades them.
  name: mcsdr-predict
root:
  dag:
    tasks:
      predict:
        cachingOptions: {}
        componentRef:
          name: comp-predict
        inputs:
          parameters:
            accelerator_count:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--gpus'']}}'
            accelerator_type:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
            base_image:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            images:
              componentInputParameter: images
            model:
              componentInputParameter: model
            out:
              componentInputParameter: out
            pipelinechannel--gpu_type:
              componentInputParameter: gpu_type
            pipelinechannel--gpus:
              componentInputParameter: gpus
            pipelinechannel--image:
              componentInputParameter: image
            run_id:
              runtimeValue:
                constant: '{{$.pipeline_job_uuid}}'
            table:
              componentInputParameter: table
            using:
              componentInputParameter: using
        retryPolicy:
          backoffDuration: 30s
          backoffFactor: 2.0
          backoffMaxDuration: 2592000s
          maxRetryCount: 5
        taskInfo:
          name: Predict
  inputDefinitions:
    parameters:
      gpu_type:
        defaultValue: nvidia.com/gpu
        description: The GPU's resource name.
        isOptional: true
        parameterType: STRING
      gpus:
        defaultValue: '1'
        description: 1, or 0 to predict on CPUs. The student needs none.
        isOptional: true
        parameterType: STRING
      image:
        defaultValue: mcsdr:0.1.0
        description: The mcsdr image in your registry.
        isOptional: true
        parameterType: STRING
      images:
        description: The URI of an image, or of a folder or a zip of them.
        parameterType: STRING
      model:
        defaultValue: champion
        description: champion or a version of the cluster's registry, REGISTRY@VERSION,
          or a bundle's URI.
        isOptional: true
        parameterType: STRING
      node_selector:
        defaultValue: {}
        description: Labels that the node must have.
        isOptional: true
        parameterType: STRUCT
      out:
        defaultValue: ''
        description: Where the masks, grades.csv and the report go. Empty for a new
          folder under the cluster's root.
        isOptional: true
        parameterType: STRING
      store_secret:
        defaultValue: mlpipeline-minio-artifact
        description: The Secret with the object store's accesskey and secretkey.
        isOptional: true
        parameterType: STRING
      table:
        defaultValue: ''
        description: The URI of a table with the images' fields of view, if they aren't
          DICOM.
        isOptional: true
        parameterType: STRING
      tolerations:
        defaultValue:
        - key: nvidia.com/gpu
          operator: Exists
        description: Taints that the node may have.
        isOptional: true
        parameterType: LIST
      using:
        defaultValue: ''
        description: student or ensemble. Empty for the student, if it is as good
          as the ensemble.
        isOptional: true
        parameterType: STRING
schemaVersion: 2.1.0
sdkVersion: kfp-2.18.2
---
platforms:
  kubernetes:
    deploymentSpec:
      executors:
        exec-predict:
          configMapAsEnv:
          - configMapName: mcsdr
            configMapNameParameter:
              runtimeValue:
                constant: mcsdr
            keyToEnv:
            - configMapKey: endpoint
              envVar: MCSDR_S3_ENDPOINT
            - configMapKey: region
              envVar: MCSDR_S3_REGION
            - configMapKey: root
              envVar: MCSDR_ROOT
            - configMapKey: weights
              envVar: MCSDR_WEIGHTS
            - configMapKey: patienceSeconds
              envVar: MCSDR_S3_PATIENCE_SECONDS
            - configMapKey: checkpointSeconds
              envVar: MCSDR_CHECKPOINT_SECONDS
            - configMapKey: mlflowTrackingUri
              envVar: MLFLOW_TRACKING_URI
            - configMapKey: mlflowExperimentName
              envVar: MLFLOW_EXPERIMENT_NAME
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: tolerations
