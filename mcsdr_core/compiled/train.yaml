# PIPELINE DEFINITION
# Name: mcsdr-train
# Description: Trains MCS-DRNet: MAE pre-training, an ensemble of segmenters, a grader, and the TIM loop.
# Inputs:
#    dataset: str
#    gpu_type: str [Default: 'nvidia.com/gpu']
#    gpus: str [Default: '1']
#    image: str [Default: 'mcsdr:0.1.0']
#    node_selector: dict [Default: {}]
#    nodes: str [Default: '1']
#    out: str [Default: '']
#    overrides: str [Default: '']
#    recipe: str [Default: 'default']
#    rounds: str [Default: '']
#    store_secret: str [Default: 'mlpipeline-minio-artifact']
#    tolerations: list [Default: [{'operator': 'Exists', 'key': 'nvidia.com/gpu'}]]
components:
  comp-another-round:
    executorLabel: exec-another-round
    inputDefinitions:
      parameters:
        finished:
          parameterType: NUMBER_INTEGER
        rounds:
          parameterType: NUMBER_INTEGER
        settled:
          parameterType: BOOLEAN
    outputDefinitions:
      parameters:
        Output:
          parameterType: BOOLEAN
  comp-another-round-2:
    executorLabel: exec-another-round-2
    inputDefinitions:
      parameters:
        finished:
          parameterType: NUMBER_INTEGER
        rounds:
          parameterType: NUMBER_INTEGER
        settled:
          parameterType: BOOLEAN
    outputDefinitions:
      parameters:
        Output:
          parameterType: BOOLEAN
  comp-another-round-3:
    executorLabel: exec-another-round-3
    inputDefinitions:
      parameters:
        finished:
          parameterType: NUMBER_INTEGER
        rounds:
          parameterType: NUMBER_INTEGER
        settled:
          parameterType: BOOLEAN
    outputDefinitions:
      parameters:
        Output:
          parameterType: BOOLEAN
  comp-another-round-4:
    executorLabel: exec-another-round-4
    inputDefinitions:
      parameters:
        finished:
          parameterType: NUMBER_INTEGER
        rounds:
          parameterType: NUMBER_INTEGER
        settled:
          parameterType: BOOLEAN
    outputDefinitions:
      parameters:
        Output:
          parameterType: BOOLEAN
  comp-another-round-5:
    executorLabel: exec-another-round-5
    inputDefinitions:
      parameters:
        finished:
          parameterType: NUMBER_INTEGER
        rounds:
          parameterType: NUMBER_INTEGER
        settled:
          parameterType: BOOLEAN
    outputDefinitions:
      parameters:
        Output:
          parameterType: BOOLEAN
  comp-condition-10:
    dag:
      tasks:
        another-round-5:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-another-round-5
          dependentTasks:
          - relabel-5
          inputs:
            parameters:
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              finished:
                runtimeValue:
                  constant: 4.0
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              settled:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: relabel-5
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Another round?
        condition-branches-7:
          componentRef:
            name: comp-condition-branches-7
          dependentTasks:
          - another-round-5
          - relabel-5
          - retrain-grader-4
          inputs:
            artifacts:
              pipelinechannel--fuse-areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-5-labels:
                taskOutputArtifact:
                  outputArtifactKey: labels
                  producerTask: relabel-5
              pipelinechannel--relabel-5-review:
                taskOutputArtifact:
                  outputArtifactKey: review
                  producerTask: relabel-5
              pipelinechannel--retrain-grader-4-grader:
                taskOutputArtifact:
                  outputArtifactKey: grader
                  producerTask: retrain-grader-4
            parameters:
              pipelinechannel--another-round-2-Output:
                componentInputParameter: pipelinechannel--another-round-2-Output
              pipelinechannel--another-round-3-Output:
                componentInputParameter: pipelinechannel--another-round-3-Output
              pipelinechannel--another-round-4-Output:
                componentInputParameter: pipelinechannel--another-round-4-Output
              pipelinechannel--another-round-5-Output:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: another-round-5
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--plan-relabel:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--plan-retrain:
                componentInputParameter: pipelinechannel--plan-retrain
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: condition-branches-7
        relabel-5:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-relabel-5
          dependentTasks:
          - retrain-grader-4
          inputs:
            artifacts:
              areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              grader:
                taskOutputArtifact:
                  outputArtifactKey: grader
                  producerTask: retrain-grader-4
              previous:
                componentInputArtifact: pipelinechannel--relabel-4-review
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: TIM relabelling after round 4
        retrain-grader-4:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-retrain-grader-4
          inputs:
            artifacts:
              labels:
                componentInputArtifact: pipelinechannel--relabel-4-labels
              previous:
                componentInputArtifact: pipelinechannel--retrain-grader-3-grader
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-retrain
              number:
                runtimeValue:
                  constant: 4.0
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Retrain the grader, round 4
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-4-labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--relabel-4-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--retrain-grader-3-grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-3-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-4-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--plan-relabel:
          parameterType: STRING
        pipelinechannel--plan-retrain:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-11:
    dag:
      tasks:
        grade-3:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-grade-3
          inputs:
            artifacts:
              review:
                componentInputArtifact: pipelinechannel--relabel-4-review
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Grade the images
        publish-3:
          cachingOptions: {}
          componentRef:
            name: comp-publish-3
          dependentTasks:
          - grade-3
          inputs:
            artifacts:
              grades:
                taskOutputArtifact:
                  outputArtifactKey: grades
                  producerTask: grade-3
              ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              planned:
                componentInputArtifact: pipelinechannel--plan-planned
              review:
                componentInputArtifact: pipelinechannel--relabel-4-review
              segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
            parameters:
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              run_id:
                runtimeValue:
                  constant: '{{$.pipeline_job_uuid}}'
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Score and publish
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-4-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-3-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-4-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-12:
    dag:
      tasks:
        another-round-4:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-another-round-4
          dependentTasks:
          - relabel-4
          inputs:
            parameters:
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              finished:
                runtimeValue:
                  constant: 3.0
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              settled:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: relabel-4
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Another round?
        condition-branches-6:
          componentRef:
            name: comp-condition-branches-6
          dependentTasks:
          - another-round-4
          - relabel-4
          - retrain-grader-3
          inputs:
            artifacts:
              pipelinechannel--fuse-areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-4-labels:
                taskOutputArtifact:
                  outputArtifactKey: labels
                  producerTask: relabel-4
              pipelinechannel--relabel-4-review:
                taskOutputArtifact:
                  outputArtifactKey: review
                  producerTask: relabel-4
              pipelinechannel--retrain-grader-3-grader:
                taskOutputArtifact:
                  outputArtifactKey: grader
                  producerTask: retrain-grader-3
            parameters:
              pipelinechannel--another-round-2-Output:
                componentInputParameter: pipelinechannel--another-round-2-Output
              pipelinechannel--another-round-3-Output:
                componentInputParameter: pipelinechannel--another-round-3-Output
              pipelinechannel--another-round-4-Output:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: another-round-4
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--plan-relabel:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--plan-retrain:
                componentInputParameter: pipelinechannel--plan-retrain
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: condition-branches-6
        relabel-4:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-relabel-4
          dependentTasks:
          - retrain-grader-3
          inputs:
            artifacts:
              areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              grader:
                taskOutputArtifact:
                  outputArtifactKey: grader
                  producerTask: retrain-grader-3
              previous:
                componentInputArtifact: pipelinechannel--relabel-3-review
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: TIM relabelling after round 3
        retrain-grader-3:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-retrain-grader-3
          inputs:
            artifacts:
              labels:
                componentInputArtifact: pipelinechannel--relabel-3-labels
              previous:
                componentInputArtifact: pipelinechannel--retrain-grader-2-grader
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-retrain
              number:
                runtimeValue:
                  constant: 3.0
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Retrain the grader, round 3
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-3-labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--relabel-3-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--retrain-grader-2-grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-3-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--plan-relabel:
          parameterType: STRING
        pipelinechannel--plan-retrain:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-13:
    dag:
      tasks:
        grade-4:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-grade-4
          inputs:
            artifacts:
              review:
                componentInputArtifact: pipelinechannel--relabel-3-review
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Grade the images
        publish-4:
          cachingOptions: {}
          componentRef:
            name: comp-publish-4
          dependentTasks:
          - grade-4
          inputs:
            artifacts:
              grades:
                taskOutputArtifact:
                  outputArtifactKey: grades
                  producerTask: grade-4
              ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              planned:
                componentInputArtifact: pipelinechannel--plan-planned
              review:
                componentInputArtifact: pipelinechannel--relabel-3-review
              segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
            parameters:
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              run_id:
                runtimeValue:
                  constant: '{{$.pipeline_job_uuid}}'
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Score and publish
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-3-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-3-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-14:
    dag:
      tasks:
        another-round-3:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-another-round-3
          dependentTasks:
          - relabel-3
          inputs:
            parameters:
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              finished:
                runtimeValue:
                  constant: 2.0
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              settled:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: relabel-3
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Another round?
        condition-branches-5:
          componentRef:
            name: comp-condition-branches-5
          dependentTasks:
          - another-round-3
          - relabel-3
          - retrain-grader-2
          inputs:
            artifacts:
              pipelinechannel--fuse-areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-3-labels:
                taskOutputArtifact:
                  outputArtifactKey: labels
                  producerTask: relabel-3
              pipelinechannel--relabel-3-review:
                taskOutputArtifact:
                  outputArtifactKey: review
                  producerTask: relabel-3
              pipelinechannel--retrain-grader-2-grader:
                taskOutputArtifact:
                  outputArtifactKey: grader
                  producerTask: retrain-grader-2
            parameters:
              pipelinechannel--another-round-2-Output:
                componentInputParameter: pipelinechannel--another-round-2-Output
              pipelinechannel--another-round-3-Output:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: another-round-3
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--plan-relabel:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--plan-retrain:
                componentInputParameter: pipelinechannel--plan-retrain
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: condition-branches-5
        relabel-3:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-relabel-3
          dependentTasks:
          - retrain-grader-2
          inputs:
            artifacts:
              areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              grader:
                taskOutputArtifact:
                  outputArtifactKey: grader
                  producerTask: retrain-grader-2
              previous:
                componentInputArtifact: pipelinechannel--relabel-2-review
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: TIM relabelling after round 2
        retrain-grader-2:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-retrain-grader-2
          inputs:
            artifacts:
              labels:
                componentInputArtifact: pipelinechannel--relabel-2-labels
              previous:
                componentInputArtifact: pipelinechannel--retrain-grader-grader
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-retrain
              number:
                runtimeValue:
                  constant: 2.0
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Retrain the grader, round 2
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-2-labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--relabel-2-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--retrain-grader-grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--plan-relabel:
          parameterType: STRING
        pipelinechannel--plan-retrain:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-15:
    dag:
      tasks:
        grade-5:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-grade-5
          inputs:
            artifacts:
              review:
                componentInputArtifact: pipelinechannel--relabel-2-review
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Grade the images
        publish-5:
          cachingOptions: {}
          componentRef:
            name: comp-publish-5
          dependentTasks:
          - grade-5
          inputs:
            artifacts:
              grades:
                taskOutputArtifact:
                  outputArtifactKey: grades
                  producerTask: grade-5
              ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              planned:
                componentInputArtifact: pipelinechannel--plan-planned
              review:
                componentInputArtifact: pipelinechannel--relabel-2-review
              segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
            parameters:
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              run_id:
                runtimeValue:
                  constant: '{{$.pipeline_job_uuid}}'
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Score and publish
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-2-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-16:
    dag:
      tasks:
        another-round-2:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-another-round-2
          dependentTasks:
          - relabel-2
          inputs:
            parameters:
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              finished:
                runtimeValue:
                  constant: 1.0
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              settled:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: relabel-2
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Another round?
        condition-branches-4:
          componentRef:
            name: comp-condition-branches-4
          dependentTasks:
          - another-round-2
          - relabel-2
          - retrain-grader
          inputs:
            artifacts:
              pipelinechannel--fuse-areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-2-labels:
                taskOutputArtifact:
                  outputArtifactKey: labels
                  producerTask: relabel-2
              pipelinechannel--relabel-2-review:
                taskOutputArtifact:
                  outputArtifactKey: review
                  producerTask: relabel-2
              pipelinechannel--retrain-grader-grader:
                taskOutputArtifact:
                  outputArtifactKey: grader
                  producerTask: retrain-grader
            parameters:
              pipelinechannel--another-round-2-Output:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: another-round-2
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--plan-relabel:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--plan-retrain:
                componentInputParameter: pipelinechannel--plan-retrain
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: condition-branches-4
        relabel-2:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-relabel-2
          dependentTasks:
          - retrain-grader
          inputs:
            artifacts:
              areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              grader:
                taskOutputArtifact:
                  outputArtifactKey: grader
                  producerTask: retrain-grader
              previous:
                componentInputArtifact: pipelinechannel--relabel-review
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: TIM relabelling after round 1
        retrain-grader:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-retrain-grader
          inputs:
            artifacts:
              labels:
                componentInputArtifact: pipelinechannel--relabel-labels
              previous:
                componentInputArtifact: pipelinechannel--train-grader-grader
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-retrain
              number:
                runtimeValue:
                  constant: 1.0
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Retrain the grader, round 1
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--relabel-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--train-grader-grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--plan-relabel:
          parameterType: STRING
        pipelinechannel--plan-retrain:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-17:
    dag:
      tasks:
        grade-6:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-grade-6
          inputs:
            artifacts:
              review:
                componentInputArtifact: pipelinechannel--relabel-review
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Grade the images
        publish-6:
          cachingOptions: {}
          componentRef:
            name: comp-publish-6
          dependentTasks:
          - grade-6
          inputs:
            artifacts:
              grades:
                taskOutputArtifact:
                  outputArtifactKey: grades
                  producerTask: grade-6
              ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              planned:
                componentInputArtifact: pipelinechannel--plan-planned
              review:
                componentInputArtifact: pipelinechannel--relabel-review
              segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
            parameters:
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              run_id:
                runtimeValue:
                  constant: '{{$.pipeline_job_uuid}}'
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Score and publish
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-8:
    dag:
      tasks:
        grade:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-grade
          dependentTasks:
          - relabel-6
          inputs:
            artifacts:
              review:
                taskOutputArtifact:
                  outputArtifactKey: review
                  producerTask: relabel-6
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Grade the images
        publish:
          cachingOptions: {}
          componentRef:
            name: comp-publish
          dependentTasks:
          - grade
          - relabel-6
          inputs:
            artifacts:
              grades:
                taskOutputArtifact:
                  outputArtifactKey: grades
                  producerTask: grade
              ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              planned:
                componentInputArtifact: pipelinechannel--plan-planned
              review:
                taskOutputArtifact:
                  outputArtifactKey: review
                  producerTask: relabel-6
              segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
            parameters:
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              run_id:
                runtimeValue:
                  constant: '{{$.pipeline_job_uuid}}'
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Score and publish
        relabel-6:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-relabel-6
          dependentTasks:
          - retrain-grader-5
          inputs:
            artifacts:
              areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              grader:
                taskOutputArtifact:
                  outputArtifactKey: grader
                  producerTask: retrain-grader-5
              previous:
                componentInputArtifact: pipelinechannel--relabel-5-review
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: TIM relabelling after round 5
        retrain-grader-5:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-retrain-grader-5
          inputs:
            artifacts:
              labels:
                componentInputArtifact: pipelinechannel--relabel-5-labels
              previous:
                componentInputArtifact: pipelinechannel--retrain-grader-4-grader
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-retrain
              number:
                runtimeValue:
                  constant: 5.0
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Retrain the grader, round 5
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-5-labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--relabel-5-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--retrain-grader-4-grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-3-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-4-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-5-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--plan-relabel:
          parameterType: STRING
        pipelinechannel--plan-retrain:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-9:
    dag:
      tasks:
        grade-2:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-grade-2
          inputs:
            artifacts:
              review:
                componentInputArtifact: pipelinechannel--relabel-5-review
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              job:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Grade the images
        publish-2:
          cachingOptions: {}
          componentRef:
            name: comp-publish-2
          dependentTasks:
          - grade-2
          inputs:
            artifacts:
              grades:
                taskOutputArtifact:
                  outputArtifactKey: grades
                  producerTask: grade-2
              ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              planned:
                componentInputArtifact: pipelinechannel--plan-planned
              review:
                componentInputArtifact: pipelinechannel--relabel-5-review
              segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
            parameters:
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              run_id:
                runtimeValue:
                  constant: '{{$.pipeline_job_uuid}}'
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Score and publish
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-5-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-3-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-4-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-5-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-branches-3:
    dag:
      tasks:
        condition-16:
          componentRef:
            name: comp-condition-16
          inputs:
            artifacts:
              pipelinechannel--fuse-areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-labels:
                componentInputArtifact: pipelinechannel--relabel-labels
              pipelinechannel--relabel-review:
                componentInputArtifact: pipelinechannel--relabel-review
              pipelinechannel--train-grader-grader:
                componentInputArtifact: pipelinechannel--train-grader-grader
            parameters:
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--plan-relabel:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--plan-retrain:
                componentInputParameter: pipelinechannel--plan-retrain
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: Round 1
          triggerPolicy:
            condition: inputs.parameter_values['pipelinechannel--another-round-Output']
              == true
        condition-17:
          componentRef:
            name: comp-condition-17
          inputs:
            artifacts:
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-review:
                componentInputArtifact: pipelinechannel--relabel-review
            parameters:
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: Finish
          triggerPolicy:
            condition: '!(inputs.parameter_values[''pipelinechannel--another-round-Output'']
              == true)'
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--relabel-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--train-grader-grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--plan-relabel:
          parameterType: STRING
        pipelinechannel--plan-retrain:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-branches-4:
    dag:
      tasks:
        condition-14:
          componentRef:
            name: comp-condition-14
          inputs:
            artifacts:
              pipelinechannel--fuse-areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-2-labels:
                componentInputArtifact: pipelinechannel--relabel-2-labels
              pipelinechannel--relabel-2-review:
                componentInputArtifact: pipelinechannel--relabel-2-review
              pipelinechannel--retrain-grader-grader:
                componentInputArtifact: pipelinechannel--retrain-grader-grader
            parameters:
              pipelinechannel--another-round-2-Output:
                componentInputParameter: pipelinechannel--another-round-2-Output
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--plan-relabel:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--plan-retrain:
                componentInputParameter: pipelinechannel--plan-retrain
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: Round 2
          triggerPolicy:
            condition: inputs.parameter_values['pipelinechannel--another-round-2-Output']
              == true
        condition-15:
          componentRef:
            name: comp-condition-15
          inputs:
            artifacts:
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-2-review:
                componentInputArtifact: pipelinechannel--relabel-2-review
            parameters:
              pipelinechannel--another-round-2-Output:
                componentInputParameter: pipelinechannel--another-round-2-Output
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: Finish
          triggerPolicy:
            condition: '!(inputs.parameter_values[''pipelinechannel--another-round-2-Output'']
              == true)'
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-2-labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--relabel-2-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--retrain-grader-grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--plan-relabel:
          parameterType: STRING
        pipelinechannel--plan-retrain:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-branches-5:
    dag:
      tasks:
        condition-12:
          componentRef:
            name: comp-condition-12
          inputs:
            artifacts:
              pipelinechannel--fuse-areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-3-labels:
                componentInputArtifact: pipelinechannel--relabel-3-labels
              pipelinechannel--relabel-3-review:
                componentInputArtifact: pipelinechannel--relabel-3-review
              pipelinechannel--retrain-grader-2-grader:
                componentInputArtifact: pipelinechannel--retrain-grader-2-grader
            parameters:
              pipelinechannel--another-round-2-Output:
                componentInputParameter: pipelinechannel--another-round-2-Output
              pipelinechannel--another-round-3-Output:
                componentInputParameter: pipelinechannel--another-round-3-Output
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--plan-relabel:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--plan-retrain:
                componentInputParameter: pipelinechannel--plan-retrain
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: Round 3
          triggerPolicy:
            condition: inputs.parameter_values['pipelinechannel--another-round-3-Output']
              == true
        condition-13:
          componentRef:
            name: comp-condition-13
          inputs:
            artifacts:
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-3-review:
                componentInputArtifact: pipelinechannel--relabel-3-review
            parameters:
              pipelinechannel--another-round-2-Output:
                componentInputParameter: pipelinechannel--another-round-2-Output
              pipelinechannel--another-round-3-Output:
                componentInputParameter: pipelinechannel--another-round-3-Output
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: Finish
          triggerPolicy:
            condition: '!(inputs.parameter_values[''pipelinechannel--another-round-3-Output'']
              == true)'
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-3-labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--relabel-3-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--retrain-grader-2-grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-3-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--plan-relabel:
          parameterType: STRING
        pipelinechannel--plan-retrain:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-branches-6:
    dag:
      tasks:
        condition-10:
          componentRef:
            name: comp-condition-10
          inputs:
            artifacts:
              pipelinechannel--fuse-areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-4-labels:
                componentInputArtifact: pipelinechannel--relabel-4-labels
              pipelinechannel--relabel-4-review:
                componentInputArtifact: pipelinechannel--relabel-4-review
              pipelinechannel--retrain-grader-3-grader:
                componentInputArtifact: pipelinechannel--retrain-grader-3-grader
            parameters:
              pipelinechannel--another-round-2-Output:
                componentInputParameter: pipelinechannel--another-round-2-Output
              pipelinechannel--another-round-3-Output:
                componentInputParameter: pipelinechannel--another-round-3-Output
              pipelinechannel--another-round-4-Output:
                componentInputParameter: pipelinechannel--another-round-4-Output
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--plan-relabel:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--plan-retrain:
                componentInputParameter: pipelinechannel--plan-retrain
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: Round 4
          triggerPolicy:
            condition: inputs.parameter_values['pipelinechannel--another-round-4-Output']
              == true
        condition-11:
          componentRef:
            name: comp-condition-11
          inputs:
            artifacts:
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-4-review:
                componentInputArtifact: pipelinechannel--relabel-4-review
            parameters:
              pipelinechannel--another-round-2-Output:
                componentInputParameter: pipelinechannel--another-round-2-Output
              pipelinechannel--another-round-3-Output:
                componentInputParameter: pipelinechannel--another-round-3-Output
              pipelinechannel--another-round-4-Output:
                componentInputParameter: pipelinechannel--another-round-4-Output
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: Finish
          triggerPolicy:
            condition: '!(inputs.parameter_values[''pipelinechannel--another-round-4-Output'']
              == true)'
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-4-labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--relabel-4-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--retrain-grader-3-grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-3-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-4-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--plan-relabel:
          parameterType: STRING
        pipelinechannel--plan-retrain:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-condition-branches-7:
    dag:
      tasks:
        condition-8:
          componentRef:
            name: comp-condition-8
          inputs:
            artifacts:
              pipelinechannel--fuse-areas:
                componentInputArtifact: pipelinechannel--fuse-areas
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-5-labels:
                componentInputArtifact: pipelinechannel--relabel-5-labels
              pipelinechannel--relabel-5-review:
                componentInputArtifact: pipelinechannel--relabel-5-review
              pipelinechannel--retrain-grader-4-grader:
                componentInputArtifact: pipelinechannel--retrain-grader-4-grader
            parameters:
              pipelinechannel--another-round-2-Output:
                componentInputParameter: pipelinechannel--another-round-2-Output
              pipelinechannel--another-round-3-Output:
                componentInputParameter: pipelinechannel--another-round-3-Output
              pipelinechannel--another-round-4-Output:
                componentInputParameter: pipelinechannel--another-round-4-Output
              pipelinechannel--another-round-5-Output:
                componentInputParameter: pipelinechannel--another-round-5-Output
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--plan-relabel:
                componentInputParameter: pipelinechannel--plan-relabel
              pipelinechannel--plan-retrain:
                componentInputParameter: pipelinechannel--plan-retrain
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: Round 5
          triggerPolicy:
            condition: inputs.parameter_values['pipelinechannel--another-round-5-Output']
              == true
        condition-9:
          componentRef:
            name: comp-condition-9
          inputs:
            artifacts:
              pipelinechannel--fuse-masks:
                componentInputArtifact: pipelinechannel--fuse-masks
              pipelinechannel--gather-segmenters:
                componentInputArtifact: pipelinechannel--gather-segmenters
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-5-review:
                componentInputArtifact: pipelinechannel--relabel-5-review
            parameters:
              pipelinechannel--another-round-2-Output:
                componentInputParameter: pipelinechannel--another-round-2-Output
              pipelinechannel--another-round-3-Output:
                componentInputParameter: pipelinechannel--another-round-3-Output
              pipelinechannel--another-round-4-Output:
                componentInputParameter: pipelinechannel--another-round-4-Output
              pipelinechannel--another-round-5-Output:
                componentInputParameter: pipelinechannel--another-round-5-Output
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
              pipelinechannel--node_selector:
                componentInputParameter: pipelinechannel--node_selector
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grade:
                componentInputParameter: pipelinechannel--plan-grade
              pipelinechannel--store_secret:
                componentInputParameter: pipelinechannel--store_secret
              pipelinechannel--tolerations:
                componentInputParameter: pipelinechannel--tolerations
          taskInfo:
            name: Finish
          triggerPolicy:
            condition: '!(inputs.parameter_values[''pipelinechannel--another-round-5-Output'']
              == true)'
    inputDefinitions:
      artifacts:
        pipelinechannel--fuse-areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--fuse-masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--gather-segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--plan-planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        pipelinechannel--relabel-5-labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--relabel-5-review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        pipelinechannel--retrain-grader-4-grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--another-round-2-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-3-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-4-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-5-Output:
          parameterType: BOOLEAN
        pipelinechannel--another-round-Output:
          parameterType: BOOLEAN
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grade:
          parameterType: STRING
        pipelinechannel--plan-relabel:
          parameterType: STRING
        pipelinechannel--plan-retrain:
          parameterType: STRING
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
  comp-for-loop-1:
    dag:
      outputs:
        artifacts:
          pipelinechannel--segment-votes:
            artifactSelectors:
            - outputArtifactKey: votes
              producerSubtask: segment
          pipelinechannel--train-member-member:
            artifactSelectors:
            - outputArtifactKey: member
              producerSubtask: train-member
      tasks:
        segment:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-segment
          dependentTasks:
          - train-member
          inputs:
            artifacts:
              member:
                taskOutputArtifact:
                  outputArtifactKey: member
                  producerTask: train-member
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              member_job:
                componentInputParameter: pipelinechannel--list-members-Output-loop-item
                parameterExpressionSelector: parseJson(string_value)["segment"]
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Segment with member
        train-member:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-member
          inputs:
            artifacts:
              encoder:
                componentInputArtifact: pipelinechannel--pretrain-encoder
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              member_job:
                componentInputParameter: pipelinechannel--list-members-Output-loop-item
                parameterExpressionSelector: parseJson(string_value)["train"]
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Train member
    inputDefinitions:
      artifacts:
        pipelinechannel--pretrain-encoder:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--list-members-Output:
          parameterType: LIST
        pipelinechannel--list-members-Output-loop-item:
          parameterType: STRUCT
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
    outputDefinitions:
      artifacts:
        pipelinechannel--segment-votes:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
          isArtifactList: true
        pipelinechannel--train-member-member:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isArtifactList: true
  comp-for-loop-2:
    dag:
      outputs:
        artifacts:
          pipelinechannel--segment-2-votes:
            artifactSelectors:
            - outputArtifactKey: votes
              producerSubtask: segment-2
          pipelinechannel--train-member-2-member:
            artifactSelectors:
            - outputArtifactKey: member
              producerSubtask: train-member-2
      tasks:
        segment-2:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-segment-2
          dependentTasks:
          - train-member-2
          inputs:
            artifacts:
              member:
                taskOutputArtifact:
                  outputArtifactKey: member
                  producerTask: train-member-2
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              member_job:
                componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                parameterExpressionSelector: parseJson(string_value)["segment"]
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-inference_gpus:
                componentInputParameter: pipelinechannel--ingest-inference_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Segment with member
        train-member-2:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-member-2
          inputs:
            parameters:
              accelerator_count:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
              accelerator_type:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              base_image:
                runtimeValue:
                  constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
              member_job:
                componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                parameterExpressionSelector: parseJson(string_value)["train"]
              pipelinechannel--gpu_type:
                componentInputParameter: pipelinechannel--gpu_type
              pipelinechannel--image:
                componentInputParameter: pipelinechannel--image
              pipelinechannel--ingest-training_gpus:
                componentInputParameter: pipelinechannel--ingest-training_gpus
          retryPolicy:
            backoffDuration: 30s
            backoffFactor: 2.0
            backoffMaxDuration: 2592000s
            maxRetryCount: 5
          taskInfo:
            name: Train member
    inputDefinitions:
      parameters:
        pipelinechannel--gpu_type:
          parameterType: STRING
        pipelinechannel--image:
          parameterType: STRING
        pipelinechannel--ingest-inference_gpus:
          parameterType: STRING
        pipelinechannel--ingest-training_gpus:
          parameterType: STRING
        pipelinechannel--list-members-2-Output:
          parameterType: LIST
        pipelinechannel--list-members-2-Output-loop-item:
          parameterType: STRUCT
        pipelinechannel--node_selector:
          parameterType: STRUCT
        pipelinechannel--store_secret:
          parameterType: STRING
        pipelinechannel--tolerations:
          parameterType: LIST
    outputDefinitions:
      artifacts:
        pipelinechannel--segment-2-votes:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
          isArtifactList: true
        pipelinechannel--train-member-2-member:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isArtifactList: true
  comp-fuse:
    executorLabel: exec-fuse
    inputDefinitions:
      artifacts:
        other_votes:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
          isArtifactList: true
        vit_votes:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
          isArtifactList: true
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-gather:
    executorLabel: exec-gather
    inputDefinitions:
      artifacts:
        other_members:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isArtifactList: true
        vit_members:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isArtifactList: true
    outputDefinitions:
      artifacts:
        segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
  comp-grade:
    executorLabel: exec-grade
    inputDefinitions:
      artifacts:
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-grade-2:
    executorLabel: exec-grade-2
    inputDefinitions:
      artifacts:
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-grade-3:
    executorLabel: exec-grade-3
    inputDefinitions:
      artifacts:
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-grade-4:
    executorLabel: exec-grade-4
    inputDefinitions:
      artifacts:
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-grade-5:
    executorLabel: exec-grade-5
    inputDefinitions:
      artifacts:
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-grade-6:
    executorLabel: exec-grade-6
    inputDefinitions:
      artifacts:
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-ingest:
    executorLabel: exec-ingest
    inputDefinitions:
      parameters:
        dataset:
          parameterType: STRING
        gpu_type:
          parameterType: STRING
        gpus:
          parameterType: STRING
        image:
          parameterType: STRING
        node_selector:
          parameterType: STRUCT
        nodes:
          parameterType: STRING
        out:
          parameterType: STRING
        overrides:
          parameterType: STRING
        recipe:
          parameterType: STRING
        rounds:
          parameterType: STRING
        store_secret:
          parameterType: STRING
        tolerations:
          parameterType: LIST
    outputDefinitions:
      artifacts:
        ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        inference_gpus:
          parameterType: STRING
        rounds:
          parameterType: NUMBER_INTEGER
        training_gpus:
          parameterType: STRING
  comp-list-members:
    executorLabel: exec-list-members
    inputDefinitions:
      parameters:
        jobs:
          parameterType: LIST
    outputDefinitions:
      parameters:
        Output:
          parameterType: LIST
  comp-list-members-2:
    executorLabel: exec-list-members-2
    inputDefinitions:
      parameters:
        jobs:
          parameterType: LIST
    outputDefinitions:
      parameters:
        Output:
          parameterType: LIST
  comp-plan:
    executorLabel: exec-plan
    inputDefinitions:
      artifacts:
        ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
    outputDefinitions:
      artifacts:
        planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        fuse:
          parameterType: STRING
        grade:
          parameterType: STRING
        grader:
          parameterType: STRING
        others:
          parameterType: LIST
        pretrain:
          parameterType: STRING
        relabel:
          parameterType: STRING
        retrain:
          parameterType: STRING
        vits:
          parameterType: LIST
  comp-pretrain:
    executorLabel: exec-pretrain
    inputDefinitions:
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        encoder:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
  comp-publish:
    executorLabel: exec-publish
    inputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        out:
          parameterType: STRING
        run_id:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        confusion:
          artifactType:
            schemaTitle: system.ClassificationMetrics
            schemaVersion: 0.0.1
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.HTML
            schemaVersion: 0.0.1
  comp-publish-2:
    executorLabel: exec-publish-2
    inputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        out:
          parameterType: STRING
        run_id:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        confusion:
          artifactType:
            schemaTitle: system.ClassificationMetrics
            schemaVersion: 0.0.1
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.HTML
            schemaVersion: 0.0.1
  comp-publish-3:
    executorLabel: exec-publish-3
    inputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        out:
          parameterType: STRING
        run_id:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        confusion:
          artifactType:
            schemaTitle: system.ClassificationMetrics
            schemaVersion: 0.0.1
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.HTML
            schemaVersion: 0.0.1
  comp-publish-4:
    executorLabel: exec-publish-4
    inputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        out:
          parameterType: STRING
        run_id:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        confusion:
          artifactType:
            schemaTitle: system.ClassificationMetrics
            schemaVersion: 0.0.1
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.HTML
            schemaVersion: 0.0.1
  comp-publish-5:
    executorLabel: exec-publish-5
    inputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        out:
          parameterType: STRING
        run_id:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        confusion:
          artifactType:
            schemaTitle: system.ClassificationMetrics
            schemaVersion: 0.0.1
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.HTML
            schemaVersion: 0.0.1
  comp-publish-6:
    executorLabel: exec-publish-6
    inputDefinitions:
      artifacts:
        grades:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        ingested:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        masks:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        segmenters:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        out:
          parameterType: STRING
        run_id:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        confusion:
          artifactType:
            schemaTitle: system.ClassificationMetrics
            schemaVersion: 0.0.1
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.HTML
            schemaVersion: 0.0.1
  comp-relabel:
    executorLabel: exec-relabel
    inputDefinitions:
      artifacts:
        areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        Output:
          parameterType: BOOLEAN
  comp-relabel-2:
    executorLabel: exec-relabel-2
    inputDefinitions:
      artifacts:
        areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        Output:
          parameterType: BOOLEAN
  comp-relabel-3:
    executorLabel: exec-relabel-3
    inputDefinitions:
      artifacts:
        areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        Output:
          parameterType: BOOLEAN
  comp-relabel-4:
    executorLabel: exec-relabel-4
    inputDefinitions:
      artifacts:
        areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        Output:
          parameterType: BOOLEAN
  comp-relabel-5:
    executorLabel: exec-relabel-5
    inputDefinitions:
      artifacts:
        areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        Output:
          parameterType: BOOLEAN
  comp-relabel-6:
    executorLabel: exec-relabel-6
    inputDefinitions:
      artifacts:
        areas:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        review:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        Output:
          parameterType: BOOLEAN
  comp-retrain-grader:
    executorLabel: exec-retrain-grader
    inputDefinitions:
      artifacts:
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        job:
          parameterType: STRING
        number:
          parameterType: NUMBER_INTEGER
    outputDefinitions:
      artifacts:
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
  comp-retrain-grader-2:
    executorLabel: exec-retrain-grader-2
    inputDefinitions:
      artifacts:
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        job:
          parameterType: STRING
        number:
          parameterType: NUMBER_INTEGER
    outputDefinitions:
      artifacts:
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
  comp-retrain-grader-3:
    executorLabel: exec-retrain-grader-3
    inputDefinitions:
      artifacts:
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        job:
          parameterType: STRING
        number:
          parameterType: NUMBER_INTEGER
    outputDefinitions:
      artifacts:
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
  comp-retrain-grader-4:
    executorLabel: exec-retrain-grader-4
    inputDefinitions:
      artifacts:
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        job:
          parameterType: STRING
        number:
          parameterType: NUMBER_INTEGER
    outputDefinitions:
      artifacts:
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
  comp-retrain-grader-5:
    executorLabel: exec-retrain-grader-5
    inputDefinitions:
      artifacts:
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        job:
          parameterType: STRING
        number:
          parameterType: NUMBER_INTEGER
    outputDefinitions:
      artifacts:
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
  comp-segment:
    executorLabel: exec-segment
    inputDefinitions:
      artifacts:
        member:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        member_job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        votes:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-segment-2:
    executorLabel: exec-segment-2
    inputDefinitions:
      artifacts:
        member:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        member_job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        votes:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-train-grader:
    executorLabel: exec-train-grader
    inputDefinitions:
      parameters:
        job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        grader:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
  comp-train-member:
    executorLabel: exec-train-member
    inputDefinitions:
      artifacts:
        encoder:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
      parameters:
        member_job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        member:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
  comp-train-member-2:
    executorLabel: exec-train-member-2
    inputDefinitions:
      artifacts:
        encoder:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
      parameters:
        member_job:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        member:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
deploymentSpec:
  executors:
    exec-another-round:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - another_round
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef another_round(finished: int, rounds: int, settled: bool) -> bool:\n\
          \    \"\"\"Decides whether to retrain. Apart from relabelling, so that raising\
          \ `rounds` reuses finished rounds.\"\"\"\n    return finished < rounds and\
          \ not settled\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 0.1
          memoryRequest: 0.268435456
          resourceCpuRequest: 100m
          resourceMemoryRequest: 256Mi
    exec-another-round-2:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - another_round
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef another_round(finished: int, rounds: int, settled: bool) -> bool:\n\
          \    \"\"\"Decides whether to retrain. Apart from relabelling, so that raising\
          \ `rounds` reuses finished rounds.\"\"\"\n    return finished < rounds and\
          \ not settled\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 0.1
          memoryRequest: 0.268435456
          resourceCpuRequest: 100m
          resourceMemoryRequest: 256Mi
    exec-another-round-3:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - another_round
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef another_round(finished: int, rounds: int, settled: bool) -> bool:\n\
          \    \"\"\"Decides whether to retrain. Apart from relabelling, so that raising\
          \ `rounds` reuses finished rounds.\"\"\"\n    return finished < rounds and\
          \ not settled\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 0.1
          memoryRequest: 0.268435456
          resourceCpuRequest: 100m
          resourceMemoryRequest: 256Mi
    exec-another-round-4:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - another_round
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef another_round(finished: int, rounds: int, settled: bool) -> bool:\n\
          \    \"\"\"Decides whether to retrain. Apart from relabelling, so that raising\
          \ `rounds` reuses finished rounds.\"\"\"\n    return finished < rounds and\
          \ not settled\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 0.1
          memoryRequest: 0.268435456
          resourceCpuRequest: 100m
          resourceMemoryRequest: 256Mi
    exec-another-round-5:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - another_round
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef another_round(finished: int, rounds: int, settled: bool) -> bool:\n\
          \    \"\"\"Decides whether to retrain. Apart from relabelling, so that raising\
          \ `rounds` reuses finished rounds.\"\"\"\n    return finished < rounds and\
          \ not settled\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 0.1
          memoryRequest: 0.268435456
          resourceCpuRequest: 100m
          resourceMemoryRequest: 256Mi
    exec-fuse:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - fuse
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef fuse(\n    job: str,\n    vit_votes: Input[list[Dataset]],\n\
          \    other_votes: Input[list[Dataset]],\n    masks: Output[Dataset],\n \
          \   areas: Output[Artifact],\n) -> None:\n    \"\"\"Joins the members' votes\
          \ into masks, and measures the lesion areas that TIM inspects.\"\"\"\n \
          \   from pathlib import Path\n\n    from mcsdr_core.steps import combine,\
          \ jobs\n\n    votes = [Path(artifact.path) for artifact in vit_votes + other_votes]\n\
          \    combine.fuse(\n        jobs.FuseJob.model_validate_json(job),\n   \
          \     votes,\n        Path(masks.path),\n        Path(areas.path),\n   \
          \ )\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 1.0
          memoryRequest: 2.147483648
          resourceCpuRequest: '1'
          resourceMemoryRequest: 2Gi
    exec-gather:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - gather
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef gather(\n    vit_members: Input[list[Model]], other_members:\
          \ Input[list[Model]], segmenters: Output[Model]\n) -> None:\n    \"\"\"\
          Puts the members' weights into one artifact.\"\"\"\n    from pathlib import\
          \ Path\n\n    from mcsdr_core.steps import combine\n\n    members = [\n\
          \        Path(artifact.path) for artifact in vit_members + other_members\
          \ if \"member\" in artifact.metadata\n    ]\n    combine.gather(members,\
          \ Path(segmenters.path))\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 1.0
          memoryRequest: 1.073741824
          resourceCpuRequest: '1'
          resourceMemoryRequest: 1Gi
    exec-grade:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - grade
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
          \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
          \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n   \
          \ from mcsdr_core.data.parts import Part\n    from mcsdr_core.steps import\
          \ infer, jobs\n\n    parsed = jobs.GradeJob.model_validate_json(job)\n \
          \   infer.grade(parsed.spec, Path(review.path), Part(parsed.data)).save(Path(grades.path))\n\
          \n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-grade-2:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - grade
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
          \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
          \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n   \
          \ from mcsdr_core.data.parts import Part\n    from mcsdr_core.steps import\
          \ infer, jobs\n\n    parsed = jobs.GradeJob.model_validate_json(job)\n \
          \   infer.grade(parsed.spec, Path(review.path), Part(parsed.data)).save(Path(grades.path))\n\
          \n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-grade-3:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - grade
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
          \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
          \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n   \
          \ from mcsdr_core.data.parts import Part\n    from mcsdr_core.steps import\
          \ infer, jobs\n\n    parsed = jobs.GradeJob.model_validate_json(job)\n \
          \   infer.grade(parsed.spec, Path(review.path), Part(parsed.data)).save(Path(grades.path))\n\
          \n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-grade-4:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - grade
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
          \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
          \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n   \
          \ from mcsdr_core.data.parts import Part\n    from mcsdr_core.steps import\
          \ infer, jobs\n\n    parsed = jobs.GradeJob.model_validate_json(job)\n \
          \   infer.grade(parsed.spec, Path(review.path), Part(parsed.data)).save(Path(grades.path))\n\
          \n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-grade-5:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - grade
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
          \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
          \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n   \
          \ from mcsdr_core.data.parts import Part\n    from mcsdr_core.steps import\
          \ infer, jobs\n\n    parsed = jobs.GradeJob.model_validate_json(job)\n \
          \   infer.grade(parsed.spec, Path(review.path), Part(parsed.data)).save(Path(grades.path))\n\
          \n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-grade-6:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - grade
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
          \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
          \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n   \
          \ from mcsdr_core.data.parts import Part\n    from mcsdr_core.steps import\
          \ infer, jobs\n\n    parsed = jobs.GradeJob.model_validate_json(job)\n \
          \   infer.grade(parsed.spec, Path(review.path), Part(parsed.data)).save(Path(grades.path))\n\
          \n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-ingest:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - ingest
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef ingest(\n    dataset: str,\n    recipe: str,\n    overrides:\
          \ str,\n    rounds: str,\n    out: str,\n    gpus: str,\n    nodes: str,\n\
          \    gpu_type: str,\n    node_selector: dict,\n    tolerations: list,\n\
          \    image: str,\n    store_secret: str,\n    ingested: Output[Dataset],\n\
          ) -> NamedTuple(\"Parsed\", rounds=int, training_gpus=str, inference_gpus=str):\
          \  # type: ignore[valid-type]\n    \"\"\"Checks the recipe and the data\
          \ set, splits it, and stores each step's part under its content's hash.\"\
          \"\"\n    import shlex\n    from pathlib import Path\n\n    from mcsdr_core.recipe\
          \ import load\n    from mcsdr_core.steps.ingest import ingest\n    from\
          \ mcsdr_core.steps.site import Hardware\n\n    hardware = Hardware.parse(\n\
          \        gpus,\n        nodes,\n        gpu_type=gpu_type,\n        node_selector=node_selector,\n\
          \        tolerations=tolerations,\n        image=image,\n        store_secret=store_secret,\n\
          \    )\n    result = ingest(\n        dataset, load(recipe, shlex.split(overrides),\
          \ rounds.strip()), out, hardware, Path(ingested.path)\n    )\n    ingested.metadata.update(\n\
          \        result.parts, lesions=list(result.summary.lesions), synthetic=result.summary.synthetic\n\
          \    )\n    # Over several nodes, a training step only watches its TrainJob.\n\
          \    return (\n        result.recipe.tim.rounds,\n        str(hardware.gpus\
          \ if hardware.nodes == 1 else 0),\n        str(min(hardware.gpus, 1)),\n\
          \    )\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 2.0
          memoryRequest: 4.294967296
          resourceCpuRequest: '2'
          resourceMemoryRequest: 4Gi
    exec-list-members:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - list_members
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef list_members(jobs: list) -> list[dict[str, str]]:\n    \"\"\"\
          Feeds a parallel loop. KFP can't collect from an empty one, so no jobs become\
          \ one empty job.\"\"\"\n    return jobs or [{\"train\": \"\", \"segment\"\
          : \"\"}]\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 0.1
          memoryRequest: 0.268435456
          resourceCpuRequest: 100m
          resourceMemoryRequest: 256Mi
    exec-list-members-2:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - list_members
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef list_members(jobs: list) -> list[dict[str, str]]:\n    \"\"\"\
          Feeds a parallel loop. KFP can't collect from an empty one, so no jobs become\
          \ one empty job.\"\"\"\n    return jobs or [{\"train\": \"\", \"segment\"\
          : \"\"}]\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 0.1
          memoryRequest: 0.268435456
          resourceCpuRequest: 100m
          resourceMemoryRequest: 256Mi
    exec-plan:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - plan
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef plan(ingested: Input[Dataset], planned: Output[Artifact]) ->\
          \ NamedTuple(  # type: ignore[valid-type]\n    \"Jobs\", pretrain=str, vits=list,\
          \ others=list, fuse=str, grader=str, relabel=str, retrain=str, grade=str\n\
          ):\n    \"\"\"Builds every network with its pretrained weights, and gives\
          \ each step its share of the recipe.\"\"\"\n    from pathlib import Path\n\
          \n    from mcsdr_core.steps.plan import plan\n\n    jobs = plan(Path(ingested.path),\
          \ Path(planned.path))\n    vits: list[dict[str, str]] = []\n    others:\
          \ list[dict[str, str]] = []\n    for job in jobs.members:\n        item\
          \ = {\"train\": job.model_dump_json(), \"segment\": jobs.fuse.share_of(job.name).model_dump_json()}\n\
          \        (vits if job.spec.family == \"mae-vit\" else others).append(item)\n\
          \    rest = [job.model_dump_json() for job in (jobs.fuse, jobs.grader, jobs.relabel,\
          \ jobs.retrain, jobs.grade)]\n    return jobs.pretrain.model_dump_json()\
          \ if jobs.pretrain else \"\", vits, others, *rest\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-pretrain:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - pretrain
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef pretrain(job: str, encoder: Output[Model]) -> None:\n    \"\"\
          \"Trains a ViT as a masked autoencoder on the graded training images.\"\"\
          \"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ train\n\n    if job:\n        train.pretrain(jobs.PretrainJob.model_validate_json(job),\
          \ Path(encoder.path))\n    else:\n        Path(encoder.path).touch()\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 4.0
          memoryRequest: 17.179869184
          resourceCpuRequest: '4'
          resourceMemoryRequest: 16Gi
    exec-publish:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - publish
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    out: str,\n    run_id: str,\n    metrics:\
          \ Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n    report:\
          \ Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and writes its\
          \ bundle, the predictions and the report.\"\"\"\n    from pathlib import\
          \ Path\n\n    from mcsdr_core.steps.publish import publish\n    from mcsdr_core.steps.site\
          \ import results_folder\n    from mcsdr_core.tim import GRADE_NAMES\n\n\
          \    folder = results_folder(out, run_id)\n    bundle = publish(\n     \
          \   Path(ingested.path),\n        Path(planned.path),\n        Path(segmenters.path),\n\
          \        Path(review.path),\n        Path(masks.path),\n        Path(grades.path),\n\
          \        folder,\n    )\n    (folder / \"report.html\").get(Path(report.path))\n\
          \    report.metadata.update(model=str(folder / \"model\"), identity=bundle.identity)\n\
          \    for side, scores in bundle.scores.items():\n        for name, value\
          \ in scores.model_dump(\n            include={\"mean_dice\", \"mean_iou\"\
          , \"qwk\", \"auc\"}, exclude_none=True\n        ).items():\n           \
          \ metrics.log_metric(\"synthetic_\" * scores.synthetic + f\"{side}_{name}\"\
          , value)\n        if scores.confusion:  # The holdout's comes last, and\
          \ stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 2.0
          memoryRequest: 2.147483648
          resourceCpuRequest: '2'
          resourceMemoryRequest: 2Gi
    exec-publish-2:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - publish
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    out: str,\n    run_id: str,\n    metrics:\
          \ Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n    report:\
          \ Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and writes its\
          \ bundle, the predictions and the report.\"\"\"\n    from pathlib import\
          \ Path\n\n    from mcsdr_core.steps.publish import publish\n    from mcsdr_core.steps.site\
          \ import results_folder\n    from mcsdr_core.tim import GRADE_NAMES\n\n\
          \    folder = results_folder(out, run_id)\n    bundle = publish(\n     \
          \   Path(ingested.path),\n        Path(planned.path),\n        Path(segmenters.path),\n\
          \        Path(review.path),\n        Path(masks.path),\n        Path(grades.path),\n\
          \        folder,\n    )\n    (folder / \"report.html\").get(Path(report.path))\n\
          \    report.metadata.update(model=str(folder / \"model\"), identity=bundle.identity)\n\
          \    for side, scores in bundle.scores.items():\n        for name, value\
          \ in scores.model_dump(\n            include={\"mean_dice\", \"mean_iou\"\
          , \"qwk\", \"auc\"}, exclude_none=True\n        ).items():\n           \
          \ metrics.log_metric(\"synthetic_\" * scores.synthetic + f\"{side}_{name}\"\
          , value)\n        if scores.confusion:  # The holdout's comes last, and\
          \ stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 2.0
          memoryRequest: 2.147483648
          resourceCpuRequest: '2'
          resourceMemoryRequest: 2Gi
    exec-publish-3:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - publish
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    out: str,\n    run_id: str,\n    metrics:\
          \ Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n    report:\
          \ Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and writes its\
          \ bundle, the predictions and the report.\"\"\"\n    from pathlib import\
          \ Path\n\n    from mcsdr_core.steps.publish import publish\n    from mcsdr_core.steps.site\
          \ import results_folder\n    from mcsdr_core.tim import GRADE_NAMES\n\n\
          \    folder = results_folder(out, run_id)\n    bundle = publish(\n     \
          \   Path(ingested.path),\n        Path(planned.path),\n        Path(segmenters.path),\n\
          \        Path(review.path),\n        Path(masks.path),\n        Path(grades.path),\n\
          \        folder,\n    )\n    (folder / \"report.html\").get(Path(report.path))\n\
          \    report.metadata.update(model=str(folder / \"model\"), identity=bundle.identity)\n\
          \    for side, scores in bundle.scores.items():\n        for name, value\
          \ in scores.model_dump(\n            include={\"mean_dice\", \"mean_iou\"\
          , \"qwk\", \"auc\"}, exclude_none=True\n        ).items():\n           \
          \ metrics.log_metric(\"synthetic_\" * scores.synthetic + f\"{side}_{name}\"\
          , value)\n        if scores.confusion:  # The holdout's comes last, and\
          \ stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 2.0
          memoryRequest: 2.147483648
          resourceCpuRequest: '2'
          resourceMemoryRequest: 2Gi
    exec-publish-4:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - publish
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    out: str,\n    run_id: str,\n    metrics:\
          \ Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n    report:\
          \ Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and writes its\
          \ bundle, the predictions and the report.\"\"\"\n    from pathlib import\
          \ Path\n\n    from mcsdr_core.steps.publish import publish\n    from mcsdr_core.steps.site\
          \ import results_folder\n    from mcsdr_core.tim import GRADE_NAMES\n\n\
          \    folder = results_folder(out, run_id)\n    bundle = publish(\n     \
          \   Path(ingested.path),\n        Path(planned.path),\n        Path(segmenters.path),\n\
          \        Path(review.path),\n        Path(masks.path),\n        Path(grades.path),\n\
          \        folder,\n    )\n    (folder / \"report.html\").get(Path(report.path))\n\
          \    report.metadata.update(model=str(folder / \"model\"), identity=bundle.identity)\n\
          \    for side, scores in bundle.scores.items():\n        for name, value\
          \ in scores.model_dump(\n            include={\"mean_dice\", \"mean_iou\"\
          , \"qwk\", \"auc\"}, exclude_none=True\n        ).items():\n           \
          \ metrics.log_metric(\"synthetic_\" * scores.synthetic + f\"{side}_{name}\"\
          , value)\n        if scores.confusion:  # The holdout's comes last, and\
          \ stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 2.0
          memoryRequest: 2.147483648
          resourceCpuRequest: '2'
          resourceMemoryRequest: 2Gi
    exec-publish-5:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - publish
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    out: str,\n    run_id: str,\n    metrics:\
          \ Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n    report:\
          \ Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and writes its\
          \ bundle, the predictions and the report.\"\"\"\n    from pathlib import\
          \ Path\n\n    from mcsdr_core.steps.publish import publish\n    from mcsdr_core.steps.site\
          \ import results_folder\n    from mcsdr_core.tim import GRADE_NAMES\n\n\
          \    folder = results_folder(out, run_id)\n    bundle = publish(\n     \
          \   Path(ingested.path),\n        Path(planned.path),\n        Path(segmenters.path),\n\
          \        Path(review.path),\n        Path(masks.path),\n        Path(grades.path),\n\
          \        folder,\n    )\n    (folder / \"report.html\").get(Path(report.path))\n\
          \    report.metadata.update(model=str(folder / \"model\"), identity=bundle.identity)\n\
          \    for side, scores in bundle.scores.items():\n        for name, value\
          \ in scores.model_dump(\n            include={\"mean_dice\", \"mean_iou\"\
          , \"qwk\", \"auc\"}, exclude_none=True\n        ).items():\n           \
          \ metrics.log_metric(\"synthetic_\" * scores.synthetic + f\"{side}_{name}\"\
          , value)\n        if scores.confusion:  # The holdout's comes last, and\
          \ stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 2.0
          memoryRequest: 2.147483648
          resourceCpuRequest: '2'
          resourceMemoryRequest: 2Gi
    exec-publish-6:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - publish
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    out: str,\n    run_id: str,\n    metrics:\
          \ Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n    report:\
          \ Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and writes its\
          \ bundle, the predictions and the report.\"\"\"\n    from pathlib import\
          \ Path\n\n    from mcsdr_core.steps.publish import publish\n    from mcsdr_core.steps.site\
          \ import results_folder\n    from mcsdr_core.tim import GRADE_NAMES\n\n\
          \    folder = results_folder(out, run_id)\n    bundle = publish(\n     \
          \   Path(ingested.path),\n        Path(planned.path),\n        Path(segmenters.path),\n\
          \        Path(review.path),\n        Path(masks.path),\n        Path(grades.path),\n\
          \        folder,\n    )\n    (folder / \"report.html\").get(Path(report.path))\n\
          \    report.metadata.update(model=str(folder / \"model\"), identity=bundle.identity)\n\
          \    for side, scores in bundle.scores.items():\n        for name, value\
          \ in scores.model_dump(\n            include={\"mean_dice\", \"mean_iou\"\
          , \"qwk\", \"auc\"}, exclude_none=True\n        ).items():\n           \
          \ metrics.log_metric(\"synthetic_\" * scores.synthetic + f\"{side}_{name}\"\
          , value)\n        if scores.confusion:  # The holdout's comes last, and\
          \ stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          cpuRequest: 2.0
          memoryRequest: 2.147483648
          resourceCpuRequest: '2'
          resourceMemoryRequest: 2Gi
    exec-relabel:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - relabel
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n    areas:\
          \ Input[Artifact],\n    labels: Output[Dataset],\n    review: Output[Model],\n\
          \    previous: Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled\
          \ images and revises the grades by lesion area. Says if they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, previous,\
          \ labels, review)]\n    latest = relabel.relabel(jobs.RelabelJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-relabel-2:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - relabel
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n    areas:\
          \ Input[Artifact],\n    labels: Output[Dataset],\n    review: Output[Model],\n\
          \    previous: Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled\
          \ images and revises the grades by lesion area. Says if they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, previous,\
          \ labels, review)]\n    latest = relabel.relabel(jobs.RelabelJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-relabel-3:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - relabel
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n    areas:\
          \ Input[Artifact],\n    labels: Output[Dataset],\n    review: Output[Model],\n\
          \    previous: Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled\
          \ images and revises the grades by lesion area. Says if they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, previous,\
          \ labels, review)]\n    latest = relabel.relabel(jobs.RelabelJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-relabel-4:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - relabel
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n    areas:\
          \ Input[Artifact],\n    labels: Output[Dataset],\n    review: Output[Model],\n\
          \    previous: Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled\
          \ images and revises the grades by lesion area. Says if they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, previous,\
          \ labels, review)]\n    latest = relabel.relabel(jobs.RelabelJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-relabel-5:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - relabel
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n    areas:\
          \ Input[Artifact],\n    labels: Output[Dataset],\n    review: Output[Model],\n\
          \    previous: Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled\
          \ images and revises the grades by lesion area. Says if they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, previous,\
          \ labels, review)]\n    latest = relabel.relabel(jobs.RelabelJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-relabel-6:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - relabel
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n    areas:\
          \ Input[Artifact],\n    labels: Output[Dataset],\n    review: Output[Model],\n\
          \    previous: Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled\
          \ images and revises the grades by lesion area. Says if they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, previous,\
          \ labels, review)]\n    latest = relabel.relabel(jobs.RelabelJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-retrain-grader:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - retrain_grader
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef retrain_grader(\n    job: str,\n    number: int,\n    previous:\
          \ Input[Model],\n    labels: Input[Dataset],\n    grader: Output[Model],\n\
          ) -> None:\n    \"\"\"Trains the previous round's grader further, on the\
          \ true grades and the pseudo-labels.\"\"\"\n    from pathlib import Path\n\
          \n    from mcsdr_core.steps import jobs, train\n\n    paths = [Path(artifact.path)\
          \ for artifact in (previous, labels, grader)]\n    train.retrain_grader(jobs.RetrainJob.model_validate_json(job).replace(number=number),\
          \ *paths)\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 4.0
          memoryRequest: 17.179869184
          resourceCpuRequest: '4'
          resourceMemoryRequest: 16Gi
    exec-retrain-grader-2:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - retrain_grader
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef retrain_grader(\n    job: str,\n    number: int,\n    previous:\
          \ Input[Model],\n    labels: Input[Dataset],\n    grader: Output[Model],\n\
          ) -> None:\n    \"\"\"Trains the previous round's grader further, on the\
          \ true grades and the pseudo-labels.\"\"\"\n    from pathlib import Path\n\
          \n    from mcsdr_core.steps import jobs, train\n\n    paths = [Path(artifact.path)\
          \ for artifact in (previous, labels, grader)]\n    train.retrain_grader(jobs.RetrainJob.model_validate_json(job).replace(number=number),\
          \ *paths)\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 4.0
          memoryRequest: 17.179869184
          resourceCpuRequest: '4'
          resourceMemoryRequest: 16Gi
    exec-retrain-grader-3:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - retrain_grader
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef retrain_grader(\n    job: str,\n    number: int,\n    previous:\
          \ Input[Model],\n    labels: Input[Dataset],\n    grader: Output[Model],\n\
          ) -> None:\n    \"\"\"Trains the previous round's grader further, on the\
          \ true grades and the pseudo-labels.\"\"\"\n    from pathlib import Path\n\
          \n    from mcsdr_core.steps import jobs, train\n\n    paths = [Path(artifact.path)\
          \ for artifact in (previous, labels, grader)]\n    train.retrain_grader(jobs.RetrainJob.model_validate_json(job).replace(number=number),\
          \ *paths)\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 4.0
          memoryRequest: 17.179869184
          resourceCpuRequest: '4'
          resourceMemoryRequest: 16Gi
    exec-retrain-grader-4:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - retrain_grader
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef retrain_grader(\n    job: str,\n    number: int,\n    previous:\
          \ Input[Model],\n    labels: Input[Dataset],\n    grader: Output[Model],\n\
          ) -> None:\n    \"\"\"Trains the previous round's grader further, on the\
          \ true grades and the pseudo-labels.\"\"\"\n    from pathlib import Path\n\
          \n    from mcsdr_core.steps import jobs, train\n\n    paths = [Path(artifact.path)\
          \ for artifact in (previous, labels, grader)]\n    train.retrain_grader(jobs.RetrainJob.model_validate_json(job).replace(number=number),\
          \ *paths)\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 4.0
          memoryRequest: 17.179869184
          resourceCpuRequest: '4'
          resourceMemoryRequest: 16Gi
    exec-retrain-grader-5:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - retrain_grader
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef retrain_grader(\n    job: str,\n    number: int,\n    previous:\
          \ Input[Model],\n    labels: Input[Dataset],\n    grader: Output[Model],\n\
          ) -> None:\n    \"\"\"Trains the previous round's grader further, on the\
          \ true grades and the pseudo-labels.\"\"\"\n    from pathlib import Path\n\
          \n    from mcsdr_core.steps import jobs, train\n\n    paths = [Path(artifact.path)\
          \ for artifact in (previous, labels, grader)]\n    train.retrain_grader(jobs.RetrainJob.model_validate_json(job).replace(number=number),\
          \ *paths)\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 4.0
          memoryRequest: 17.179869184
          resourceCpuRequest: '4'
          resourceMemoryRequest: 16Gi
    exec-segment:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - segment
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef segment(member_job: str, member: Input[Model], votes: Output[Dataset])\
          \ -> None:\n    \"\"\"Runs one member at each of its scales and rotations\
          \ on the scored and the unlabelled images.\"\"\"\n    from pathlib import\
          \ Path\n\n    from mcsdr_core.steps import infer, jobs\n\n    if member_job:\n\
          \        infer.segment(\n            jobs.SegmentJob.model_validate_json(member_job),\n\
          \            Path(member.path),\n            Path(votes.path),\n       \
          \ )\n    else:\n        Path(votes.path).touch()\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-segment-2:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - segment
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef segment(member_job: str, member: Input[Model], votes: Output[Dataset])\
          \ -> None:\n    \"\"\"Runs one member at each of its scales and rotations\
          \ on the scored and the unlabelled images.\"\"\"\n    from pathlib import\
          \ Path\n\n    from mcsdr_core.steps import infer, jobs\n\n    if member_job:\n\
          \        infer.segment(\n            jobs.SegmentJob.model_validate_json(member_job),\n\
          \            Path(member.path),\n            Path(votes.path),\n       \
          \ )\n    else:\n        Path(votes.path).touch()\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 2.0
          memoryRequest: 8.589934592
          resourceCpuRequest: '2'
          resourceMemoryRequest: 8Gi
    exec-train-grader:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - train_grader
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef train_grader(job: str, grader: Output[Model]) -> None:\n    \"\
          \"\"Trains the grader on the true grades, with MixUp, CutMix and crops.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ train\n\n    train.train_grader(jobs.GraderJob.model_validate_json(job),\
          \ Path(grader.path))\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 4.0
          memoryRequest: 17.179869184
          resourceCpuRequest: '4'
          resourceMemoryRequest: 16Gi
    exec-train-member:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - train_member
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef train_member(member_job: str, member: Output[Model], encoder:\
          \ Input[Model] = None) -> None:\n    \"\"\"Fine-tunes one segmenter of the\
          \ ensemble.\"\"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps\
          \ import jobs, train\n\n    if member_job:\n        job = jobs.MemberJob.model_validate_json(member_job)\n\
          \        train.train_member(job, encoder and Path(encoder.path), Path(member.path))\n\
          \        member.metadata.update(member=job.name, family=job.spec.family)\n\
          \    else:\n        Path(member.path).touch()\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 4.0
          memoryRequest: 17.179869184
          resourceCpuRequest: '4'
          resourceMemoryRequest: 16Gi
    exec-train-member-2:
      container:
        args:
        - --executor_input
        - '{{$}}'
        - --function_to_execute
        - train_member
        - --disable_artifact_previews
        command:
        - sh
        - -ec
        - 'program_path=$(mktemp -d)


          printf "%s" "$0" > "$program_path/ephemeral_component.py"

          _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

          '
        - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing import\
          \ *\n\ndef train_member(member_job: str, member: Output[Model], encoder:\
          \ Input[Model] = None) -> None:\n    \"\"\"Fine-tunes one segmenter of the\
          \ ensemble.\"\"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps\
          \ import jobs, train\n\n    if member_job:\n        job = jobs.MemberJob.model_validate_json(member_job)\n\
          \        train.train_member(job, encoder and Path(encoder.path), Path(member.path))\n\
          \        member.metadata.update(member=job.name, family=job.spec.family)\n\
          \    else:\n        Path(member.path).touch()\n\n"
        image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
        resources:
          accelerator:
            resourceCount: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
            resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
          cpuRequest: 4.0
          memoryRequest: 17.179869184
          resourceCpuRequest: '4'
          resourceMemoryRequest: 16Gi
pipelineInfo:
  description: 'Trains MCS-DRNet: MAE pre-training, an ensemble of segmenters, a grader,
    and the TIM loop.'
  name: mcsdr-train
root:
  dag:
    tasks:
      another-round:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-another-round
        dependentTasks:
        - ingest
        - relabel
        inputs:
          parameters:
            base_image:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            finished:
              runtimeValue:
                constant: 0.0
            pipelinechannel--image:
              componentInputParameter: image
            rounds:
              taskOutputParameter:
                outputParameterKey: rounds
                producerTask: ingest
            settled:
              taskOutputParameter:
                outputParameterKey: Output
                producerTask: relabel
        retryPolicy:
          backoffDuration: 30s
          backoffFactor: 2.0
          backoffMaxDuration: 2592000s
          maxRetryCount: 5
        taskInfo:
          name: Another round?
      condition-branches-3:
        componentRef:
          name: comp-condition-branches-3
        dependentTasks:
        - another-round
        - fuse
        - gather
        - ingest
        - plan
        - relabel
        - train-grader
        inputs:
          artifacts:
            pipelinechannel--fuse-areas:
              taskOutputArtifact:
                outputArtifactKey: areas
                producerTask: fuse
            pipelinechannel--fuse-masks:
              taskOutputArtifact:
                outputArtifactKey: masks
                producerTask: fuse
            pipelinechannel--gather-segmenters:
              taskOutputArtifact:
                outputArtifactKey: segmenters
                producerTask: gather
            pipelinechannel--ingest-ingested:
              taskOutputArtifact:
                outputArtifactKey: ingested
                producerTask: ingest
            pipelinechannel--plan-planned:
              taskOutputArtifact:
                outputArtifactKey: planned
                producerTask: plan
            pipelinechannel--relabel-labels:
              taskOutputArtifact:
                outputArtifactKey: labels
                producerTask: relabel
            pipelinechannel--relabel-review:
              taskOutputArtifact:
                outputArtifactKey: review
                producerTask: relabel
            pipelinechannel--train-grader-grader:
              taskOutputArtifact:
                outputArtifactKey: grader
                producerTask: train-grader
          parameters:
            pipelinechannel--another-round-Output:
              taskOutputParameter:
                outputParameterKey: Output
                producerTask: another-round
            pipelinechannel--gpu_type:
              componentInputParameter: gpu_type
            pipelinechannel--image:
              componentInputParameter: image
            pipelinechannel--ingest-inference_gpus:
              taskOutputParameter:
                outputParameterKey: inference_gpus
                producerTask: ingest
            pipelinechannel--ingest-rounds:
              taskOutputParameter:
                outputParameterKey: rounds
                producerTask: ingest
            pipelinechannel--ingest-training_gpus:
              taskOutputParameter:
                outputParameterKey: training_gpus
                producerTask: ingest
            pipelinechannel--node_selector:
              componentInputParameter: node_selector
            pipelinechannel--out:
              componentInputParameter: out
            pipelinechannel--plan-grade:
              taskOutputParameter:
                outputParameterKey: grade
                producerTask: plan
            pipelinechannel--plan-relabel:
              taskOutputParameter:
                outputParameterKey: relabel
                producerTask: plan
            pipelinechannel--plan-retrain:
              taskOutputParameter:
                outputParameterKey: retrain
                producerTask: plan
            pipelinechannel--store_secret:
              componentInputParameter: store_secret
            pipelinechannel--tolerations:
              componentInputParameter: tolerations
        taskInfo:
          name: condition-branches-3
      for-loop-1:
        componentRef:
          name: comp-for-loop-1
        dependentTasks:
        - ingest
        - list-members
        - pretrain
        inputs:
          artifacts:
            pipelinechannel--pretrain-encoder:
              taskOutputArtifact:
                outputArtifactKey: encoder
                producerTask: pretrain
          parameters:
            pipelinechannel--gpu_type:
              componentInputParameter: gpu_type
            pipelinechannel--image:
              componentInputParameter: image
            pipelinechannel--ingest-inference_gpus:
              taskOutputParameter:
                outputParameterKey: inference_gpus
                producerTask: ingest
            pipelinechannel--ingest-training_gpus:
              taskOutputParameter:
                outputParameterKey: training_gpus
                producerTask: ingest
            pipelinechannel--list-members-Output:
              taskOutputParameter:
                outputParameterKey: Output
                producerTask: list-members
            pipelinechannel--node_selector:
              componentInputParameter: node_selector
            pipelinechannel--store_secret:
              componentInputParameter: store_secret
            pipelinechannel--tolerations:
              componentInputParameter: tolerations
        parameterIterator:
          itemInput: pipelinechannel--list-members-Output-loop-item
          items:
            inputParameter: pipelinechannel--list-members-Output
        taskInfo:
          name: ViT members
      for-loop-2:
        componentRef:
          name: comp-for-loop-2
        dependentTasks:
        - ingest
        - list-members-2
        inputs:
          parameters:
            pipelinechannel--gpu_type:
              componentInputParameter: gpu_type
            pipelinechannel--image:
              componentInputParameter: image
            pipelinechannel--ingest-inference_gpus:
              taskOutputParameter:
                outputParameterKey: inference_gpus
                producerTask: ingest
            pipelinechannel--ingest-training_gpus:
              taskOutputParameter:
                outputParameterKey: training_gpus
                producerTask: ingest
            pipelinechannel--list-members-2-Output:
              taskOutputParameter:
                outputParameterKey: Output
                producerTask: list-members-2
            pipelinechannel--node_selector:
              componentInputParameter: node_selector
            pipelinechannel--store_secret:
              componentInputParameter: store_secret
            pipelinechannel--tolerations:
              componentInputParameter: tolerations
        parameterIterator:
          itemInput: pipelinechannel--list-members-2-Output-loop-item
          items:
            inputParameter: pipelinechannel--list-members-2-Output
        taskInfo:
          name: other members
      fuse:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-fuse
        dependentTasks:
        - for-loop-1
        - for-loop-2
        - plan
        inputs:
          artifacts:
            other_votes:
              taskOutputArtifact:
                outputArtifactKey: pipelinechannel--segment-2-votes
                producerTask: for-loop-2
            vit_votes:
              taskOutputArtifact:
                outputArtifactKey: pipelinechannel--segment-votes
                producerTask: for-loop-1
          parameters:
            base_image:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            job:
              taskOutputParameter:
                outputParameterKey: fuse
                producerTask: plan
            pipelinechannel--image:
              componentInputParameter: image
        retryPolicy:
          backoffDuration: 30s
          backoffFactor: 2.0
          backoffMaxDuration: 2592000s
          maxRetryCount: 5
        taskInfo:
          name: Fuse the masks
      gather:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-gather
        dependentTasks:
        - for-loop-1
        - for-loop-2
        inputs:
          artifacts:
            other_members:
              taskOutputArtifact:
                outputArtifactKey: pipelinechannel--train-member-2-member
                producerTask: for-loop-2
            vit_members:
              taskOutputArtifact:
                outputArtifactKey: pipelinechannel--train-member-member
                producerTask: for-loop-1
          parameters:
            base_image:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            pipelinechannel--image:
              componentInputParameter: image
        retryPolicy:
          backoffDuration: 30s
          backoffFactor: 2.0
          backoffMaxDuration: 2592000s
          maxRetryCount: 5
        taskInfo:
          name: Gather the members
      ingest:
        cachingOptions: {}
        componentRef:
          name: comp-ingest
        inputs:
          parameters:
            base_image:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            dataset:
              componentInputParameter: dataset
            gpu_type:
              componentInputParameter: gpu_type
            gpus:
              componentInputParameter: gpus
            image:
              componentInputParameter: image
            node_selector:
              componentInputParameter: node_selector
            nodes:
              componentInputParameter: nodes
            out:
              componentInputParameter: out
            overrides:
              componentInputParameter: overrides
            pipelinechannel--image:
              componentInputParameter: image
            recipe:
              componentInputParameter: recipe
            rounds:
              componentInputParameter: rounds
            store_secret:
              componentInputParameter: store_secret
            tolerations:
              componentInputParameter: tolerations
        retryPolicy:
          backoffDuration: 30s
          backoffFactor: 2.0
          backoffMaxDuration: 2592000s
          maxRetryCount: 5
        taskInfo:
          name: Check and split the data
      list-members:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-list-members
        dependentTasks:
        - plan
        inputs:
          parameters:
            base_image:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            jobs:
              taskOutputParameter:
                outputParameterKey: vits
                producerTask: plan
            pipelinechannel--image:
              componentInputParameter: image
        retryPolicy:
          backoffDuration: 30s
          backoffFactor: 2.0
          backoffMaxDuration: 2592000s
          maxRetryCount: 5
        taskInfo:
          name: List ViT members
      list-members-2:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-list-members-2
        dependentTasks:
        - plan
        inputs:
          parameters:
            base_image:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            jobs:
              taskOutputParameter:
                outputParameterKey: others
                producerTask: plan
            pipelinechannel--image:
              componentInputParameter: image
        retryPolicy:
          backoffDuration: 30s
          backoffFactor: 2.0
          backoffMaxDuration: 2592000s
          maxRetryCount: 5
        taskInfo:
          name: List other members
      plan:
        cachingOptions: {}
        componentRef:
          name: comp-plan
        dependentTasks:
        - ingest
        inputs:
          artifacts:
            ingested:
              taskOutputArtifact:
                outputArtifactKey: ingested
                producerTask: ingest
          parameters:
            base_image:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            pipelinechannel--image:
              componentInputParameter: image
        retryPolicy:
          backoffDuration: 30s
          backoffFactor: 2.0
          backoffMaxDuration: 2592000s
          maxRetryCount: 5
        taskInfo:
          name: Check the networks
      pretrain:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-pretrain
        dependentTasks:
        - ingest
        - plan
        inputs:
          parameters:
            accelerator_count:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
            accelerator_type:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
            base_image:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            job:
              taskOutputParameter:
                outputParameterKey: pretrain
                producerTask: plan
            pipelinechannel--gpu_type:
              componentInputParameter: gpu_type
            pipelinechannel--image:
              componentInputParameter: image
            pipelinechannel--ingest-training_gpus:
              taskOutputParameter:
                outputParameterKey: training_gpus
                producerTask: ingest
        retryPolicy:
          backoffDuration: 30s
          backoffFactor: 2.0
          backoffMaxDuration: 2592000s
          maxRetryCount: 5
        taskInfo:
          name: MAE pre-training
      relabel:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-relabel
        dependentTasks:
        - fuse
        - ingest
        - plan
        - train-grader
        inputs:
          artifacts:
            areas:
              taskOutputArtifact:
                outputArtifactKey: areas
                producerTask: fuse
            grader:
              taskOutputArtifact:
                outputArtifactKey: grader
                producerTask: train-grader
          parameters:
            accelerator_count:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--ingest-inference_gpus'']}}'
            accelerator_type:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
            base_image:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            job:
              taskOutputParameter:
                outputParameterKey: relabel
                producerTask: plan
            pipelinechannel--gpu_type:
              componentInputParameter: gpu_type
            pipelinechannel--image:
              componentInputParameter: image
            pipelinechannel--ingest-inference_gpus:
              taskOutputParameter:
                outputParameterKey: inference_gpus
                producerTask: ingest
        retryPolicy:
          backoffDuration: 30s
          backoffFactor: 2.0
          backoffMaxDuration: 2592000s
          maxRetryCount: 5
        taskInfo:
          name: TIM relabelling
      train-grader:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-train-grader
        dependentTasks:
        - ingest
        - plan
        inputs:
          parameters:
            accelerator_count:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--ingest-training_gpus'']}}'
            accelerator_type:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
            base_image:
              runtimeValue:
                constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            job:
              taskOutputParameter:
                outputParameterKey: grader
                producerTask: plan
            pipelinechannel--gpu_type:
              componentInputParameter: gpu_type
            pipelinechannel--image:
              componentInputParameter: image
            pipelinechannel--ingest-training_gpus:
              taskOutputParameter:
                outputParameterKey: training_gpus
                producerTask: ingest
        retryPolicy:
          backoffDuration: 30s
          backoffFactor: 2.0
          backoffMaxDuration: 2592000s
          maxRetryCount: 5
        taskInfo:
          name: Train the grader
  inputDefinitions:
    parameters:
      dataset:
        description: The s3:// or minio:// URI of a data set in DRAC2022's layout.
        parameterType: STRING
      gpu_type:
        defaultValue: nvidia.com/gpu
        description: The GPU's resource name.
        isOptional: true
        parameterType: STRING
      gpus:
        defaultValue: '1'
        description: GPUs on each node for each training; 0 for CPUs alone.
        isOptional: true
        parameterType: STRING
      image:
        defaultValue: mcsdr:0.1.0
        description: The mcsdr image in your registry.
        isOptional: true
        parameterType: STRING
      node_selector:
        defaultValue: {}
        description: Labels that the nodes of GPU steps must have.
        isOptional: true
        parameterType: STRUCT
      nodes:
        defaultValue: '1'
        description: Nodes for each training. More than 1 needs Kubeflow Trainer.
        isOptional: true
        parameterType: STRING
      out:
        defaultValue: ''
        description: Where the model, predictions and report go. Empty for a new folder
          under the cluster's root.
        isOptional: true
        parameterType: STRING
      overrides:
        defaultValue: ''
        description: Changes to the recipe, as KEY=VALUE with spaces between.
        isOptional: true
        parameterType: STRING
      recipe:
        defaultValue: default
        description: default, paper-v1, paper-v2, cpu, demo, or the URI of a YAML
          file.
        isOptional: true
        parameterType: STRING
      rounds:
        defaultValue: ''
        description: The most TIM retraining rounds, 0 to 5. Empty for the recipe's
          value.
        isOptional: true
        parameterType: STRING
      store_secret:
        defaultValue: mlpipeline-minio-artifact
        description: The Secret with the object store's accesskey and secretkey.
        isOptional: true
        parameterType: STRING
      tolerations:
        defaultValue:
        - key: nvidia.com/gpu
          operator: Exists
        description: Taints that the nodes of GPU steps may have.
        isOptional: true
        parameterType: LIST
schemaVersion: 2.1.0
sdkVersion: kfp-2.18.2
---
platforms:
  kubernetes:
    deploymentSpec:
      executors:
        exec-fuse:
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
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: store_secret
        exec-gather:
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
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: store_secret
        exec-grade:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-grade-2:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-grade-3:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-grade-4:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-grade-5:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-grade-6:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-ingest:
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
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: store_secret
        exec-plan:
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
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: store_secret
        exec-pretrain:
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
            optional: true
          emptyDirMounts:
          - medium: Memory
            mountPath: /dev/shm
            sizeLimit: 8Gi
            volumeName: shm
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
        exec-publish:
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
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
        exec-publish-2:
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
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
        exec-publish-3:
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
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
        exec-publish-4:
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
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
        exec-publish-5:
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
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
        exec-publish-6:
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
            optional: true
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
        exec-relabel:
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
        exec-relabel-2:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-relabel-3:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-relabel-4:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-relabel-5:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-relabel-6:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-retrain-grader:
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
            optional: true
          emptyDirMounts:
          - medium: Memory
            mountPath: /dev/shm
            sizeLimit: 8Gi
            volumeName: shm
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-retrain-grader-2:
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
            optional: true
          emptyDirMounts:
          - medium: Memory
            mountPath: /dev/shm
            sizeLimit: 8Gi
            volumeName: shm
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-retrain-grader-3:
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
            optional: true
          emptyDirMounts:
          - medium: Memory
            mountPath: /dev/shm
            sizeLimit: 8Gi
            volumeName: shm
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-retrain-grader-4:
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
            optional: true
          emptyDirMounts:
          - medium: Memory
            mountPath: /dev/shm
            sizeLimit: 8Gi
            volumeName: shm
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-retrain-grader-5:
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
            optional: true
          emptyDirMounts:
          - medium: Memory
            mountPath: /dev/shm
            sizeLimit: 8Gi
            volumeName: shm
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-segment:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-segment-2:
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
            optional: true
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-train-grader:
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
            optional: true
          emptyDirMounts:
          - medium: Memory
            mountPath: /dev/shm
            sizeLimit: 8Gi
            volumeName: shm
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
        exec-train-member:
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
            optional: true
          emptyDirMounts:
          - medium: Memory
            mountPath: /dev/shm
            sizeLimit: 8Gi
            volumeName: shm
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
        exec-train-member-2:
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
            optional: true
          emptyDirMounts:
          - medium: Memory
            mountPath: /dev/shm
            sizeLimit: 8Gi
            volumeName: shm
          nodeSelector:
            nodeSelectorJson:
              componentInputParameter: pipelinechannel--node_selector
          secretAsEnv:
          - keyToEnv:
            - envVar: MCSDR_S3_ACCESS_KEY
              secretKey: accesskey
            - envVar: MCSDR_S3_SECRET_KEY
              secretKey: secretkey
            optional: true
            secretNameParameter:
              componentInputParameter: pipelinechannel--store_secret
          tolerations:
          - tolerationJson:
              componentInputParameter: pipelinechannel--tolerations
