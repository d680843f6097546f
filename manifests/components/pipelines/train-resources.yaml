apiVersion: pipelines.kubeflow.org/v2beta1
kind: Pipeline
metadata:
  name: mcsdr-train
spec:
  description: 'Trains MCS-DRNet: MAE pre-training, an ensemble of segmenters, a grader,
    the TIM loop, and a student.'
  displayName: mcsdr-train
---
apiVersion: pipelines.kubeflow.org/v2beta1
kind: PipelineVersion
metadata:
  name: mcsdr-train-0.1.0
spec:
  description: 'Trains MCS-DRNet: MAE pre-training, an ensemble of segmenters, a grader,
    the TIM loop, and a student.'
  displayName: mcsdr-train-0.1.0
  pipelineName: mcsdr-train
  pipelineSpec:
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
      comp-compare-members:
        executorLabel: exec-compare-members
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
            members:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
      comp-condition-1:
        dag:
          tasks:
            another-round:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-another-round
              dependentTasks:
              - plan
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
                    componentInputParameter: pipelinechannel--image
                  rounds:
                    taskOutputParameter:
                      outputParameterKey: rounds
                      producerTask: plan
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
            compare-members:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-compare-members
              dependentTasks:
              - for-loop-2
              - for-loop-3
              - plan
              inputs:
                artifacts:
                  other_votes:
                    taskOutputArtifact:
                      outputArtifactKey: pipelinechannel--segment-2-votes
                      producerTask: for-loop-3
                  vit_votes:
                    taskOutputArtifact:
                      outputArtifactKey: pipelinechannel--segment-votes
                      producerTask: for-loop-2
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  job:
                    taskOutputParameter:
                      outputParameterKey: compare
                      producerTask: plan
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Compare the members
            condition-branches-4:
              componentRef:
                name: comp-condition-branches-4
              dependentTasks:
              - another-round
              - compare-members
              - fuse
              - gather
              - plan
              - relabel
              - score-champion
              - train-grader
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    taskOutputArtifact:
                      outputArtifactKey: members
                      producerTask: compare-members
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
                    componentInputArtifact: pipelinechannel--ingest-ingested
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
                  pipelinechannel--score-champion-outcomes:
                    taskOutputArtifact:
                      outputArtifactKey: outcomes
                      producerTask: score-champion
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
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    taskOutputParameter:
                      outputParameterKey: distil
                      producerTask: plan
                  pipelinechannel--plan-grade:
                    taskOutputParameter:
                      outputParameterKey: grade
                      producerTask: plan
                  pipelinechannel--plan-inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: inference_gpus
                      producerTask: plan
                  pipelinechannel--plan-relabel:
                    taskOutputParameter:
                      outputParameterKey: relabel
                      producerTask: plan
                  pipelinechannel--plan-retrain:
                    taskOutputParameter:
                      outputParameterKey: retrain
                      producerTask: plan
                  pipelinechannel--plan-rounds:
                    taskOutputParameter:
                      outputParameterKey: rounds
                      producerTask: plan
                  pipelinechannel--plan-student_gpus:
                    taskOutputParameter:
                      outputParameterKey: student_gpus
                      producerTask: plan
                  pipelinechannel--plan-training_gpus:
                    taskOutputParameter:
                      outputParameterKey: training_gpus
                      producerTask: plan
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: condition-branches-4
            for-loop-2:
              componentRef:
                name: comp-for-loop-2
              dependentTasks:
              - list-members
              - plan
              - pretrain
              inputs:
                artifacts:
                  pipelinechannel--pretrain-encoder:
                    taskOutputArtifact:
                      outputArtifactKey: encoder
                      producerTask: pretrain
                parameters:
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--list-members-Output:
                    taskOutputParameter:
                      outputParameterKey: Output
                      producerTask: list-members
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--plan-inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: inference_gpus
                      producerTask: plan
                  pipelinechannel--plan-training_gpus:
                    taskOutputParameter:
                      outputParameterKey: training_gpus
                      producerTask: plan
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              parameterIterator:
                itemInput: pipelinechannel--list-members-Output-loop-item
                items:
                  inputParameter: pipelinechannel--list-members-Output
              taskInfo:
                name: ViT members
            for-loop-3:
              componentRef:
                name: comp-for-loop-3
              dependentTasks:
              - list-members-2
              - plan
              inputs:
                parameters:
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--list-members-2-Output:
                    taskOutputParameter:
                      outputParameterKey: Output
                      producerTask: list-members-2
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--plan-inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: inference_gpus
                      producerTask: plan
                  pipelinechannel--plan-training_gpus:
                    taskOutputParameter:
                      outputParameterKey: training_gpus
                      producerTask: plan
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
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
              - for-loop-2
              - for-loop-3
              - plan
              inputs:
                artifacts:
                  other_votes:
                    taskOutputArtifact:
                      outputArtifactKey: pipelinechannel--segment-2-votes
                      producerTask: for-loop-3
                  vit_votes:
                    taskOutputArtifact:
                      outputArtifactKey: pipelinechannel--segment-votes
                      producerTask: for-loop-2
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  job:
                    taskOutputParameter:
                      outputParameterKey: fuse
                      producerTask: plan
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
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
              - for-loop-2
              - for-loop-3
              inputs:
                artifacts:
                  other_members:
                    taskOutputArtifact:
                      outputArtifactKey: pipelinechannel--train-member-2-member
                      producerTask: for-loop-3
                  vit_members:
                    taskOutputArtifact:
                      outputArtifactKey: pipelinechannel--train-member-member
                      producerTask: for-loop-2
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Gather the members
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
                    componentInputParameter: pipelinechannel--image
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
                    componentInputParameter: pipelinechannel--image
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
              inputs:
                artifacts:
                  ingested:
                    componentInputArtifact: pipelinechannel--ingest-ingested
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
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
              - plan
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--plan-training_gpus:
                    taskOutputParameter:
                      outputParameterKey: training_gpus
                      producerTask: plan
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--plan-inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: inference_gpus
                      producerTask: plan
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: TIM relabelling
            score-champion:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-score-champion
              dependentTasks:
              - plan
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-champion_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  champion_job:
                    taskOutputParameter:
                      outputParameterKey: champion
                      producerTask: plan
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--plan-champion_gpus:
                    taskOutputParameter:
                      outputParameterKey: champion_gpus
                      producerTask: plan
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Score the champion
            train-grader:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-train-grader
              dependentTasks:
              - plan
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--plan-training_gpus:
                    taskOutputParameter:
                      outputParameterKey: training_gpus
                      producerTask: plan
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Train the grader
        inputDefinitions:
          artifacts:
            pipelinechannel--ingest-ingested:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
          parameters:
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-10:
        dag:
          tasks:
            distil-2:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-distil-2
              dependentTasks:
              - grade-2
              inputs:
                artifacts:
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade-2
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  review:
                    componentInputArtifact: pipelinechannel--relabel-5-review
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  student_job:
                    componentInputParameter: pipelinechannel--plan-distil
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Distil the student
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
              - distil-2
              - grade-2
              inputs:
                artifacts:
                  champion:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade-2
                  ingested:
                    componentInputArtifact: pipelinechannel--ingest-ingested
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  members:
                    componentInputArtifact: pipelinechannel--compare-members-members
                  planned:
                    componentInputArtifact: pipelinechannel--plan-planned
                  review:
                    componentInputArtifact: pipelinechannel--relabel-5-review
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                  student:
                    taskOutputArtifact:
                      outputArtifactKey: student
                      producerTask: distil-2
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
            pipelinechannel--compare-members-members:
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
            pipelinechannel--relabel-5-review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-11:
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
                    componentInputParameter: pipelinechannel--plan-rounds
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
            condition-branches-8:
              componentRef:
                name: comp-condition-branches-8
              dependentTasks:
              - another-round-5
              - relabel-5
              - retrain-grader-4
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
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
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-relabel:
                    componentInputParameter: pipelinechannel--plan-relabel
                  pipelinechannel--plan-retrain:
                    componentInputParameter: pipelinechannel--plan-retrain
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: condition-branches-8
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 4
        inputDefinitions:
          artifacts:
            pipelinechannel--compare-members-members:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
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
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-relabel:
              parameterType: STRING
            pipelinechannel--plan-retrain:
              parameterType: STRING
            pipelinechannel--plan-rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-12:
        dag:
          tasks:
            distil-3:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-distil-3
              dependentTasks:
              - grade-3
              inputs:
                artifacts:
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade-3
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  review:
                    componentInputArtifact: pipelinechannel--relabel-4-review
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  student_job:
                    componentInputParameter: pipelinechannel--plan-distil
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Distil the student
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
              - distil-3
              - grade-3
              inputs:
                artifacts:
                  champion:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade-3
                  ingested:
                    componentInputArtifact: pipelinechannel--ingest-ingested
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  members:
                    componentInputArtifact: pipelinechannel--compare-members-members
                  planned:
                    componentInputArtifact: pipelinechannel--plan-planned
                  review:
                    componentInputArtifact: pipelinechannel--relabel-4-review
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                  student:
                    taskOutputArtifact:
                      outputArtifactKey: student
                      producerTask: distil-3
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
            pipelinechannel--compare-members-members:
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
            pipelinechannel--relabel-4-review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-13:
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
                    componentInputParameter: pipelinechannel--plan-rounds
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
            condition-branches-7:
              componentRef:
                name: comp-condition-branches-7
              dependentTasks:
              - another-round-4
              - relabel-4
              - retrain-grader-3
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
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
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-relabel:
                    componentInputParameter: pipelinechannel--plan-relabel
                  pipelinechannel--plan-retrain:
                    componentInputParameter: pipelinechannel--plan-retrain
                  pipelinechannel--plan-rounds:
                    componentInputParameter: pipelinechannel--plan-rounds
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: condition-branches-7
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 3
        inputDefinitions:
          artifacts:
            pipelinechannel--compare-members-members:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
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
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-relabel:
              parameterType: STRING
            pipelinechannel--plan-retrain:
              parameterType: STRING
            pipelinechannel--plan-rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-14:
        dag:
          tasks:
            distil-4:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-distil-4
              dependentTasks:
              - grade-4
              inputs:
                artifacts:
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade-4
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  review:
                    componentInputArtifact: pipelinechannel--relabel-3-review
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  student_job:
                    componentInputParameter: pipelinechannel--plan-distil
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Distil the student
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
              - distil-4
              - grade-4
              inputs:
                artifacts:
                  champion:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade-4
                  ingested:
                    componentInputArtifact: pipelinechannel--ingest-ingested
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  members:
                    componentInputArtifact: pipelinechannel--compare-members-members
                  planned:
                    componentInputArtifact: pipelinechannel--plan-planned
                  review:
                    componentInputArtifact: pipelinechannel--relabel-3-review
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                  student:
                    taskOutputArtifact:
                      outputArtifactKey: student
                      producerTask: distil-4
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
            pipelinechannel--compare-members-members:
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
            pipelinechannel--relabel-3-review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-15:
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
                    componentInputParameter: pipelinechannel--plan-rounds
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
            condition-branches-6:
              componentRef:
                name: comp-condition-branches-6
              dependentTasks:
              - another-round-3
              - relabel-3
              - retrain-grader-2
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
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
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-relabel:
                    componentInputParameter: pipelinechannel--plan-relabel
                  pipelinechannel--plan-retrain:
                    componentInputParameter: pipelinechannel--plan-retrain
                  pipelinechannel--plan-rounds:
                    componentInputParameter: pipelinechannel--plan-rounds
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: condition-branches-6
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 2
        inputDefinitions:
          artifacts:
            pipelinechannel--compare-members-members:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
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
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-relabel:
              parameterType: STRING
            pipelinechannel--plan-retrain:
              parameterType: STRING
            pipelinechannel--plan-rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-16:
        dag:
          tasks:
            distil-5:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-distil-5
              dependentTasks:
              - grade-5
              inputs:
                artifacts:
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade-5
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  review:
                    componentInputArtifact: pipelinechannel--relabel-2-review
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  student_job:
                    componentInputParameter: pipelinechannel--plan-distil
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Distil the student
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
              - distil-5
              - grade-5
              inputs:
                artifacts:
                  champion:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade-5
                  ingested:
                    componentInputArtifact: pipelinechannel--ingest-ingested
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  members:
                    componentInputArtifact: pipelinechannel--compare-members-members
                  planned:
                    componentInputArtifact: pipelinechannel--plan-planned
                  review:
                    componentInputArtifact: pipelinechannel--relabel-2-review
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                  student:
                    taskOutputArtifact:
                      outputArtifactKey: student
                      producerTask: distil-5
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
            pipelinechannel--compare-members-members:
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
            pipelinechannel--relabel-2-review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-17:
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
                    componentInputParameter: pipelinechannel--plan-rounds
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
            condition-branches-5:
              componentRef:
                name: comp-condition-branches-5
              dependentTasks:
              - another-round-2
              - relabel-2
              - retrain-grader
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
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
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-relabel:
                    componentInputParameter: pipelinechannel--plan-relabel
                  pipelinechannel--plan-retrain:
                    componentInputParameter: pipelinechannel--plan-retrain
                  pipelinechannel--plan-rounds:
                    componentInputParameter: pipelinechannel--plan-rounds
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: condition-branches-5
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 1
        inputDefinitions:
          artifacts:
            pipelinechannel--compare-members-members:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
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
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-relabel:
              parameterType: STRING
            pipelinechannel--plan-retrain:
              parameterType: STRING
            pipelinechannel--plan-rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-18:
        dag:
          tasks:
            distil-6:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-distil-6
              dependentTasks:
              - grade-6
              inputs:
                artifacts:
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade-6
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  review:
                    componentInputArtifact: pipelinechannel--relabel-review
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  student_job:
                    componentInputParameter: pipelinechannel--plan-distil
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Distil the student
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
              - distil-6
              - grade-6
              inputs:
                artifacts:
                  champion:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade-6
                  ingested:
                    componentInputArtifact: pipelinechannel--ingest-ingested
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  members:
                    componentInputArtifact: pipelinechannel--compare-members-members
                  planned:
                    componentInputArtifact: pipelinechannel--plan-planned
                  review:
                    componentInputArtifact: pipelinechannel--relabel-review
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                  student:
                    taskOutputArtifact:
                      outputArtifactKey: student
                      producerTask: distil-6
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
            pipelinechannel--compare-members-members:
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
            pipelinechannel--relabel-review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
          parameters:
            pipelinechannel--another-round-Output:
              parameterType: BOOLEAN
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-9:
        dag:
          tasks:
            distil:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-distil
              dependentTasks:
              - grade
              - relabel-6
              inputs:
                artifacts:
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-6
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  student_job:
                    componentInputParameter: pipelinechannel--plan-distil
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Distil the student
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
              - distil
              - grade
              - relabel-6
              inputs:
                artifacts:
                  champion:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade
                  ingested:
                    componentInputArtifact: pipelinechannel--ingest-ingested
                  masks:
                    componentInputArtifact: pipelinechannel--fuse-masks
                  members:
                    componentInputArtifact: pipelinechannel--compare-members-members
                  planned:
                    componentInputArtifact: pipelinechannel--plan-planned
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-6
                  segmenters:
                    componentInputArtifact: pipelinechannel--gather-segmenters
                  student:
                    taskOutputArtifact:
                      outputArtifactKey: student
                      producerTask: distil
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 5
        inputDefinitions:
          artifacts:
            pipelinechannel--compare-members-members:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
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
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-relabel:
              parameterType: STRING
            pipelinechannel--plan-retrain:
              parameterType: STRING
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-branches-4:
        dag:
          tasks:
            condition-17:
              componentRef:
                name: comp-condition-17
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
                  pipelinechannel--train-grader-grader:
                    componentInputArtifact: pipelinechannel--train-grader-grader
                parameters:
                  pipelinechannel--another-round-Output:
                    componentInputParameter: pipelinechannel--another-round-Output
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-relabel:
                    componentInputParameter: pipelinechannel--plan-relabel
                  pipelinechannel--plan-retrain:
                    componentInputParameter: pipelinechannel--plan-retrain
                  pipelinechannel--plan-rounds:
                    componentInputParameter: pipelinechannel--plan-rounds
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: Round 1
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-Output']
                  == true
            condition-18:
              componentRef:
                name: comp-condition-18
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
                parameters:
                  pipelinechannel--another-round-Output:
                    componentInputParameter: pipelinechannel--another-round-Output
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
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
            pipelinechannel--compare-members-members:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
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
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-relabel:
              parameterType: STRING
            pipelinechannel--plan-retrain:
              parameterType: STRING
            pipelinechannel--plan-rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-branches-5:
        dag:
          tasks:
            condition-15:
              componentRef:
                name: comp-condition-15
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
                parameters:
                  pipelinechannel--another-round-2-Output:
                    componentInputParameter: pipelinechannel--another-round-2-Output
                  pipelinechannel--another-round-Output:
                    componentInputParameter: pipelinechannel--another-round-Output
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-relabel:
                    componentInputParameter: pipelinechannel--plan-relabel
                  pipelinechannel--plan-retrain:
                    componentInputParameter: pipelinechannel--plan-retrain
                  pipelinechannel--plan-rounds:
                    componentInputParameter: pipelinechannel--plan-rounds
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: Round 2
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-2-Output']
                  == true
            condition-16:
              componentRef:
                name: comp-condition-16
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
                parameters:
                  pipelinechannel--another-round-2-Output:
                    componentInputParameter: pipelinechannel--another-round-2-Output
                  pipelinechannel--another-round-Output:
                    componentInputParameter: pipelinechannel--another-round-Output
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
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
            pipelinechannel--compare-members-members:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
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
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-relabel:
              parameterType: STRING
            pipelinechannel--plan-retrain:
              parameterType: STRING
            pipelinechannel--plan-rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-branches-6:
        dag:
          tasks:
            condition-13:
              componentRef:
                name: comp-condition-13
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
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
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-relabel:
                    componentInputParameter: pipelinechannel--plan-relabel
                  pipelinechannel--plan-retrain:
                    componentInputParameter: pipelinechannel--plan-retrain
                  pipelinechannel--plan-rounds:
                    componentInputParameter: pipelinechannel--plan-rounds
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: Round 3
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-3-Output']
                  == true
            condition-14:
              componentRef:
                name: comp-condition-14
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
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
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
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
            pipelinechannel--compare-members-members:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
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
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-relabel:
              parameterType: STRING
            pipelinechannel--plan-retrain:
              parameterType: STRING
            pipelinechannel--plan-rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-branches-7:
        dag:
          tasks:
            condition-11:
              componentRef:
                name: comp-condition-11
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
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
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-relabel:
                    componentInputParameter: pipelinechannel--plan-relabel
                  pipelinechannel--plan-retrain:
                    componentInputParameter: pipelinechannel--plan-retrain
                  pipelinechannel--plan-rounds:
                    componentInputParameter: pipelinechannel--plan-rounds
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: Round 4
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-4-Output']
                  == true
            condition-12:
              componentRef:
                name: comp-condition-12
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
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
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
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
            pipelinechannel--compare-members-members:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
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
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-relabel:
              parameterType: STRING
            pipelinechannel--plan-retrain:
              parameterType: STRING
            pipelinechannel--plan-rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-branches-8:
        dag:
          tasks:
            condition-10:
              componentRef:
                name: comp-condition-10
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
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
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: Finish
              triggerPolicy:
                condition: '!(inputs.parameter_values[''pipelinechannel--another-round-5-Output'']
                  == true)'
            condition-9:
              componentRef:
                name: comp-condition-9
              inputs:
                artifacts:
                  pipelinechannel--compare-members-members:
                    componentInputArtifact: pipelinechannel--compare-members-members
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
                  pipelinechannel--score-champion-outcomes:
                    componentInputArtifact: pipelinechannel--score-champion-outcomes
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
                  pipelinechannel--ingest-Output:
                    componentInputParameter: pipelinechannel--ingest-Output
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--out:
                    componentInputParameter: pipelinechannel--out
                  pipelinechannel--plan-distil:
                    componentInputParameter: pipelinechannel--plan-distil
                  pipelinechannel--plan-grade:
                    componentInputParameter: pipelinechannel--plan-grade
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
                  pipelinechannel--plan-relabel:
                    componentInputParameter: pipelinechannel--plan-relabel
                  pipelinechannel--plan-retrain:
                    componentInputParameter: pipelinechannel--plan-retrain
                  pipelinechannel--plan-student_gpus:
                    componentInputParameter: pipelinechannel--plan-student_gpus
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: Round 5
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-5-Output']
                  == true
        inputDefinitions:
          artifacts:
            pipelinechannel--compare-members-members:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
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
            pipelinechannel--score-champion-outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--plan-distil:
              parameterType: STRING
            pipelinechannel--plan-grade:
              parameterType: STRING
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-relabel:
              parameterType: STRING
            pipelinechannel--plan-retrain:
              parameterType: STRING
            pipelinechannel--plan-student_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-distil:
        executorLabel: exec-distil
        inputDefinitions:
          artifacts:
            grades:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
            masks:
              artifactType:
                schemaTitle: system.Dataset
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
            student_job:
              parameterType: STRING
        outputDefinitions:
          artifacts:
            student:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-distil-2:
        executorLabel: exec-distil-2
        inputDefinitions:
          artifacts:
            grades:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
            masks:
              artifactType:
                schemaTitle: system.Dataset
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
            student_job:
              parameterType: STRING
        outputDefinitions:
          artifacts:
            student:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-distil-3:
        executorLabel: exec-distil-3
        inputDefinitions:
          artifacts:
            grades:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
            masks:
              artifactType:
                schemaTitle: system.Dataset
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
            student_job:
              parameterType: STRING
        outputDefinitions:
          artifacts:
            student:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-distil-4:
        executorLabel: exec-distil-4
        inputDefinitions:
          artifacts:
            grades:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
            masks:
              artifactType:
                schemaTitle: system.Dataset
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
            student_job:
              parameterType: STRING
        outputDefinitions:
          artifacts:
            student:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-distil-5:
        executorLabel: exec-distil-5
        inputDefinitions:
          artifacts:
            grades:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
            masks:
              artifactType:
                schemaTitle: system.Dataset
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
            student_job:
              parameterType: STRING
        outputDefinitions:
          artifacts:
            student:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-distil-6:
        executorLabel: exec-distil-6
        inputDefinitions:
          artifacts:
            grades:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
            masks:
              artifactType:
                schemaTitle: system.Dataset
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
            student_job:
              parameterType: STRING
        outputDefinitions:
          artifacts:
            student:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-for-loop-2:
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--list-members-Output:
              parameterType: LIST
            pipelinechannel--list-members-Output-loop-item:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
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
      comp-for-loop-3:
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
                  pipelinechannel--plan-inference_gpus:
                    componentInputParameter: pipelinechannel--plan-inference_gpus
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
                      constant: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
                  pipelinechannel--plan-training_gpus:
                    componentInputParameter: pipelinechannel--plan-training_gpus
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
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--list-members-2-Output:
              parameterType: LIST
            pipelinechannel--list-members-2-Output-loop-item:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--plan-inference_gpus:
              parameterType: STRING
            pipelinechannel--plan-training_gpus:
              parameterType: STRING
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
            registry:
              parameterType: STRING
            rounds:
              parameterType: STRING
            store_secret:
              parameterType: STRING
            tolerations:
              parameterType: LIST
        outputDefinitions:
          artifacts:
            findings:
              artifactType:
                schemaTitle: system.Markdown
                schemaVersion: 0.0.1
            ingested:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
          parameters:
            Output:
              parameterType: BOOLEAN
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
            champion:
              parameterType: STRING
            champion_gpus:
              parameterType: STRING
            compare:
              parameterType: STRING
            distil:
              parameterType: STRING
            fuse:
              parameterType: STRING
            grade:
              parameterType: STRING
            grader:
              parameterType: STRING
            inference_gpus:
              parameterType: STRING
            others:
              parameterType: LIST
            pretrain:
              parameterType: STRING
            relabel:
              parameterType: STRING
            retrain:
              parameterType: STRING
            rounds:
              parameterType: NUMBER_INTEGER
            student_gpus:
              parameterType: STRING
            training_gpus:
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
            champion:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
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
            members:
              artifactType:
                schemaTitle: system.Artifact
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
            student:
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
            card:
              artifactType:
                schemaTitle: system.Markdown
                schemaVersion: 0.0.1
            confusion:
              artifactType:
                schemaTitle: system.ClassificationMetrics
                schemaVersion: 0.0.1
            metrics:
              artifactType:
                schemaTitle: system.Metrics
                schemaVersion: 0.0.1
            model:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            report:
              artifactType:
                schemaTitle: system.HTML
                schemaVersion: 0.0.1
      comp-publish-2:
        executorLabel: exec-publish-2
        inputDefinitions:
          artifacts:
            champion:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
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
            members:
              artifactType:
                schemaTitle: system.Artifact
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
            student:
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
            card:
              artifactType:
                schemaTitle: system.Markdown
                schemaVersion: 0.0.1
            confusion:
              artifactType:
                schemaTitle: system.ClassificationMetrics
                schemaVersion: 0.0.1
            metrics:
              artifactType:
                schemaTitle: system.Metrics
                schemaVersion: 0.0.1
            model:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            report:
              artifactType:
                schemaTitle: system.HTML
                schemaVersion: 0.0.1
      comp-publish-3:
        executorLabel: exec-publish-3
        inputDefinitions:
          artifacts:
            champion:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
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
            members:
              artifactType:
                schemaTitle: system.Artifact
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
            student:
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
            card:
              artifactType:
                schemaTitle: system.Markdown
                schemaVersion: 0.0.1
            confusion:
              artifactType:
                schemaTitle: system.ClassificationMetrics
                schemaVersion: 0.0.1
            metrics:
              artifactType:
                schemaTitle: system.Metrics
                schemaVersion: 0.0.1
            model:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            report:
              artifactType:
                schemaTitle: system.HTML
                schemaVersion: 0.0.1
      comp-publish-4:
        executorLabel: exec-publish-4
        inputDefinitions:
          artifacts:
            champion:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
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
            members:
              artifactType:
                schemaTitle: system.Artifact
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
            student:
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
            card:
              artifactType:
                schemaTitle: system.Markdown
                schemaVersion: 0.0.1
            confusion:
              artifactType:
                schemaTitle: system.ClassificationMetrics
                schemaVersion: 0.0.1
            metrics:
              artifactType:
                schemaTitle: system.Metrics
                schemaVersion: 0.0.1
            model:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            report:
              artifactType:
                schemaTitle: system.HTML
                schemaVersion: 0.0.1
      comp-publish-5:
        executorLabel: exec-publish-5
        inputDefinitions:
          artifacts:
            champion:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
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
            members:
              artifactType:
                schemaTitle: system.Artifact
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
            student:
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
            card:
              artifactType:
                schemaTitle: system.Markdown
                schemaVersion: 0.0.1
            confusion:
              artifactType:
                schemaTitle: system.ClassificationMetrics
                schemaVersion: 0.0.1
            metrics:
              artifactType:
                schemaTitle: system.Metrics
                schemaVersion: 0.0.1
            model:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            report:
              artifactType:
                schemaTitle: system.HTML
                schemaVersion: 0.0.1
      comp-publish-6:
        executorLabel: exec-publish-6
        inputDefinitions:
          artifacts:
            champion:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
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
            members:
              artifactType:
                schemaTitle: system.Artifact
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
            student:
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
            card:
              artifactType:
                schemaTitle: system.Markdown
                schemaVersion: 0.0.1
            confusion:
              artifactType:
                schemaTitle: system.ClassificationMetrics
                schemaVersion: 0.0.1
            metrics:
              artifactType:
                schemaTitle: system.Metrics
                schemaVersion: 0.0.1
            model:
              artifactType:
                schemaTitle: system.Model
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
      comp-score-champion:
        executorLabel: exec-score-champion
        inputDefinitions:
          parameters:
            champion_job:
              parameterType: STRING
        outputDefinitions:
          artifacts:
            outcomes:
              artifactType:
                schemaTitle: system.Dataset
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef another_round(finished: int, rounds: int, settled:\
              \ bool) -> bool:\n    \"\"\"Decides whether to retrain. Apart from relabelling,\
              \ so that raising `rounds` reuses finished rounds.\"\"\"\n    return\
              \ finished < rounds and not settled\n\n"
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef another_round(finished: int, rounds: int, settled:\
              \ bool) -> bool:\n    \"\"\"Decides whether to retrain. Apart from relabelling,\
              \ so that raising `rounds` reuses finished rounds.\"\"\"\n    return\
              \ finished < rounds and not settled\n\n"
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef another_round(finished: int, rounds: int, settled:\
              \ bool) -> bool:\n    \"\"\"Decides whether to retrain. Apart from relabelling,\
              \ so that raising `rounds` reuses finished rounds.\"\"\"\n    return\
              \ finished < rounds and not settled\n\n"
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef another_round(finished: int, rounds: int, settled:\
              \ bool) -> bool:\n    \"\"\"Decides whether to retrain. Apart from relabelling,\
              \ so that raising `rounds` reuses finished rounds.\"\"\"\n    return\
              \ finished < rounds and not settled\n\n"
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef another_round(finished: int, rounds: int, settled:\
              \ bool) -> bool:\n    \"\"\"Decides whether to retrain. Apart from relabelling,\
              \ so that raising `rounds` reuses finished rounds.\"\"\"\n    return\
              \ finished < rounds and not settled\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.1
              memoryRequest: 0.268435456
              resourceCpuRequest: 100m
              resourceMemoryRequest: 256Mi
        exec-compare-members:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - compare_members
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef compare_members(\n    job: str, vit_votes: Input[list[Dataset]],\
              \ other_votes: Input[list[Dataset]], members: Output[Artifact]\n) ->\
              \ None:\n    \"\"\"Measures what each member adds, and how far the members\
              \ disagree on each image.\"\"\"\n    from pathlib import Path\n\n  \
              \  from mcsdr_core.stages.compare_members import compare_members\n \
              \   from mcsdr_core.training import jobs\n    from mcsdr_core.workflow\
              \ import trace\n\n    parsed, votes = jobs.MembersJob.model_validate_json(job),\
              \ vit_votes + other_votes\n    compare_members(parsed, [Path(artifact.path)\
              \ for artifact in votes], Path(members.path))\n    trace.record(\"compare\
              \ members\", parsed.sources(), *votes, members=members)\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 1.0
              memoryRequest: 2.147483648
              resourceCpuRequest: '1'
              resourceMemoryRequest: 2Gi
        exec-distil:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - distil
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef distil(\n    student_job: str,\n    segmenters: Input[Model],\n\
              \    masks: Input[Dataset],\n    review: Input[Model],\n    grades:\
              \ Input[Dataset],\n    student: Output[Model],\n) -> None:\n    \"\"\
              \"Trains one small model on the ensemble's outputs, if the recipe has\
              \ one, and writes it as ONNX.\"\"\"\n    from pathlib import Path\n\n\
              \    if student_job:\n        from mcsdr_core.stages import distil\n\
              \        from mcsdr_core.training import jobs\n        from mcsdr_core.workflow\
              \ import trace\n\n        job, teachers = jobs.DistilJob.model_validate_json(student_job),\
              \ (segmenters, masks, review, grades)\n        distil.distil(job, *(Path(artifact.path)\
              \ for artifact in (*teachers, student)))\n        trace.record(\"distil\"\
              , job.sources(), *teachers, student=student)\n    else:\n        Path(student.path).touch()\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-distil-2:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - distil
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef distil(\n    student_job: str,\n    segmenters: Input[Model],\n\
              \    masks: Input[Dataset],\n    review: Input[Model],\n    grades:\
              \ Input[Dataset],\n    student: Output[Model],\n) -> None:\n    \"\"\
              \"Trains one small model on the ensemble's outputs, if the recipe has\
              \ one, and writes it as ONNX.\"\"\"\n    from pathlib import Path\n\n\
              \    if student_job:\n        from mcsdr_core.stages import distil\n\
              \        from mcsdr_core.training import jobs\n        from mcsdr_core.workflow\
              \ import trace\n\n        job, teachers = jobs.DistilJob.model_validate_json(student_job),\
              \ (segmenters, masks, review, grades)\n        distil.distil(job, *(Path(artifact.path)\
              \ for artifact in (*teachers, student)))\n        trace.record(\"distil\"\
              , job.sources(), *teachers, student=student)\n    else:\n        Path(student.path).touch()\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-distil-3:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - distil
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef distil(\n    student_job: str,\n    segmenters: Input[Model],\n\
              \    masks: Input[Dataset],\n    review: Input[Model],\n    grades:\
              \ Input[Dataset],\n    student: Output[Model],\n) -> None:\n    \"\"\
              \"Trains one small model on the ensemble's outputs, if the recipe has\
              \ one, and writes it as ONNX.\"\"\"\n    from pathlib import Path\n\n\
              \    if student_job:\n        from mcsdr_core.stages import distil\n\
              \        from mcsdr_core.training import jobs\n        from mcsdr_core.workflow\
              \ import trace\n\n        job, teachers = jobs.DistilJob.model_validate_json(student_job),\
              \ (segmenters, masks, review, grades)\n        distil.distil(job, *(Path(artifact.path)\
              \ for artifact in (*teachers, student)))\n        trace.record(\"distil\"\
              , job.sources(), *teachers, student=student)\n    else:\n        Path(student.path).touch()\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-distil-4:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - distil
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef distil(\n    student_job: str,\n    segmenters: Input[Model],\n\
              \    masks: Input[Dataset],\n    review: Input[Model],\n    grades:\
              \ Input[Dataset],\n    student: Output[Model],\n) -> None:\n    \"\"\
              \"Trains one small model on the ensemble's outputs, if the recipe has\
              \ one, and writes it as ONNX.\"\"\"\n    from pathlib import Path\n\n\
              \    if student_job:\n        from mcsdr_core.stages import distil\n\
              \        from mcsdr_core.training import jobs\n        from mcsdr_core.workflow\
              \ import trace\n\n        job, teachers = jobs.DistilJob.model_validate_json(student_job),\
              \ (segmenters, masks, review, grades)\n        distil.distil(job, *(Path(artifact.path)\
              \ for artifact in (*teachers, student)))\n        trace.record(\"distil\"\
              , job.sources(), *teachers, student=student)\n    else:\n        Path(student.path).touch()\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-distil-5:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - distil
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef distil(\n    student_job: str,\n    segmenters: Input[Model],\n\
              \    masks: Input[Dataset],\n    review: Input[Model],\n    grades:\
              \ Input[Dataset],\n    student: Output[Model],\n) -> None:\n    \"\"\
              \"Trains one small model on the ensemble's outputs, if the recipe has\
              \ one, and writes it as ONNX.\"\"\"\n    from pathlib import Path\n\n\
              \    if student_job:\n        from mcsdr_core.stages import distil\n\
              \        from mcsdr_core.training import jobs\n        from mcsdr_core.workflow\
              \ import trace\n\n        job, teachers = jobs.DistilJob.model_validate_json(student_job),\
              \ (segmenters, masks, review, grades)\n        distil.distil(job, *(Path(artifact.path)\
              \ for artifact in (*teachers, student)))\n        trace.record(\"distil\"\
              , job.sources(), *teachers, student=student)\n    else:\n        Path(student.path).touch()\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-distil-6:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - distil
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef distil(\n    student_job: str,\n    segmenters: Input[Model],\n\
              \    masks: Input[Dataset],\n    review: Input[Model],\n    grades:\
              \ Input[Dataset],\n    student: Output[Model],\n) -> None:\n    \"\"\
              \"Trains one small model on the ensemble's outputs, if the recipe has\
              \ one, and writes it as ONNX.\"\"\"\n    from pathlib import Path\n\n\
              \    if student_job:\n        from mcsdr_core.stages import distil\n\
              \        from mcsdr_core.training import jobs\n        from mcsdr_core.workflow\
              \ import trace\n\n        job, teachers = jobs.DistilJob.model_validate_json(student_job),\
              \ (segmenters, masks, review, grades)\n        distil.distil(job, *(Path(artifact.path)\
              \ for artifact in (*teachers, student)))\n        trace.record(\"distil\"\
              , job.sources(), *teachers, student=student)\n    else:\n        Path(student.path).touch()\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-student_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef fuse(\n    job: str,\n    vit_votes: Input[list[Dataset]],\n\
              \    other_votes: Input[list[Dataset]],\n    masks: Output[Dataset],\n\
              \    areas: Output[Artifact],\n) -> None:\n    \"\"\"Joins the members'\
              \ votes into masks, and measures the lesion areas that TIM inspects.\"\
              \"\"\n    from pathlib import Path\n\n    from mcsdr_core.stages import\
              \ fuse as combine\n    from mcsdr_core.training import jobs\n    from\
              \ mcsdr_core.workflow import trace\n\n    parsed, votes = jobs.FuseJob.model_validate_json(job),\
              \ vit_votes + other_votes\n    combine.fuse(parsed, [Path(a.path) for\
              \ a in votes], Path(masks.path), Path(areas.path))\n    trace.record(\"\
              fuse\", parsed.sources(), *votes, masks=masks, areas=areas)\n\n"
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef gather(\n    vit_members: Input[list[Model]], other_members:\
              \ Input[list[Model]], segmenters: Output[Model]\n) -> None:\n    \"\"\
              \"Puts the members' weights into one artifact.\"\"\"\n    from pathlib\
              \ import Path\n\n    from mcsdr_core.stages import fuse as combine\n\
              \    from mcsdr_core.workflow import trace\n\n    members = [artifact\
              \ for artifact in vit_members + other_members if \"member\" in artifact.metadata]\n\
              \    combine.gather([Path(artifact.path) for artifact in members], Path(segmenters.path))\n\
              \    trace.record(\"gather\", {}, *members, segmenters=segmenters)\n\
              \n"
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
              \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
              \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n\
              \    from mcsdr_core.data.manifests import Part\n    from mcsdr_core.stages\
              \ import segment as infer\n    from mcsdr_core.training import jobs\n\
              \    from mcsdr_core.workflow import artifacts, trace\n\n    parsed\
              \ = jobs.GradeJob.model_validate_json(job)\n    infer.grade(parsed.spec,\
              \ Path(review.path), Part(parsed.data)).save(Path(grades.path, artifacts.GRADES))\n\
              \    trace.record(\"grade\", parsed.sources(), review, grades=grades)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
              \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
              \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n\
              \    from mcsdr_core.data.manifests import Part\n    from mcsdr_core.stages\
              \ import segment as infer\n    from mcsdr_core.training import jobs\n\
              \    from mcsdr_core.workflow import artifacts, trace\n\n    parsed\
              \ = jobs.GradeJob.model_validate_json(job)\n    infer.grade(parsed.spec,\
              \ Path(review.path), Part(parsed.data)).save(Path(grades.path, artifacts.GRADES))\n\
              \    trace.record(\"grade\", parsed.sources(), review, grades=grades)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
              \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
              \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n\
              \    from mcsdr_core.data.manifests import Part\n    from mcsdr_core.stages\
              \ import segment as infer\n    from mcsdr_core.training import jobs\n\
              \    from mcsdr_core.workflow import artifacts, trace\n\n    parsed\
              \ = jobs.GradeJob.model_validate_json(job)\n    infer.grade(parsed.spec,\
              \ Path(review.path), Part(parsed.data)).save(Path(grades.path, artifacts.GRADES))\n\
              \    trace.record(\"grade\", parsed.sources(), review, grades=grades)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
              \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
              \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n\
              \    from mcsdr_core.data.manifests import Part\n    from mcsdr_core.stages\
              \ import segment as infer\n    from mcsdr_core.training import jobs\n\
              \    from mcsdr_core.workflow import artifacts, trace\n\n    parsed\
              \ = jobs.GradeJob.model_validate_json(job)\n    infer.grade(parsed.spec,\
              \ Path(review.path), Part(parsed.data)).save(Path(grades.path, artifacts.GRADES))\n\
              \    trace.record(\"grade\", parsed.sources(), review, grades=grades)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
              \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
              \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n\
              \    from mcsdr_core.data.manifests import Part\n    from mcsdr_core.stages\
              \ import segment as infer\n    from mcsdr_core.training import jobs\n\
              \    from mcsdr_core.workflow import artifacts, trace\n\n    parsed\
              \ = jobs.GradeJob.model_validate_json(job)\n    infer.grade(parsed.spec,\
              \ Path(review.path), Part(parsed.data)).save(Path(grades.path, artifacts.GRADES))\n\
              \    trace.record(\"grade\", parsed.sources(), review, grades=grades)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef grade(job: str, review: Input[Model], grades: Output[Dataset])\
              \ -> None:\n    \"\"\"Runs the grader that will be shipped on the scored\
              \ and the unlabelled images.\"\"\"\n    from pathlib import Path\n\n\
              \    from mcsdr_core.data.manifests import Part\n    from mcsdr_core.stages\
              \ import segment as infer\n    from mcsdr_core.training import jobs\n\
              \    from mcsdr_core.workflow import artifacts, trace\n\n    parsed\
              \ = jobs.GradeJob.model_validate_json(job)\n    infer.grade(parsed.spec,\
              \ Path(review.path), Part(parsed.data)).save(Path(grades.path, artifacts.GRADES))\n\
              \    trace.record(\"grade\", parsed.sources(), review, grades=grades)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef ingest(\n    dataset: str,\n    recipe: str,\n   \
              \ overrides: str,\n    rounds: str,\n    out: str,\n    registry: str,\n\
              \    gpus: str,\n    nodes: str,\n    gpu_type: str,\n    node_selector:\
              \ dict,\n    tolerations: list,\n    image: str,\n    store_secret:\
              \ str,\n    ingested: Output[Dataset],\n    findings: Output[Markdown],\n\
              ) -> bool:\n    \"\"\"Checks and splits the data, and stores each step's\
              \ part. Says whether anything is new.\"\"\"\n    import shlex\n    import\
              \ textwrap\n    from pathlib import Path\n\n    from mcsdr_core.config\
              \ import load\n    from mcsdr_core.stages.ingest import Unchanged, ingest\n\
              \    from mcsdr_core.workflow import trace\n    from mcsdr_core.workflow.folders\
              \ import Hardware\n\n    hardware = Hardware.parse(\n        gpus,\n\
              \        nodes,\n        gpu_type=gpu_type,\n        node_selector=node_selector,\n\
              \        tolerations=tolerations,\n        image=image,\n        store_secret=store_secret,\n\
              \    )\n    loaded = load(recipe, shlex.split(overrides), rounds.strip())\n\
              \    result = ingest(dataset, loaded, out, hardware, Path(ingested.path),\
              \ registry)\n    if isinstance(result, Unchanged):\n        Path(findings.path).write_text(str(result),\
              \ encoding=\"utf-8\")\n        result.save(Path(ingested.path, \"unchanged.json\"\
              ))\n        ingested.metadata.update(unchanged_since_version=result.version,\
              \ results=result.results)\n        return False\n    # Indented as code,\
              \ so that file names stay text.\n    Path(findings.path).write_text(textwrap.indent(str(result.summary),\
              \ \"    \"), encoding=\"utf-8\")\n    trace.record(\"ingest\", {\"dataset\"\
              : result.dataset}, ingested=ingested)\n    ingested.metadata.update(\n\
              \        result.parts, lesions=list(result.summary.lesions), synthetic=result.summary.synthetic\n\
              \    )\n    return True\n\n"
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef list_members(jobs: list) -> list[dict[str, str]]:\n\
              \    \"\"\"Feeds a parallel loop. KFP can't collect from an empty one,\
              \ so no jobs become one empty job.\"\"\"\n    return jobs or [{\"train\"\
              : \"\", \"segment\": \"\"}]\n\n"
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef list_members(jobs: list) -> list[dict[str, str]]:\n\
              \    \"\"\"Feeds a parallel loop. KFP can't collect from an empty one,\
              \ so no jobs become one empty job.\"\"\"\n    return jobs or [{\"train\"\
              : \"\", \"segment\": \"\"}]\n\n"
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef plan(ingested: Input[Dataset], planned: Output[Artifact])\
              \ -> NamedTuple(  # type: ignore[valid-type]\n    \"Jobs\",\n    pretrain=str,\n\
              \    vits=list,\n    others=list,\n    champion=str,\n    fuse=str,\n\
              \    compare=str,\n    grader=str,\n    relabel=str,\n    retrain=str,\n\
              \    grade=str,\n    distil=str,\n    rounds=int,\n    training_gpus=str,\n\
              \    inference_gpus=str,\n    champion_gpus=str,\n    student_gpus=str,\n\
              ):\n    \"\"\"Builds every network with its pretrained weights, and\
              \ gives each step its share of the recipe.\"\"\"\n    from pathlib import\
              \ Path\n\n    from mcsdr_core.stages.plan import plan\n    from mcsdr_core.workflow\
              \ import trace\n\n    jobs = plan(Path(ingested.path), Path(planned.path))\n\
              \    trace.record(\n        \"plan\", {source: w.sha256 for source,\
              \ w in jobs.pretrained.items()}, ingested, planned=planned\n    )\n\
              \    vits: list[dict[str, str]] = []\n    others: list[dict[str, str]]\
              \ = []\n    for job in jobs.members:\n        item = {\"train\": job.model_dump_json(),\
              \ \"segment\": jobs.fuse.share_of(job.name).model_dump_json()}\n   \
              \     (vits if job.spec.family == \"mae-vit\" else others).append(item)\n\
              \    pretrain, *rest = (\n        job.model_dump_json() if job else\
              \ \"\"\n        for job in (\n            jobs.pretrain,\n         \
              \   jobs.champion,\n            jobs.fuse,\n            jobs.compare,\n\
              \            jobs.grader,\n            jobs.relabel,\n            jobs.retrain,\n\
              \            jobs.grade,\n            jobs.distil,\n        )\n    )\n\
              \    hardware = jobs.grader.hardware\n    # Over several nodes, a training\
              \ step only watches its TrainJob.\n    training, inference = hardware.gpus\
              \ if hardware.nodes == 1 else 0, min(hardware.gpus, 1)\n    gpus = [\n\
              \        str(count)\n        for count in (training, inference, inference\
              \ if jobs.champion else 0, training if jobs.distil else 0)\n    ]\n\
              \    return pretrain, vits, others, *rest, jobs.rounds, *gpus\n\n"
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef pretrain(job: str, encoder: Output[Model]) -> None:\n\
              \    \"\"\"Trains a ViT as a masked autoencoder on the graded training\
              \ images.\"\"\"\n    from pathlib import Path\n\n    from mcsdr_core.training\
              \ import jobs\n    from mcsdr_core.training import trainer as train\n\
              \    from mcsdr_core.workflow import trace\n\n    if job:\n        parsed\
              \ = jobs.PretrainJob.model_validate_json(job)\n        train.pretrain(parsed,\
              \ Path(encoder.path))\n        trace.record(\"pretrain\", parsed.sources(),\
              \ encoder=encoder)\n    else:\n        Path(encoder.path).touch()\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned:\
              \ Input[Artifact],\n    segmenters: Input[Model],\n    review: Input[Model],\n\
              \    masks: Input[Dataset],\n    grades: Input[Dataset],\n    members:\
              \ Input[Artifact],\n    champion: Input[Dataset],\n    student: Input[Model],\n\
              \    out: str,\n    run_id: str,\n    model: Output[Model],\n    card:\
              \ Output[Markdown],\n    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
              \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model,\
              \ registers it, promotes it if it passes the gate, and writes the results.\"\
              \"\"\n    from pathlib import Path\n\n    from mcsdr_core.bundle.model\
              \ import CARD, MANIFEST\n    from mcsdr_core.stages.publish import Artifacts,\
              \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n    from mcsdr_core.workflow.folders\
              \ import results_folder\n\n    folder = results_folder(out, run_id)\n\
              \    inputs = (ingested, planned, segmenters, review, masks, grades,\
              \ members, champion, student)\n    published = publish(Artifacts(*(Path(a.path)\
              \ for a in inputs)), folder, run_id)\n    for name, artifact in ((\"\
              report.html\", report), (f\"model/{CARD}\", card), (f\"model/{MANIFEST}\"\
              , model)):\n        (folder / name).get(Path(artifact.path))\n     \
              \   artifact.metadata.update(published.key_facts(), model=str(folder\
              \ / \"model\"))\n    bundle = published.bundle\n    of_student = bundle.student.scores\
              \ if bundle.student else {}\n    sides = bundle.scores | {f\"student_{side}\"\
              : own for side, own in of_student.items()}\n    for side, scores in\
              \ sides.items():\n        for name, figure in scores.figures.items():\n\
              \            if figure.value is not None:\n                metrics.log_metric(\"\
              synthetic_\" * scores.synthetic + f\"{side}_{name}\", figure.value)\n\
              \    for scores in bundle.default_scores.values():\n        if scores.confusion:\
              \  # The holdout's comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned:\
              \ Input[Artifact],\n    segmenters: Input[Model],\n    review: Input[Model],\n\
              \    masks: Input[Dataset],\n    grades: Input[Dataset],\n    members:\
              \ Input[Artifact],\n    champion: Input[Dataset],\n    student: Input[Model],\n\
              \    out: str,\n    run_id: str,\n    model: Output[Model],\n    card:\
              \ Output[Markdown],\n    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
              \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model,\
              \ registers it, promotes it if it passes the gate, and writes the results.\"\
              \"\"\n    from pathlib import Path\n\n    from mcsdr_core.bundle.model\
              \ import CARD, MANIFEST\n    from mcsdr_core.stages.publish import Artifacts,\
              \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n    from mcsdr_core.workflow.folders\
              \ import results_folder\n\n    folder = results_folder(out, run_id)\n\
              \    inputs = (ingested, planned, segmenters, review, masks, grades,\
              \ members, champion, student)\n    published = publish(Artifacts(*(Path(a.path)\
              \ for a in inputs)), folder, run_id)\n    for name, artifact in ((\"\
              report.html\", report), (f\"model/{CARD}\", card), (f\"model/{MANIFEST}\"\
              , model)):\n        (folder / name).get(Path(artifact.path))\n     \
              \   artifact.metadata.update(published.key_facts(), model=str(folder\
              \ / \"model\"))\n    bundle = published.bundle\n    of_student = bundle.student.scores\
              \ if bundle.student else {}\n    sides = bundle.scores | {f\"student_{side}\"\
              : own for side, own in of_student.items()}\n    for side, scores in\
              \ sides.items():\n        for name, figure in scores.figures.items():\n\
              \            if figure.value is not None:\n                metrics.log_metric(\"\
              synthetic_\" * scores.synthetic + f\"{side}_{name}\", figure.value)\n\
              \    for scores in bundle.default_scores.values():\n        if scores.confusion:\
              \  # The holdout's comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned:\
              \ Input[Artifact],\n    segmenters: Input[Model],\n    review: Input[Model],\n\
              \    masks: Input[Dataset],\n    grades: Input[Dataset],\n    members:\
              \ Input[Artifact],\n    champion: Input[Dataset],\n    student: Input[Model],\n\
              \    out: str,\n    run_id: str,\n    model: Output[Model],\n    card:\
              \ Output[Markdown],\n    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
              \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model,\
              \ registers it, promotes it if it passes the gate, and writes the results.\"\
              \"\"\n    from pathlib import Path\n\n    from mcsdr_core.bundle.model\
              \ import CARD, MANIFEST\n    from mcsdr_core.stages.publish import Artifacts,\
              \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n    from mcsdr_core.workflow.folders\
              \ import results_folder\n\n    folder = results_folder(out, run_id)\n\
              \    inputs = (ingested, planned, segmenters, review, masks, grades,\
              \ members, champion, student)\n    published = publish(Artifacts(*(Path(a.path)\
              \ for a in inputs)), folder, run_id)\n    for name, artifact in ((\"\
              report.html\", report), (f\"model/{CARD}\", card), (f\"model/{MANIFEST}\"\
              , model)):\n        (folder / name).get(Path(artifact.path))\n     \
              \   artifact.metadata.update(published.key_facts(), model=str(folder\
              \ / \"model\"))\n    bundle = published.bundle\n    of_student = bundle.student.scores\
              \ if bundle.student else {}\n    sides = bundle.scores | {f\"student_{side}\"\
              : own for side, own in of_student.items()}\n    for side, scores in\
              \ sides.items():\n        for name, figure in scores.figures.items():\n\
              \            if figure.value is not None:\n                metrics.log_metric(\"\
              synthetic_\" * scores.synthetic + f\"{side}_{name}\", figure.value)\n\
              \    for scores in bundle.default_scores.values():\n        if scores.confusion:\
              \  # The holdout's comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned:\
              \ Input[Artifact],\n    segmenters: Input[Model],\n    review: Input[Model],\n\
              \    masks: Input[Dataset],\n    grades: Input[Dataset],\n    members:\
              \ Input[Artifact],\n    champion: Input[Dataset],\n    student: Input[Model],\n\
              \    out: str,\n    run_id: str,\n    model: Output[Model],\n    card:\
              \ Output[Markdown],\n    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
              \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model,\
              \ registers it, promotes it if it passes the gate, and writes the results.\"\
              \"\"\n    from pathlib import Path\n\n    from mcsdr_core.bundle.model\
              \ import CARD, MANIFEST\n    from mcsdr_core.stages.publish import Artifacts,\
              \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n    from mcsdr_core.workflow.folders\
              \ import results_folder\n\n    folder = results_folder(out, run_id)\n\
              \    inputs = (ingested, planned, segmenters, review, masks, grades,\
              \ members, champion, student)\n    published = publish(Artifacts(*(Path(a.path)\
              \ for a in inputs)), folder, run_id)\n    for name, artifact in ((\"\
              report.html\", report), (f\"model/{CARD}\", card), (f\"model/{MANIFEST}\"\
              , model)):\n        (folder / name).get(Path(artifact.path))\n     \
              \   artifact.metadata.update(published.key_facts(), model=str(folder\
              \ / \"model\"))\n    bundle = published.bundle\n    of_student = bundle.student.scores\
              \ if bundle.student else {}\n    sides = bundle.scores | {f\"student_{side}\"\
              : own for side, own in of_student.items()}\n    for side, scores in\
              \ sides.items():\n        for name, figure in scores.figures.items():\n\
              \            if figure.value is not None:\n                metrics.log_metric(\"\
              synthetic_\" * scores.synthetic + f\"{side}_{name}\", figure.value)\n\
              \    for scores in bundle.default_scores.values():\n        if scores.confusion:\
              \  # The holdout's comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned:\
              \ Input[Artifact],\n    segmenters: Input[Model],\n    review: Input[Model],\n\
              \    masks: Input[Dataset],\n    grades: Input[Dataset],\n    members:\
              \ Input[Artifact],\n    champion: Input[Dataset],\n    student: Input[Model],\n\
              \    out: str,\n    run_id: str,\n    model: Output[Model],\n    card:\
              \ Output[Markdown],\n    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
              \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model,\
              \ registers it, promotes it if it passes the gate, and writes the results.\"\
              \"\"\n    from pathlib import Path\n\n    from mcsdr_core.bundle.model\
              \ import CARD, MANIFEST\n    from mcsdr_core.stages.publish import Artifacts,\
              \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n    from mcsdr_core.workflow.folders\
              \ import results_folder\n\n    folder = results_folder(out, run_id)\n\
              \    inputs = (ingested, planned, segmenters, review, masks, grades,\
              \ members, champion, student)\n    published = publish(Artifacts(*(Path(a.path)\
              \ for a in inputs)), folder, run_id)\n    for name, artifact in ((\"\
              report.html\", report), (f\"model/{CARD}\", card), (f\"model/{MANIFEST}\"\
              , model)):\n        (folder / name).get(Path(artifact.path))\n     \
              \   artifact.metadata.update(published.key_facts(), model=str(folder\
              \ / \"model\"))\n    bundle = published.bundle\n    of_student = bundle.student.scores\
              \ if bundle.student else {}\n    sides = bundle.scores | {f\"student_{side}\"\
              : own for side, own in of_student.items()}\n    for side, scores in\
              \ sides.items():\n        for name, figure in scores.figures.items():\n\
              \            if figure.value is not None:\n                metrics.log_metric(\"\
              synthetic_\" * scores.synthetic + f\"{side}_{name}\", figure.value)\n\
              \    for scores in bundle.default_scores.values():\n        if scores.confusion:\
              \  # The holdout's comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef publish(\n    ingested: Input[Dataset],\n    planned:\
              \ Input[Artifact],\n    segmenters: Input[Model],\n    review: Input[Model],\n\
              \    masks: Input[Dataset],\n    grades: Input[Dataset],\n    members:\
              \ Input[Artifact],\n    champion: Input[Dataset],\n    student: Input[Model],\n\
              \    out: str,\n    run_id: str,\n    model: Output[Model],\n    card:\
              \ Output[Markdown],\n    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
              \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model,\
              \ registers it, promotes it if it passes the gate, and writes the results.\"\
              \"\"\n    from pathlib import Path\n\n    from mcsdr_core.bundle.model\
              \ import CARD, MANIFEST\n    from mcsdr_core.stages.publish import Artifacts,\
              \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n    from mcsdr_core.workflow.folders\
              \ import results_folder\n\n    folder = results_folder(out, run_id)\n\
              \    inputs = (ingested, planned, segmenters, review, masks, grades,\
              \ members, champion, student)\n    published = publish(Artifacts(*(Path(a.path)\
              \ for a in inputs)), folder, run_id)\n    for name, artifact in ((\"\
              report.html\", report), (f\"model/{CARD}\", card), (f\"model/{MANIFEST}\"\
              , model)):\n        (folder / name).get(Path(artifact.path))\n     \
              \   artifact.metadata.update(published.key_facts(), model=str(folder\
              \ / \"model\"))\n    bundle = published.bundle\n    of_student = bundle.student.scores\
              \ if bundle.student else {}\n    sides = bundle.scores | {f\"student_{side}\"\
              : own for side, own in of_student.items()}\n    for side, scores in\
              \ sides.items():\n        for name, figure in scores.figures.items():\n\
              \            if figure.value is not None:\n                metrics.log_metric(\"\
              synthetic_\" * scores.synthetic + f\"{side}_{name}\", figure.value)\n\
              \    for scores in bundle.default_scores.values():\n        if scores.confusion:\
              \  # The holdout's comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n\
              \    areas: Input[Artifact],\n    labels: Output[Dataset],\n    review:\
              \ Output[Model],\n    previous: Input[Model] = None,\n) -> bool:\n \
              \   \"\"\"Grades the unlabelled images and revises the grades by lesion\
              \ area. Says if they have settled.\"\"\"\n    from pathlib import Path\n\
              \n    from mcsdr_core.stages import relabel\n    from mcsdr_core.training\
              \ import jobs\n    from mcsdr_core.workflow import artifacts, trace\n\
              \n    parsed = jobs.RelabelJob.model_validate_json(job)\n    latest\
              \ = relabel.relabel(\n        parsed,\n        Path(grader.path),\n\
              \        Path(areas.path, artifacts.AREAS),\n        previous and Path(previous.path),\n\
              \        Path(labels.path, artifacts.LABELS),\n        Path(review.path),\n\
              \    )\n    trace.record(\n        f\"relabel {latest.number}\", parsed.sources(),\
              \ grader, areas, previous, labels=labels, review=review\n    )\n   \
              \ labels.metadata.update(\n        latest.model_dump(include={\"number\"\
              , \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n  \
              \  return latest.settled\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n\
              \    areas: Input[Artifact],\n    labels: Output[Dataset],\n    review:\
              \ Output[Model],\n    previous: Input[Model] = None,\n) -> bool:\n \
              \   \"\"\"Grades the unlabelled images and revises the grades by lesion\
              \ area. Says if they have settled.\"\"\"\n    from pathlib import Path\n\
              \n    from mcsdr_core.stages import relabel\n    from mcsdr_core.training\
              \ import jobs\n    from mcsdr_core.workflow import artifacts, trace\n\
              \n    parsed = jobs.RelabelJob.model_validate_json(job)\n    latest\
              \ = relabel.relabel(\n        parsed,\n        Path(grader.path),\n\
              \        Path(areas.path, artifacts.AREAS),\n        previous and Path(previous.path),\n\
              \        Path(labels.path, artifacts.LABELS),\n        Path(review.path),\n\
              \    )\n    trace.record(\n        f\"relabel {latest.number}\", parsed.sources(),\
              \ grader, areas, previous, labels=labels, review=review\n    )\n   \
              \ labels.metadata.update(\n        latest.model_dump(include={\"number\"\
              , \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n  \
              \  return latest.settled\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n\
              \    areas: Input[Artifact],\n    labels: Output[Dataset],\n    review:\
              \ Output[Model],\n    previous: Input[Model] = None,\n) -> bool:\n \
              \   \"\"\"Grades the unlabelled images and revises the grades by lesion\
              \ area. Says if they have settled.\"\"\"\n    from pathlib import Path\n\
              \n    from mcsdr_core.stages import relabel\n    from mcsdr_core.training\
              \ import jobs\n    from mcsdr_core.workflow import artifacts, trace\n\
              \n    parsed = jobs.RelabelJob.model_validate_json(job)\n    latest\
              \ = relabel.relabel(\n        parsed,\n        Path(grader.path),\n\
              \        Path(areas.path, artifacts.AREAS),\n        previous and Path(previous.path),\n\
              \        Path(labels.path, artifacts.LABELS),\n        Path(review.path),\n\
              \    )\n    trace.record(\n        f\"relabel {latest.number}\", parsed.sources(),\
              \ grader, areas, previous, labels=labels, review=review\n    )\n   \
              \ labels.metadata.update(\n        latest.model_dump(include={\"number\"\
              , \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n  \
              \  return latest.settled\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n\
              \    areas: Input[Artifact],\n    labels: Output[Dataset],\n    review:\
              \ Output[Model],\n    previous: Input[Model] = None,\n) -> bool:\n \
              \   \"\"\"Grades the unlabelled images and revises the grades by lesion\
              \ area. Says if they have settled.\"\"\"\n    from pathlib import Path\n\
              \n    from mcsdr_core.stages import relabel\n    from mcsdr_core.training\
              \ import jobs\n    from mcsdr_core.workflow import artifacts, trace\n\
              \n    parsed = jobs.RelabelJob.model_validate_json(job)\n    latest\
              \ = relabel.relabel(\n        parsed,\n        Path(grader.path),\n\
              \        Path(areas.path, artifacts.AREAS),\n        previous and Path(previous.path),\n\
              \        Path(labels.path, artifacts.LABELS),\n        Path(review.path),\n\
              \    )\n    trace.record(\n        f\"relabel {latest.number}\", parsed.sources(),\
              \ grader, areas, previous, labels=labels, review=review\n    )\n   \
              \ labels.metadata.update(\n        latest.model_dump(include={\"number\"\
              , \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n  \
              \  return latest.settled\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n\
              \    areas: Input[Artifact],\n    labels: Output[Dataset],\n    review:\
              \ Output[Model],\n    previous: Input[Model] = None,\n) -> bool:\n \
              \   \"\"\"Grades the unlabelled images and revises the grades by lesion\
              \ area. Says if they have settled.\"\"\"\n    from pathlib import Path\n\
              \n    from mcsdr_core.stages import relabel\n    from mcsdr_core.training\
              \ import jobs\n    from mcsdr_core.workflow import artifacts, trace\n\
              \n    parsed = jobs.RelabelJob.model_validate_json(job)\n    latest\
              \ = relabel.relabel(\n        parsed,\n        Path(grader.path),\n\
              \        Path(areas.path, artifacts.AREAS),\n        previous and Path(previous.path),\n\
              \        Path(labels.path, artifacts.LABELS),\n        Path(review.path),\n\
              \    )\n    trace.record(\n        f\"relabel {latest.number}\", parsed.sources(),\
              \ grader, areas, previous, labels=labels, review=review\n    )\n   \
              \ labels.metadata.update(\n        latest.model_dump(include={\"number\"\
              , \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n  \
              \  return latest.settled\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef relabel(\n    job: str,\n    grader: Input[Model],\n\
              \    areas: Input[Artifact],\n    labels: Output[Dataset],\n    review:\
              \ Output[Model],\n    previous: Input[Model] = None,\n) -> bool:\n \
              \   \"\"\"Grades the unlabelled images and revises the grades by lesion\
              \ area. Says if they have settled.\"\"\"\n    from pathlib import Path\n\
              \n    from mcsdr_core.stages import relabel\n    from mcsdr_core.training\
              \ import jobs\n    from mcsdr_core.workflow import artifacts, trace\n\
              \n    parsed = jobs.RelabelJob.model_validate_json(job)\n    latest\
              \ = relabel.relabel(\n        parsed,\n        Path(grader.path),\n\
              \        Path(areas.path, artifacts.AREAS),\n        previous and Path(previous.path),\n\
              \        Path(labels.path, artifacts.LABELS),\n        Path(review.path),\n\
              \    )\n    trace.record(\n        f\"relabel {latest.number}\", parsed.sources(),\
              \ grader, areas, previous, labels=labels, review=review\n    )\n   \
              \ labels.metadata.update(\n        latest.model_dump(include={\"number\"\
              , \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n  \
              \  return latest.settled\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef retrain_grader(\n    job: str,\n    number: int,\n\
              \    previous: Input[Model],\n    labels: Input[Dataset],\n    grader:\
              \ Output[Model],\n) -> None:\n    \"\"\"Trains the previous round's\
              \ grader further, on the true grades and the pseudo-labels.\"\"\"\n\
              \    from pathlib import Path\n\n    from mcsdr_core.training import\
              \ jobs\n    from mcsdr_core.training import trainer as train\n    from\
              \ mcsdr_core.workflow import artifacts, trace\n\n    parsed = jobs.RetrainJob.model_validate_json(job).replace(number=number)\n\
              \    train.retrain_grader(parsed, Path(previous.path), Path(labels.path,\
              \ artifacts.LABELS), Path(grader.path))\n    trace.record(f\"retrain\
              \ the grader {number}\", parsed.sources(), previous, labels, grader=grader)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef retrain_grader(\n    job: str,\n    number: int,\n\
              \    previous: Input[Model],\n    labels: Input[Dataset],\n    grader:\
              \ Output[Model],\n) -> None:\n    \"\"\"Trains the previous round's\
              \ grader further, on the true grades and the pseudo-labels.\"\"\"\n\
              \    from pathlib import Path\n\n    from mcsdr_core.training import\
              \ jobs\n    from mcsdr_core.training import trainer as train\n    from\
              \ mcsdr_core.workflow import artifacts, trace\n\n    parsed = jobs.RetrainJob.model_validate_json(job).replace(number=number)\n\
              \    train.retrain_grader(parsed, Path(previous.path), Path(labels.path,\
              \ artifacts.LABELS), Path(grader.path))\n    trace.record(f\"retrain\
              \ the grader {number}\", parsed.sources(), previous, labels, grader=grader)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef retrain_grader(\n    job: str,\n    number: int,\n\
              \    previous: Input[Model],\n    labels: Input[Dataset],\n    grader:\
              \ Output[Model],\n) -> None:\n    \"\"\"Trains the previous round's\
              \ grader further, on the true grades and the pseudo-labels.\"\"\"\n\
              \    from pathlib import Path\n\n    from mcsdr_core.training import\
              \ jobs\n    from mcsdr_core.training import trainer as train\n    from\
              \ mcsdr_core.workflow import artifacts, trace\n\n    parsed = jobs.RetrainJob.model_validate_json(job).replace(number=number)\n\
              \    train.retrain_grader(parsed, Path(previous.path), Path(labels.path,\
              \ artifacts.LABELS), Path(grader.path))\n    trace.record(f\"retrain\
              \ the grader {number}\", parsed.sources(), previous, labels, grader=grader)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef retrain_grader(\n    job: str,\n    number: int,\n\
              \    previous: Input[Model],\n    labels: Input[Dataset],\n    grader:\
              \ Output[Model],\n) -> None:\n    \"\"\"Trains the previous round's\
              \ grader further, on the true grades and the pseudo-labels.\"\"\"\n\
              \    from pathlib import Path\n\n    from mcsdr_core.training import\
              \ jobs\n    from mcsdr_core.training import trainer as train\n    from\
              \ mcsdr_core.workflow import artifacts, trace\n\n    parsed = jobs.RetrainJob.model_validate_json(job).replace(number=number)\n\
              \    train.retrain_grader(parsed, Path(previous.path), Path(labels.path,\
              \ artifacts.LABELS), Path(grader.path))\n    trace.record(f\"retrain\
              \ the grader {number}\", parsed.sources(), previous, labels, grader=grader)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef retrain_grader(\n    job: str,\n    number: int,\n\
              \    previous: Input[Model],\n    labels: Input[Dataset],\n    grader:\
              \ Output[Model],\n) -> None:\n    \"\"\"Trains the previous round's\
              \ grader further, on the true grades and the pseudo-labels.\"\"\"\n\
              \    from pathlib import Path\n\n    from mcsdr_core.training import\
              \ jobs\n    from mcsdr_core.training import trainer as train\n    from\
              \ mcsdr_core.workflow import artifacts, trace\n\n    parsed = jobs.RetrainJob.model_validate_json(job).replace(number=number)\n\
              \    train.retrain_grader(parsed, Path(previous.path), Path(labels.path,\
              \ artifacts.LABELS), Path(grader.path))\n    trace.record(f\"retrain\
              \ the grader {number}\", parsed.sources(), previous, labels, grader=grader)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-score-champion:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - score_champion
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef score_champion(champion_job: str, outcomes: Output[Dataset])\
              \ -> None:\n    \"\"\"Runs the registry's champion, if there is one,\
              \ on the holdout.\"\"\"\n    from pathlib import Path\n\n    if champion_job:\n\
              \        from mcsdr_core.stages import score_champion as champion\n\
              \        from mcsdr_core.training import jobs\n        from mcsdr_core.workflow\
              \ import trace\n\n        job = jobs.ChampionJob.model_validate_json(champion_job)\n\
              \        champion.score_champion(job, Path(outcomes.path))\n       \
              \ trace.record(\n            \"score the champion\", job.sources() |\
              \ {\"champion\": Path(job.model).name}, outcomes=outcomes\n        )\n\
              \        outcomes.metadata.update(model=job.model)\n    else:\n    \
              \    Path(outcomes.path).touch()\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-champion_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef segment(member_job: str, member: Input[Model], votes:\
              \ Output[Dataset]) -> None:\n    \"\"\"Runs one member at each of its\
              \ scales and rotations on the scored and the unlabelled images.\"\"\"\
              \n    from pathlib import Path\n\n    from mcsdr_core.stages import\
              \ segment as infer\n    from mcsdr_core.training import jobs\n    from\
              \ mcsdr_core.workflow import trace\n\n    if member_job:\n        job\
              \ = jobs.SegmentJob.model_validate_json(member_job)\n        infer.segment(job,\
              \ Path(member.path), Path(votes.path))\n        trace.record(f\"segment\
              \ with {job.name}\", job.sources(), member, votes=votes)\n    else:\n\
              \        Path(votes.path).touch()\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef segment(member_job: str, member: Input[Model], votes:\
              \ Output[Dataset]) -> None:\n    \"\"\"Runs one member at each of its\
              \ scales and rotations on the scored and the unlabelled images.\"\"\"\
              \n    from pathlib import Path\n\n    from mcsdr_core.stages import\
              \ segment as infer\n    from mcsdr_core.training import jobs\n    from\
              \ mcsdr_core.workflow import trace\n\n    if member_job:\n        job\
              \ = jobs.SegmentJob.model_validate_json(member_job)\n        infer.segment(job,\
              \ Path(member.path), Path(votes.path))\n        trace.record(f\"segment\
              \ with {job.name}\", job.sources(), member, votes=votes)\n    else:\n\
              \        Path(votes.path).touch()\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-inference_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef train_grader(job: str, grader: Output[Model]) -> None:\n\
              \    \"\"\"Trains the grader on the true grades, with MixUp, CutMix\
              \ and crops.\"\"\"\n    from pathlib import Path\n\n    from mcsdr_core.training\
              \ import jobs\n    from mcsdr_core.training import trainer as train\n\
              \    from mcsdr_core.workflow import trace\n\n    parsed = jobs.GraderJob.model_validate_json(job)\n\
              \    train.train_grader(parsed, Path(grader.path))\n    trace.record(\"\
              train the grader\", parsed.sources(), grader=grader)\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef train_member(member_job: str, member: Output[Model],\
              \ encoder: Input[Model] = None) -> None:\n    \"\"\"Fine-tunes one segmenter\
              \ of the ensemble.\"\"\"\n    from pathlib import Path\n\n    from mcsdr_core.training\
              \ import jobs\n    from mcsdr_core.training import trainer as train\n\
              \    from mcsdr_core.workflow import trace\n\n    if member_job:\n \
              \       job = jobs.MemberJob.model_validate_json(member_job)\n     \
              \   train.train_member(job, encoder and Path(encoder.path), Path(member.path))\n\
              \        trace.record(f\"train {job.name}\", job.sources(), encoder,\
              \ member=member)\n        member.metadata.update(member=job.name, family=job.spec.family)\n\
              \    else:\n        Path(member.path).touch()\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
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
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef train_member(member_job: str, member: Output[Model],\
              \ encoder: Input[Model] = None) -> None:\n    \"\"\"Fine-tunes one segmenter\
              \ of the ensemble.\"\"\"\n    from pathlib import Path\n\n    from mcsdr_core.training\
              \ import jobs\n    from mcsdr_core.training import trainer as train\n\
              \    from mcsdr_core.workflow import trace\n\n    if member_job:\n \
              \       job = jobs.MemberJob.model_validate_json(member_job)\n     \
              \   train.train_member(job, encoder and Path(encoder.path), Path(member.path))\n\
              \        trace.record(f\"train {job.name}\", job.sources(), encoder,\
              \ member=member)\n        member.metadata.update(member=job.name, family=job.spec.family)\n\
              \    else:\n        Path(member.path).touch()\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--plan-training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
    pipelineInfo:
      description: 'Trains MCS-DRNet: MAE pre-training, an ensemble of segmenters,
        a grader, the TIM loop, and a student.'
      name: mcsdr-train
    root:
      dag:
        tasks:
          condition-1:
            componentRef:
              name: comp-condition-1
            dependentTasks:
            - ingest
            inputs:
              artifacts:
                pipelinechannel--ingest-ingested:
                  taskOutputArtifact:
                    outputArtifactKey: ingested
                    producerTask: ingest
              parameters:
                pipelinechannel--gpu_type:
                  componentInputParameter: gpu_type
                pipelinechannel--image:
                  componentInputParameter: image
                pipelinechannel--ingest-Output:
                  taskOutputParameter:
                    outputParameterKey: Output
                    producerTask: ingest
                pipelinechannel--node_selector:
                  componentInputParameter: node_selector
                pipelinechannel--out:
                  componentInputParameter: out
                pipelinechannel--store_secret:
                  componentInputParameter: store_secret
                pipelinechannel--tolerations:
                  componentInputParameter: tolerations
            taskInfo:
              name: Something is new
            triggerPolicy:
              condition: inputs.parameter_values['pipelinechannel--ingest-Output']
                == true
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
                registry:
                  componentInputParameter: registry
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
      inputDefinitions:
        parameters:
          dataset:
            description: The s3:// or minio:// URI of a folder or a zip, in DRAC2022's
              or the plain layout.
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
            description: Where the model, predictions and report go. Empty for a new
              folder under the cluster's root.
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
          registry:
            defaultValue: ''
            description: Keeps versions, the champion and the split. Empty for one
              in `out`, or in the root.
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
  platformSpec:
    platforms:
      kubernetes:
        deploymentSpec:
          executors:
            exec-compare-members:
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
            exec-distil:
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
            exec-distil-2:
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
            exec-distil-3:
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
            exec-distil-4:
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
            exec-distil-5:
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
            exec-distil-6:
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
                  componentInputParameter: pipelinechannel--store_secret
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
                  componentInputParameter: pipelinechannel--store_secret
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
                  componentInputParameter: pipelinechannel--store_secret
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
            exec-score-champion:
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
