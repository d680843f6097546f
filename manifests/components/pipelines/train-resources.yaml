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
      comp-another-round-2-in-tim:
        executorLabel: exec-another-round-2-in-tim
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-another-round-2-in-tim-in-fold:
        executorLabel: exec-another-round-2-in-tim-in-fold
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-another-round-3-in-tim:
        executorLabel: exec-another-round-3-in-tim
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-another-round-3-in-tim-in-fold:
        executorLabel: exec-another-round-3-in-tim-in-fold
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-another-round-4-in-tim:
        executorLabel: exec-another-round-4-in-tim
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-another-round-4-in-tim-in-fold:
        executorLabel: exec-another-round-4-in-tim-in-fold
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-another-round-5-in-tim:
        executorLabel: exec-another-round-5-in-tim
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-another-round-5-in-tim-in-fold:
        executorLabel: exec-another-round-5-in-tim-in-fold
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-another-round-6-in-tim:
        executorLabel: exec-another-round-6-in-tim
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-another-round-6-in-tim-in-fold:
        executorLabel: exec-another-round-6-in-tim-in-fold
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-another-round-in-tim:
        executorLabel: exec-another-round-in-tim
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-another-round-in-tim-in-fold:
        executorLabel: exec-another-round-in-tim-in-fold
        inputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The first grader, which is shipped if TIM was skipped.
              isOptional: true
            review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The rounds so far, with the best grader among them.
          parameters:
            environment:
              description: Where the grader is left.
              parameterType: STRUCT
            rounds:
              description: The most rounds of retraining.
              parameterType: NUMBER_INTEGER
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: BOOLEAN
      comp-check-networks:
        executorLabel: exec-check-networks
        inputDefinitions:
          artifacts:
            ingested:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The task and the planned recipe.
        outputDefinitions:
          artifacts:
            pretrained:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
          parameters:
            champion_inference_gpus:
              parameterType: STRING
            compare_members_setup:
              parameterType: STRUCT
            distil_setup:
              parameterType: STRUCT
            ensemble:
              parameterType: STRUCT
            fuse_setup:
              parameterType: STRUCT
            grade_setup:
              parameterType: STRUCT
            grader:
              parameterType: STRUCT
            grader_inference_gpus:
              parameterType: STRING
            grader_training_gpus:
              parameterType: STRING
            grader_weights:
              parameterType: STRUCT
            inspector:
              parameterType: STRUCT
            member_inference_gpus:
              parameterType: STRING
            member_training_gpus:
              parameterType: STRING
            others:
              parameterType: LIST
            pretrain:
              parameterType: STRUCT
            pretrain_setup:
              parameterType: STRUCT
            pretrain_training_gpus:
              parameterType: STRING
            pretrain_weights:
              parameterType: STRUCT
            relabel_setup:
              parameterType: STRUCT
            retrain_grader_setup:
              parameterType: STRUCT
            rounds:
              parameterType: NUMBER_INTEGER
            score_champion_setup:
              parameterType: STRUCT
            student:
              parameterType: STRUCT
            student_training_gpus:
              parameterType: STRING
            student_weights:
              parameterType: STRUCT
            tim:
              parameterType: STRUCT
            tim_inference_gpus:
              parameterType: STRING
            train_grader_setup:
              parameterType: STRUCT
            vit_inference_gpus:
              parameterType: STRING
            vit_training_gpus:
              parameterType: STRING
            vits:
              parameterType: LIST
      comp-check-networks-in-fold:
        executorLabel: exec-check-networks-in-fold
        inputDefinitions:
          artifacts:
            ingested:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The task and the planned recipe.
        outputDefinitions:
          artifacts:
            pretrained:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
          parameters:
            champion_inference_gpus:
              parameterType: STRING
            compare_members_setup:
              parameterType: STRUCT
            distil_setup:
              parameterType: STRUCT
            ensemble:
              parameterType: STRUCT
            fuse_setup:
              parameterType: STRUCT
            grade_setup:
              parameterType: STRUCT
            grader:
              parameterType: STRUCT
            grader_inference_gpus:
              parameterType: STRING
            grader_training_gpus:
              parameterType: STRING
            grader_weights:
              parameterType: STRUCT
            inspector:
              parameterType: STRUCT
            member_inference_gpus:
              parameterType: STRING
            member_training_gpus:
              parameterType: STRING
            others:
              parameterType: LIST
            pretrain:
              parameterType: STRUCT
            pretrain_setup:
              parameterType: STRUCT
            pretrain_training_gpus:
              parameterType: STRING
            pretrain_weights:
              parameterType: STRUCT
            relabel_setup:
              parameterType: STRUCT
            retrain_grader_setup:
              parameterType: STRUCT
            rounds:
              parameterType: NUMBER_INTEGER
            score_champion_setup:
              parameterType: STRUCT
            student:
              parameterType: STRUCT
            student_training_gpus:
              parameterType: STRING
            student_weights:
              parameterType: STRUCT
            tim:
              parameterType: STRUCT
            tim_inference_gpus:
              parameterType: STRING
            train_grader_setup:
              parameterType: STRUCT
            vit_inference_gpus:
              parameterType: STRING
            vit_training_gpus:
              parameterType: STRING
            vits:
              parameterType: LIST
      comp-compare-members:
        executorLabel: exec-compare-members
        inputDefinitions:
          artifacts:
            other_votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The other members' votes.
              isArtifactList: true
            vit_votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The votes of the members that were pre-trained by MAE.
              isArtifactList: true
          parameters:
            ensemble:
              description: The terms, and how they are joined. Empty if the task has
                no lesions.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            truth:
              description: The manifest of the scored images with their labels, and
                of the unlabelled ones.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            comparison:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
      comp-compare-members-in-fold:
        executorLabel: exec-compare-members-in-fold
        inputDefinitions:
          artifacts:
            other_votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The other members' votes.
              isArtifactList: true
            vit_votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The votes of the members that were pre-trained by MAE.
              isArtifactList: true
          parameters:
            ensemble:
              description: The terms, and how they are joined. Empty if the task has
                no lesions.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            truth:
              description: The manifest of the scored images with their labels, and
                of the unlabelled ones.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            comparison:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
      comp-condition-1:
        dag:
          tasks:
            check-networks:
              cachingOptions: {}
              componentRef:
                name: comp-check-networks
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
            compare-members:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-compare-members
              dependentTasks:
              - check-networks
              - for-loop-2
              - for-loop-3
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
                  ensemble:
                    taskOutputParameter:
                      outputParameterKey: ensemble
                      producerTask: check-networks
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  setup:
                    taskOutputParameter:
                      outputParameterKey: compare_members_setup
                      producerTask: check-networks
                  truth:
                    componentInputParameter: pipelinechannel--ingest-truth
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Compare the members
            cross-validation:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-cross-validation
              inputs:
                artifacts:
                  whole:
                    componentInputArtifact: pipelinechannel--ingest-ingested
                parameters:
                  asked:
                    componentInputParameter: pipelinechannel--folds
                  folds:
                    componentInputParameter: pipelinechannel--ingest-folds
                  gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  image:
                    componentInputParameter: pipelinechannel--image
                  node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              taskInfo:
                name: Cross-validation
            distil:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-distil
              dependentTasks:
              - check-networks
              - fuse
              - gather
              - grade
              - ship-grader
              inputs:
                artifacts:
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade
                  masks:
                    taskOutputArtifact:
                      outputArtifactKey: masks
                      producerTask: fuse
                  segmenters:
                    taskOutputArtifact:
                      outputArtifactKey: segmenters
                      producerTask: gather
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-student_training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  distillation_set:
                    componentInputParameter: pipelinechannel--ingest-distillation_set
                  environment:
                    componentInputParameter: pipelinechannel--ingest-environment
                  graded:
                    componentInputParameter: pipelinechannel--ingest-graded
                  grader:
                    taskOutputParameter:
                      outputParameterKey: Output
                      producerTask: ship-grader
                  masked:
                    componentInputParameter: pipelinechannel--ingest-masked
                  pipelinechannel--check-networks-student_training_gpus:
                    taskOutputParameter:
                      outputParameterKey: student_training_gpus
                      producerTask: check-networks
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pretrained:
                    taskOutputParameter:
                      outputParameterKey: student_weights
                      producerTask: check-networks
                  settings:
                    taskOutputParameter:
                      outputParameterKey: student
                      producerTask: check-networks
                  setup:
                    taskOutputParameter:
                      outputParameterKey: distil_setup
                      producerTask: check-networks
                  validation:
                    componentInputParameter: pipelinechannel--ingest-validation
                  validation_masks:
                    componentInputParameter: pipelinechannel--ingest-validation_masks
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Distil the student
            for-loop-2:
              componentRef:
                name: comp-for-loop-2
              dependentTasks:
              - check-networks
              - list-members
              - pretrain
              inputs:
                artifacts:
                  pipelinechannel--pretrain-encoder:
                    taskOutputArtifact:
                      outputArtifactKey: encoder
                      producerTask: pretrain
                parameters:
                  pipelinechannel--check-networks-vit_inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: vit_inference_gpus
                      producerTask: check-networks
                  pipelinechannel--check-networks-vit_training_gpus:
                    taskOutputParameter:
                      outputParameterKey: vit_training_gpus
                      producerTask: check-networks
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
              - check-networks
              - list-members-2
              inputs:
                parameters:
                  pipelinechannel--check-networks-member_inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: member_inference_gpus
                      producerTask: check-networks
                  pipelinechannel--check-networks-member_training_gpus:
                    taskOutputParameter:
                      outputParameterKey: member_training_gpus
                      producerTask: check-networks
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
              - check-networks
              - for-loop-2
              - for-loop-3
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
                  ensemble:
                    taskOutputParameter:
                      outputParameterKey: ensemble
                      producerTask: check-networks
                  images:
                    componentInputParameter: pipelinechannel--ingest-queries
                  inspector:
                    taskOutputParameter:
                      outputParameterKey: inspector
                      producerTask: check-networks
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  setup:
                    taskOutputParameter:
                      outputParameterKey: fuse_setup
                      producerTask: check-networks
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
                      outputArtifactKey: pipelinechannel--fine-tune-2-member
                      producerTask: for-loop-3
                  vit_members:
                    taskOutputArtifact:
                      outputArtifactKey: pipelinechannel--fine-tune-member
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
            grade:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-grade
              dependentTasks:
              - check-networks
              - ship-grader
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-grader_inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  grader:
                    taskOutputParameter:
                      outputParameterKey: Output
                      producerTask: ship-grader
                  images:
                    componentInputParameter: pipelinechannel--ingest-queries
                  pipelinechannel--check-networks-grader_inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: grader_inference_gpus
                      producerTask: check-networks
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  settings:
                    taskOutputParameter:
                      outputParameterKey: grader
                      producerTask: check-networks
                  setup:
                    taskOutputParameter:
                      outputParameterKey: grade_setup
                      producerTask: check-networks
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Grade the images
            list-members:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-list-members
              dependentTasks:
              - check-networks
              inputs:
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  members:
                    taskOutputParameter:
                      outputParameterKey: vits
                      producerTask: check-networks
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
              - check-networks
              inputs:
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  members:
                    taskOutputParameter:
                      outputParameterKey: others
                      producerTask: check-networks
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: List other members
            pretrain:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-pretrain
              dependentTasks:
              - check-networks
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-pretrain_training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--ingest-environment
                  images:
                    componentInputParameter: pipelinechannel--ingest-pretraining
                  pipelinechannel--check-networks-pretrain_training_gpus:
                    taskOutputParameter:
                      outputParameterKey: pretrain_training_gpus
                      producerTask: check-networks
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pretrained:
                    taskOutputParameter:
                      outputParameterKey: pretrain_weights
                      producerTask: check-networks
                  settings:
                    taskOutputParameter:
                      outputParameterKey: pretrain
                      producerTask: check-networks
                  setup:
                    taskOutputParameter:
                      outputParameterKey: pretrain_setup
                      producerTask: check-networks
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: MAE pre-training
            publish:
              cachingOptions: {}
              componentRef:
                name: comp-publish
              dependentTasks:
              - check-networks
              - compare-members
              - cross-validation
              - distil
              - fuse
              - gather
              - grade
              - score-champion
              - ship-grader
              inputs:
                artifacts:
                  champion:
                    taskOutputArtifact:
                      outputArtifactKey: outcomes
                      producerTask: score-champion
                  comparison:
                    taskOutputArtifact:
                      outputArtifactKey: comparison
                      producerTask: compare-members
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade
                  ingested:
                    componentInputArtifact: pipelinechannel--ingest-ingested
                  masks:
                    taskOutputArtifact:
                      outputArtifactKey: masks
                      producerTask: fuse
                  pretrained:
                    taskOutputArtifact:
                      outputArtifactKey: pretrained
                      producerTask: check-networks
                  segmenters:
                    taskOutputArtifact:
                      outputArtifactKey: segmenters
                      producerTask: gather
                  student:
                    taskOutputArtifact:
                      outputArtifactKey: student
                      producerTask: distil
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  grader:
                    taskOutputParameter:
                      outputParameterKey: Output
                      producerTask: ship-grader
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
            score-champion:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-score-champion
              dependentTasks:
              - check-networks
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-champion_inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  contest:
                    componentInputParameter: pipelinechannel--ingest-contest
                  model:
                    componentInputParameter: pipelinechannel--ingest-champion
                  pipelinechannel--check-networks-champion_inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: champion_inference_gpus
                      producerTask: check-networks
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  setup:
                    taskOutputParameter:
                      outputParameterKey: score_champion_setup
                      producerTask: check-networks
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Score the champion
            ship-grader:
              cachingOptions: {}
              componentRef:
                name: comp-ship-grader
              dependentTasks:
              - tim-loop
              inputs:
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--ingest-environment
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
                name: Ship the grader
            tim-loop:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-tim-loop
              dependentTasks:
              - check-networks
              - fuse
              - train-grader
              inputs:
                artifacts:
                  areas:
                    taskOutputArtifact:
                      outputArtifactKey: areas
                      producerTask: fuse
                  first_grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: train-grader
                parameters:
                  environment:
                    componentInputParameter: pipelinechannel--ingest-environment
                  gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  graded:
                    componentInputParameter: pipelinechannel--ingest-graded
                  image:
                    componentInputParameter: pipelinechannel--image
                  inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: tim_inference_gpus
                      producerTask: check-networks
                  network:
                    taskOutputParameter:
                      outputParameterKey: grader
                      producerTask: check-networks
                  node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pool:
                    componentInputParameter: pipelinechannel--ingest-pool
                  relabel_setup:
                    taskOutputParameter:
                      outputParameterKey: relabel_setup
                      producerTask: check-networks
                  retrain_setup:
                    taskOutputParameter:
                      outputParameterKey: retrain_grader_setup
                      producerTask: check-networks
                  rounds:
                    taskOutputParameter:
                      outputParameterKey: rounds
                      producerTask: check-networks
                  settings:
                    taskOutputParameter:
                      outputParameterKey: tim
                      producerTask: check-networks
                  store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  tolerations:
                    componentInputParameter: pipelinechannel--tolerations
                  training_gpus:
                    taskOutputParameter:
                      outputParameterKey: grader_training_gpus
                      producerTask: check-networks
                  validation:
                    componentInputParameter: pipelinechannel--ingest-validation
              taskInfo:
                name: TIM loop
            train-grader:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-train-grader
              dependentTasks:
              - check-networks
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-grader_training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--ingest-environment
                  graded:
                    componentInputParameter: pipelinechannel--ingest-graded
                  pipelinechannel--check-networks-grader_training_gpus:
                    taskOutputParameter:
                      outputParameterKey: grader_training_gpus
                      producerTask: check-networks
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pretrained:
                    taskOutputParameter:
                      outputParameterKey: grader_weights
                      producerTask: check-networks
                  settings:
                    taskOutputParameter:
                      outputParameterKey: grader
                      producerTask: check-networks
                  setup:
                    taskOutputParameter:
                      outputParameterKey: train_grader_setup
                      producerTask: check-networks
                  validation:
                    componentInputParameter: pipelinechannel--ingest-validation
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
            pipelinechannel--folds:
              parameterType: STRING
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--ingest-Output:
              parameterType: BOOLEAN
            pipelinechannel--ingest-champion:
              parameterType: STRING
            pipelinechannel--ingest-contest:
              parameterType: STRING
            pipelinechannel--ingest-distillation_set:
              parameterType: STRING
            pipelinechannel--ingest-environment:
              parameterType: STRUCT
            pipelinechannel--ingest-folds:
              parameterType: LIST
            pipelinechannel--ingest-graded:
              parameterType: STRING
            pipelinechannel--ingest-masked:
              parameterType: STRING
            pipelinechannel--ingest-pool:
              parameterType: STRING
            pipelinechannel--ingest-pretraining:
              parameterType: STRING
            pipelinechannel--ingest-queries:
              parameterType: STRING
            pipelinechannel--ingest-truth:
              parameterType: STRING
            pipelinechannel--ingest-validation:
              parameterType: STRING
            pipelinechannel--ingest-validation_masks:
              parameterType: STRING
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--out:
              parameterType: STRING
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-1-in-fold:
        dag:
          tasks:
            for-loop-2:
              componentRef:
                name: comp-for-loop-2-in-fold
              inputs:
                artifacts:
                  pipelinechannel--whole:
                    componentInputArtifact: pipelinechannel--whole
                parameters:
                  pipelinechannel--asked:
                    componentInputParameter: pipelinechannel--asked
                  pipelinechannel--folds:
                    componentInputParameter: pipelinechannel--folds
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
              parameterIterator:
                itemInput: pipelinechannel--folds-loop-item
                items:
                  inputParameter: pipelinechannel--folds
              taskInfo:
                name: folds
        inputDefinitions:
          artifacts:
            pipelinechannel--whole:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
          parameters:
            pipelinechannel--asked:
              parameterType: STRING
            pipelinechannel--folds:
              parameterType: LIST
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-condition-1-in-tim:
        dag:
          tasks:
            another-round-2:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-2-in-tim
              dependentTasks:
              - relabel-2
              inputs:
                artifacts:
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-2
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  rounds:
                    componentInputParameter: pipelinechannel--rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            condition-2:
              componentRef:
                name: comp-condition-2-in-tim
              dependentTasks:
              - another-round-2
              - relabel-2
              - retrain-grader
              inputs:
                artifacts:
                  pipelinechannel--areas:
                    componentInputArtifact: pipelinechannel--areas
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
                  pipelinechannel--environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--graded:
                    componentInputParameter: pipelinechannel--graded
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pipelinechannel--network:
                    componentInputParameter: pipelinechannel--network
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--pool:
                    componentInputParameter: pipelinechannel--pool
                  pipelinechannel--relabel_setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  pipelinechannel--retrain_setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  pipelinechannel--rounds:
                    componentInputParameter: pipelinechannel--rounds
                  pipelinechannel--settings:
                    componentInputParameter: pipelinechannel--settings
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pipelinechannel--validation:
                    componentInputParameter: pipelinechannel--validation
              taskInfo:
                name: Round 2
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-2-Output']
                  == true
            relabel-2:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-2-in-tim
              dependentTasks:
              - retrain-grader
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: pipelinechannel--areas
                  grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: retrain-grader
                  previous:
                    componentInputArtifact: pipelinechannel--relabel-review
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 1.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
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
                name: comp-retrain-grader-in-tim
              inputs:
                artifacts:
                  labels:
                    componentInputArtifact: pipelinechannel--relabel-labels
                  previous:
                    componentInputArtifact: pipelinechannel--first_grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  graded:
                    componentInputParameter: pipelinechannel--graded
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 1.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 1
        inputDefinitions:
          artifacts:
            pipelinechannel--areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
            pipelinechannel--first_grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            pipelinechannel--relabel-labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
            pipelinechannel--relabel-review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
          parameters:
            pipelinechannel--another-round-Output:
              parameterType: BOOLEAN
            pipelinechannel--environment:
              parameterType: STRUCT
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--graded:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--inference_gpus:
              parameterType: STRING
            pipelinechannel--network:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--pool:
              parameterType: STRING
            pipelinechannel--relabel_setup:
              parameterType: STRUCT
            pipelinechannel--retrain_setup:
              parameterType: STRUCT
            pipelinechannel--rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--settings:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
            pipelinechannel--training_gpus:
              parameterType: STRING
            pipelinechannel--validation:
              parameterType: STRING
      comp-condition-1-in-tim-in-fold:
        dag:
          tasks:
            another-round-2:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-2-in-tim-in-fold
              dependentTasks:
              - relabel-2
              inputs:
                artifacts:
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-2
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  rounds:
                    componentInputParameter: pipelinechannel--rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            condition-2:
              componentRef:
                name: comp-condition-2-in-tim-in-fold
              dependentTasks:
              - another-round-2
              - relabel-2
              - retrain-grader
              inputs:
                artifacts:
                  pipelinechannel--areas:
                    componentInputArtifact: pipelinechannel--areas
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
                  pipelinechannel--environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--graded:
                    componentInputParameter: pipelinechannel--graded
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pipelinechannel--network:
                    componentInputParameter: pipelinechannel--network
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--pool:
                    componentInputParameter: pipelinechannel--pool
                  pipelinechannel--relabel_setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  pipelinechannel--retrain_setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  pipelinechannel--rounds:
                    componentInputParameter: pipelinechannel--rounds
                  pipelinechannel--settings:
                    componentInputParameter: pipelinechannel--settings
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pipelinechannel--validation:
                    componentInputParameter: pipelinechannel--validation
              taskInfo:
                name: Round 2
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-2-Output']
                  == true
            relabel-2:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-2-in-tim-in-fold
              dependentTasks:
              - retrain-grader
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: pipelinechannel--areas
                  grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: retrain-grader
                  previous:
                    componentInputArtifact: pipelinechannel--relabel-review
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 1.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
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
                name: comp-retrain-grader-in-tim-in-fold
              inputs:
                artifacts:
                  labels:
                    componentInputArtifact: pipelinechannel--relabel-labels
                  previous:
                    componentInputArtifact: pipelinechannel--first_grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  graded:
                    componentInputParameter: pipelinechannel--graded
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 1.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 1
        inputDefinitions:
          artifacts:
            pipelinechannel--areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
            pipelinechannel--first_grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
            pipelinechannel--relabel-labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
            pipelinechannel--relabel-review:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
          parameters:
            pipelinechannel--another-round-Output:
              parameterType: BOOLEAN
            pipelinechannel--environment:
              parameterType: STRUCT
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--graded:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--inference_gpus:
              parameterType: STRING
            pipelinechannel--network:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--pool:
              parameterType: STRING
            pipelinechannel--relabel_setup:
              parameterType: STRUCT
            pipelinechannel--retrain_setup:
              parameterType: STRUCT
            pipelinechannel--rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--settings:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
            pipelinechannel--training_gpus:
              parameterType: STRING
            pipelinechannel--validation:
              parameterType: STRING
      comp-condition-2-in-tim:
        dag:
          tasks:
            another-round-3:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-3-in-tim
              dependentTasks:
              - relabel-3
              inputs:
                artifacts:
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-3
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  rounds:
                    componentInputParameter: pipelinechannel--rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            condition-3:
              componentRef:
                name: comp-condition-3-in-tim
              dependentTasks:
              - another-round-3
              - relabel-3
              - retrain-grader-2
              inputs:
                artifacts:
                  pipelinechannel--areas:
                    componentInputArtifact: pipelinechannel--areas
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
                  pipelinechannel--environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--graded:
                    componentInputParameter: pipelinechannel--graded
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pipelinechannel--network:
                    componentInputParameter: pipelinechannel--network
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--pool:
                    componentInputParameter: pipelinechannel--pool
                  pipelinechannel--relabel_setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  pipelinechannel--retrain_setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  pipelinechannel--rounds:
                    componentInputParameter: pipelinechannel--rounds
                  pipelinechannel--settings:
                    componentInputParameter: pipelinechannel--settings
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pipelinechannel--validation:
                    componentInputParameter: pipelinechannel--validation
              taskInfo:
                name: Round 3
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-3-Output']
                  == true
            relabel-3:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-3-in-tim
              dependentTasks:
              - retrain-grader-2
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: pipelinechannel--areas
                  grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: retrain-grader-2
                  previous:
                    componentInputArtifact: pipelinechannel--relabel-2-review
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 2.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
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
                name: comp-retrain-grader-2-in-tim
              inputs:
                artifacts:
                  labels:
                    componentInputArtifact: pipelinechannel--relabel-2-labels
                  previous:
                    componentInputArtifact: pipelinechannel--retrain-grader-grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  graded:
                    componentInputParameter: pipelinechannel--graded
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 2.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 2
        inputDefinitions:
          artifacts:
            pipelinechannel--areas:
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
            pipelinechannel--environment:
              parameterType: STRUCT
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--graded:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--inference_gpus:
              parameterType: STRING
            pipelinechannel--network:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--pool:
              parameterType: STRING
            pipelinechannel--relabel_setup:
              parameterType: STRUCT
            pipelinechannel--retrain_setup:
              parameterType: STRUCT
            pipelinechannel--rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--settings:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
            pipelinechannel--training_gpus:
              parameterType: STRING
            pipelinechannel--validation:
              parameterType: STRING
      comp-condition-2-in-tim-in-fold:
        dag:
          tasks:
            another-round-3:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-3-in-tim-in-fold
              dependentTasks:
              - relabel-3
              inputs:
                artifacts:
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-3
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  rounds:
                    componentInputParameter: pipelinechannel--rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            condition-3:
              componentRef:
                name: comp-condition-3-in-tim-in-fold
              dependentTasks:
              - another-round-3
              - relabel-3
              - retrain-grader-2
              inputs:
                artifacts:
                  pipelinechannel--areas:
                    componentInputArtifact: pipelinechannel--areas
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
                  pipelinechannel--environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--graded:
                    componentInputParameter: pipelinechannel--graded
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pipelinechannel--network:
                    componentInputParameter: pipelinechannel--network
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--pool:
                    componentInputParameter: pipelinechannel--pool
                  pipelinechannel--relabel_setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  pipelinechannel--retrain_setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  pipelinechannel--rounds:
                    componentInputParameter: pipelinechannel--rounds
                  pipelinechannel--settings:
                    componentInputParameter: pipelinechannel--settings
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pipelinechannel--validation:
                    componentInputParameter: pipelinechannel--validation
              taskInfo:
                name: Round 3
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-3-Output']
                  == true
            relabel-3:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-3-in-tim-in-fold
              dependentTasks:
              - retrain-grader-2
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: pipelinechannel--areas
                  grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: retrain-grader-2
                  previous:
                    componentInputArtifact: pipelinechannel--relabel-2-review
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 2.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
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
                name: comp-retrain-grader-2-in-tim-in-fold
              inputs:
                artifacts:
                  labels:
                    componentInputArtifact: pipelinechannel--relabel-2-labels
                  previous:
                    componentInputArtifact: pipelinechannel--retrain-grader-grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  graded:
                    componentInputParameter: pipelinechannel--graded
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 2.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 2
        inputDefinitions:
          artifacts:
            pipelinechannel--areas:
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
            pipelinechannel--environment:
              parameterType: STRUCT
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--graded:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--inference_gpus:
              parameterType: STRING
            pipelinechannel--network:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--pool:
              parameterType: STRING
            pipelinechannel--relabel_setup:
              parameterType: STRUCT
            pipelinechannel--retrain_setup:
              parameterType: STRUCT
            pipelinechannel--rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--settings:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
            pipelinechannel--training_gpus:
              parameterType: STRING
            pipelinechannel--validation:
              parameterType: STRING
      comp-condition-3-in-tim:
        dag:
          tasks:
            another-round-4:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-4-in-tim
              dependentTasks:
              - relabel-4
              inputs:
                artifacts:
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-4
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  rounds:
                    componentInputParameter: pipelinechannel--rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            condition-4:
              componentRef:
                name: comp-condition-4-in-tim
              dependentTasks:
              - another-round-4
              - relabel-4
              - retrain-grader-3
              inputs:
                artifacts:
                  pipelinechannel--areas:
                    componentInputArtifact: pipelinechannel--areas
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
                  pipelinechannel--environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--graded:
                    componentInputParameter: pipelinechannel--graded
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pipelinechannel--network:
                    componentInputParameter: pipelinechannel--network
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--pool:
                    componentInputParameter: pipelinechannel--pool
                  pipelinechannel--relabel_setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  pipelinechannel--retrain_setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  pipelinechannel--rounds:
                    componentInputParameter: pipelinechannel--rounds
                  pipelinechannel--settings:
                    componentInputParameter: pipelinechannel--settings
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pipelinechannel--validation:
                    componentInputParameter: pipelinechannel--validation
              taskInfo:
                name: Round 4
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-4-Output']
                  == true
            relabel-4:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-4-in-tim
              dependentTasks:
              - retrain-grader-3
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: pipelinechannel--areas
                  grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: retrain-grader-3
                  previous:
                    componentInputArtifact: pipelinechannel--relabel-3-review
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 3.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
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
                name: comp-retrain-grader-3-in-tim
              inputs:
                artifacts:
                  labels:
                    componentInputArtifact: pipelinechannel--relabel-3-labels
                  previous:
                    componentInputArtifact: pipelinechannel--retrain-grader-2-grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  graded:
                    componentInputParameter: pipelinechannel--graded
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 3.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 3
        inputDefinitions:
          artifacts:
            pipelinechannel--areas:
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
            pipelinechannel--environment:
              parameterType: STRUCT
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--graded:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--inference_gpus:
              parameterType: STRING
            pipelinechannel--network:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--pool:
              parameterType: STRING
            pipelinechannel--relabel_setup:
              parameterType: STRUCT
            pipelinechannel--retrain_setup:
              parameterType: STRUCT
            pipelinechannel--rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--settings:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
            pipelinechannel--training_gpus:
              parameterType: STRING
            pipelinechannel--validation:
              parameterType: STRING
      comp-condition-3-in-tim-in-fold:
        dag:
          tasks:
            another-round-4:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-4-in-tim-in-fold
              dependentTasks:
              - relabel-4
              inputs:
                artifacts:
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-4
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  rounds:
                    componentInputParameter: pipelinechannel--rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            condition-4:
              componentRef:
                name: comp-condition-4-in-tim-in-fold
              dependentTasks:
              - another-round-4
              - relabel-4
              - retrain-grader-3
              inputs:
                artifacts:
                  pipelinechannel--areas:
                    componentInputArtifact: pipelinechannel--areas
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
                  pipelinechannel--environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--graded:
                    componentInputParameter: pipelinechannel--graded
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pipelinechannel--network:
                    componentInputParameter: pipelinechannel--network
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--pool:
                    componentInputParameter: pipelinechannel--pool
                  pipelinechannel--relabel_setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  pipelinechannel--retrain_setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  pipelinechannel--rounds:
                    componentInputParameter: pipelinechannel--rounds
                  pipelinechannel--settings:
                    componentInputParameter: pipelinechannel--settings
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pipelinechannel--validation:
                    componentInputParameter: pipelinechannel--validation
              taskInfo:
                name: Round 4
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-4-Output']
                  == true
            relabel-4:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-4-in-tim-in-fold
              dependentTasks:
              - retrain-grader-3
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: pipelinechannel--areas
                  grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: retrain-grader-3
                  previous:
                    componentInputArtifact: pipelinechannel--relabel-3-review
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 3.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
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
                name: comp-retrain-grader-3-in-tim-in-fold
              inputs:
                artifacts:
                  labels:
                    componentInputArtifact: pipelinechannel--relabel-3-labels
                  previous:
                    componentInputArtifact: pipelinechannel--retrain-grader-2-grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  graded:
                    componentInputParameter: pipelinechannel--graded
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 3.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 3
        inputDefinitions:
          artifacts:
            pipelinechannel--areas:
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
            pipelinechannel--environment:
              parameterType: STRUCT
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--graded:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--inference_gpus:
              parameterType: STRING
            pipelinechannel--network:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--pool:
              parameterType: STRING
            pipelinechannel--relabel_setup:
              parameterType: STRUCT
            pipelinechannel--retrain_setup:
              parameterType: STRUCT
            pipelinechannel--rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--settings:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
            pipelinechannel--training_gpus:
              parameterType: STRING
            pipelinechannel--validation:
              parameterType: STRING
      comp-condition-4-in-tim:
        dag:
          tasks:
            another-round-5:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-5-in-tim
              dependentTasks:
              - relabel-5
              inputs:
                artifacts:
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-5
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  rounds:
                    componentInputParameter: pipelinechannel--rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            condition-5:
              componentRef:
                name: comp-condition-5-in-tim
              dependentTasks:
              - another-round-5
              - relabel-5
              - retrain-grader-4
              inputs:
                artifacts:
                  pipelinechannel--areas:
                    componentInputArtifact: pipelinechannel--areas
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
                  pipelinechannel--environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--graded:
                    componentInputParameter: pipelinechannel--graded
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pipelinechannel--network:
                    componentInputParameter: pipelinechannel--network
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--pool:
                    componentInputParameter: pipelinechannel--pool
                  pipelinechannel--relabel_setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  pipelinechannel--retrain_setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  pipelinechannel--rounds:
                    componentInputParameter: pipelinechannel--rounds
                  pipelinechannel--settings:
                    componentInputParameter: pipelinechannel--settings
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pipelinechannel--validation:
                    componentInputParameter: pipelinechannel--validation
              taskInfo:
                name: Round 5
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-5-Output']
                  == true
            relabel-5:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-5-in-tim
              dependentTasks:
              - retrain-grader-4
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: pipelinechannel--areas
                  grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: retrain-grader-4
                  previous:
                    componentInputArtifact: pipelinechannel--relabel-4-review
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 4.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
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
                name: comp-retrain-grader-4-in-tim
              inputs:
                artifacts:
                  labels:
                    componentInputArtifact: pipelinechannel--relabel-4-labels
                  previous:
                    componentInputArtifact: pipelinechannel--retrain-grader-3-grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  graded:
                    componentInputParameter: pipelinechannel--graded
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 4.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 4
        inputDefinitions:
          artifacts:
            pipelinechannel--areas:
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
            pipelinechannel--environment:
              parameterType: STRUCT
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--graded:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--inference_gpus:
              parameterType: STRING
            pipelinechannel--network:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--pool:
              parameterType: STRING
            pipelinechannel--relabel_setup:
              parameterType: STRUCT
            pipelinechannel--retrain_setup:
              parameterType: STRUCT
            pipelinechannel--rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--settings:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
            pipelinechannel--training_gpus:
              parameterType: STRING
            pipelinechannel--validation:
              parameterType: STRING
      comp-condition-4-in-tim-in-fold:
        dag:
          tasks:
            another-round-5:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-5-in-tim-in-fold
              dependentTasks:
              - relabel-5
              inputs:
                artifacts:
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-5
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  rounds:
                    componentInputParameter: pipelinechannel--rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            condition-5:
              componentRef:
                name: comp-condition-5-in-tim-in-fold
              dependentTasks:
              - another-round-5
              - relabel-5
              - retrain-grader-4
              inputs:
                artifacts:
                  pipelinechannel--areas:
                    componentInputArtifact: pipelinechannel--areas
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
                  pipelinechannel--environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--graded:
                    componentInputParameter: pipelinechannel--graded
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pipelinechannel--network:
                    componentInputParameter: pipelinechannel--network
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pipelinechannel--pool:
                    componentInputParameter: pipelinechannel--pool
                  pipelinechannel--relabel_setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  pipelinechannel--retrain_setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  pipelinechannel--rounds:
                    componentInputParameter: pipelinechannel--rounds
                  pipelinechannel--settings:
                    componentInputParameter: pipelinechannel--settings
                  pipelinechannel--store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: pipelinechannel--tolerations
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pipelinechannel--validation:
                    componentInputParameter: pipelinechannel--validation
              taskInfo:
                name: Round 5
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-5-Output']
                  == true
            relabel-5:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-5-in-tim-in-fold
              dependentTasks:
              - retrain-grader-4
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: pipelinechannel--areas
                  grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: retrain-grader-4
                  previous:
                    componentInputArtifact: pipelinechannel--relabel-4-review
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 4.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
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
                name: comp-retrain-grader-4-in-tim-in-fold
              inputs:
                artifacts:
                  labels:
                    componentInputArtifact: pipelinechannel--relabel-4-labels
                  previous:
                    componentInputArtifact: pipelinechannel--retrain-grader-3-grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  graded:
                    componentInputParameter: pipelinechannel--graded
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 4.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 4
        inputDefinitions:
          artifacts:
            pipelinechannel--areas:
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
            pipelinechannel--environment:
              parameterType: STRUCT
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--graded:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--inference_gpus:
              parameterType: STRING
            pipelinechannel--network:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--pool:
              parameterType: STRING
            pipelinechannel--relabel_setup:
              parameterType: STRUCT
            pipelinechannel--retrain_setup:
              parameterType: STRUCT
            pipelinechannel--rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--settings:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
            pipelinechannel--training_gpus:
              parameterType: STRING
            pipelinechannel--validation:
              parameterType: STRING
      comp-condition-5-in-tim:
        dag:
          tasks:
            another-round-6:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-6-in-tim
              dependentTasks:
              - relabel-6
              inputs:
                artifacts:
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-6
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  rounds:
                    componentInputParameter: pipelinechannel--rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            relabel-6:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-6-in-tim
              dependentTasks:
              - retrain-grader-5
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: pipelinechannel--areas
                  grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: retrain-grader-5
                  previous:
                    componentInputArtifact: pipelinechannel--relabel-5-review
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 5.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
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
                name: comp-retrain-grader-5-in-tim
              inputs:
                artifacts:
                  labels:
                    componentInputArtifact: pipelinechannel--relabel-5-labels
                  previous:
                    componentInputArtifact: pipelinechannel--retrain-grader-4-grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  graded:
                    componentInputParameter: pipelinechannel--graded
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 5.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 5
        inputDefinitions:
          artifacts:
            pipelinechannel--areas:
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
            pipelinechannel--environment:
              parameterType: STRUCT
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--graded:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--inference_gpus:
              parameterType: STRING
            pipelinechannel--network:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--pool:
              parameterType: STRING
            pipelinechannel--relabel_setup:
              parameterType: STRUCT
            pipelinechannel--retrain_setup:
              parameterType: STRUCT
            pipelinechannel--rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--settings:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
            pipelinechannel--training_gpus:
              parameterType: STRING
            pipelinechannel--validation:
              parameterType: STRING
      comp-condition-5-in-tim-in-fold:
        dag:
          tasks:
            another-round-6:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-6-in-tim-in-fold
              dependentTasks:
              - relabel-6
              inputs:
                artifacts:
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel-6
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  rounds:
                    componentInputParameter: pipelinechannel--rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            relabel-6:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-6-in-tim-in-fold
              dependentTasks:
              - retrain-grader-5
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: pipelinechannel--areas
                  grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: retrain-grader-5
                  previous:
                    componentInputArtifact: pipelinechannel--relabel-5-review
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 5.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: pipelinechannel--inference_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--relabel_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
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
                name: comp-retrain-grader-5-in-tim-in-fold
              inputs:
                artifacts:
                  labels:
                    componentInputArtifact: pipelinechannel--relabel-5-labels
                  previous:
                    componentInputArtifact: pipelinechannel--retrain-grader-4-grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--environment
                  graded:
                    componentInputParameter: pipelinechannel--graded
                  network:
                    componentInputParameter: pipelinechannel--network
                  number:
                    runtimeValue:
                      constant: 5.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--training_gpus:
                    componentInputParameter: pipelinechannel--training_gpus
                  pool:
                    componentInputParameter: pipelinechannel--pool
                  settings:
                    componentInputParameter: pipelinechannel--settings
                  setup:
                    componentInputParameter: pipelinechannel--retrain_setup
                  validation:
                    componentInputParameter: pipelinechannel--validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Retrain the grader, round 5
        inputDefinitions:
          artifacts:
            pipelinechannel--areas:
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
            pipelinechannel--environment:
              parameterType: STRUCT
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--graded:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--inference_gpus:
              parameterType: STRING
            pipelinechannel--network:
              parameterType: STRUCT
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--pool:
              parameterType: STRING
            pipelinechannel--relabel_setup:
              parameterType: STRUCT
            pipelinechannel--retrain_setup:
              parameterType: STRUCT
            pipelinechannel--rounds:
              parameterType: NUMBER_INTEGER
            pipelinechannel--settings:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
            pipelinechannel--training_gpus:
              parameterType: STRING
            pipelinechannel--validation:
              parameterType: STRING
      comp-cross-validation:
        dag:
          tasks:
            condition-1:
              componentRef:
                name: comp-condition-1-in-fold
              inputs:
                artifacts:
                  pipelinechannel--whole:
                    componentInputArtifact: whole
                parameters:
                  pipelinechannel--asked:
                    componentInputParameter: asked
                  pipelinechannel--folds:
                    componentInputParameter: folds
                  pipelinechannel--gpu_type:
                    componentInputParameter: gpu_type
                  pipelinechannel--image:
                    componentInputParameter: image
                  pipelinechannel--node_selector:
                    componentInputParameter: node_selector
                  pipelinechannel--store_secret:
                    componentInputParameter: store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: tolerations
              taskInfo:
                name: Folds are asked for
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--asked'] != ''
        inputDefinitions:
          artifacts:
            whole:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
          parameters:
            asked:
              parameterType: STRING
            folds:
              parameterType: LIST
            gpu_type:
              parameterType: STRING
            image:
              parameterType: STRING
            node_selector:
              parameterType: STRUCT
            store_secret:
              parameterType: STRING
            tolerations:
              parameterType: LIST
      comp-distil:
        executorLabel: exec-distil
        inputDefinitions:
          artifacts:
            grades:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The shipped grader's probabilities.
            masks:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The ensemble's masks.
            segmenters:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The members' weights.
          parameters:
            distillation_set:
              description: The manifest of the images that the ensemble labels for
                it.
              parameterType: STRING
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            grader:
              description: The address of the shipped grader.
              parameterType: STRING
            masked:
              description: The manifest of the training images that have masks.
              parameterType: STRING
            pretrained:
              description: The SHA-256 of the starting weights, by their source.
              parameterType: STRUCT
            settings:
              description: The student's networks. Empty if the recipe has no student.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
            validation_masks:
              description: The manifest of the validation images that have masks.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            student:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-fine-tune:
        executorLabel: exec-fine-tune
        inputDefinitions:
          artifacts:
            encoder:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The ViT from pre-training.
              isOptional: true
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            masked:
              description: The manifest of the training images that have masks.
              parameterType: STRING
            name:
              description: The member's name in the recipe.
              parameterType: STRING
            pretrained:
              description: The SHA-256 of the starting weights, by their source.
              parameterType: STRUCT
            settings:
              description: Its family, encoder and schedule.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation_masks:
              description: The manifest of the validation images that have masks.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            member:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-fine-tune-2:
        executorLabel: exec-fine-tune-2
        inputDefinitions:
          artifacts:
            encoder:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The ViT from pre-training.
              isOptional: true
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            masked:
              description: The manifest of the training images that have masks.
              parameterType: STRING
            name:
              description: The member's name in the recipe.
              parameterType: STRING
            pretrained:
              description: The SHA-256 of the starting weights, by their source.
              parameterType: STRUCT
            settings:
              description: Its family, encoder and schedule.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation_masks:
              description: The manifest of the validation images that have masks.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            member:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-fine-tune-2-in-fold:
        executorLabel: exec-fine-tune-2-in-fold
        inputDefinitions:
          artifacts:
            encoder:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The ViT from pre-training.
              isOptional: true
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            masked:
              description: The manifest of the training images that have masks.
              parameterType: STRING
            name:
              description: The member's name in the recipe.
              parameterType: STRING
            pretrained:
              description: The SHA-256 of the starting weights, by their source.
              parameterType: STRUCT
            settings:
              description: Its family, encoder and schedule.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation_masks:
              description: The manifest of the validation images that have masks.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            member:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-fine-tune-in-fold:
        executorLabel: exec-fine-tune-in-fold
        inputDefinitions:
          artifacts:
            encoder:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The ViT from pre-training.
              isOptional: true
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            masked:
              description: The manifest of the training images that have masks.
              parameterType: STRING
            name:
              description: The member's name in the recipe.
              parameterType: STRING
            pretrained:
              description: The SHA-256 of the starting weights, by their source.
              parameterType: STRUCT
            settings:
              description: Its family, encoder and schedule.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation_masks:
              description: The manifest of the validation images that have masks.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            member:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-for-loop-2:
        dag:
          outputs:
            artifacts:
              pipelinechannel--fine-tune-member:
                artifactSelectors:
                - outputArtifactKey: member
                  producerSubtask: fine-tune
              pipelinechannel--segment-votes:
                artifactSelectors:
                - outputArtifactKey: votes
                  producerSubtask: segment
          tasks:
            fine-tune:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-fine-tune
              inputs:
                artifacts:
                  encoder:
                    componentInputArtifact: pipelinechannel--pretrain-encoder
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-vit_training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["environment"]
                  masked:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["masked"]
                  name:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["member"]
                  pipelinechannel--check-networks-vit_training_gpus:
                    componentInputParameter: pipelinechannel--check-networks-vit_training_gpus
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pretrained:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["pretrained"]
                  settings:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["settings"]
                  setup:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["fine_tune_setup"]
                  validation_masks:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["validation_masks"]
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Train member
            segment:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-segment
              dependentTasks:
              - fine-tune
              inputs:
                artifacts:
                  member:
                    taskOutputArtifact:
                      outputArtifactKey: member
                      producerTask: fine-tune
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-vit_inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  fusion:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["fusion"]
                  images:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["queries"]
                  name:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["member"]
                  pipelinechannel--check-networks-vit_inference_gpus:
                    componentInputParameter: pipelinechannel--check-networks-vit_inference_gpus
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  settings:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["settings"]
                  setup:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["segment_setup"]
                  terms:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["terms"]
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Segment with member
        inputDefinitions:
          artifacts:
            pipelinechannel--pretrain-encoder:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
          parameters:
            pipelinechannel--check-networks-vit_inference_gpus:
              parameterType: STRING
            pipelinechannel--check-networks-vit_training_gpus:
              parameterType: STRING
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
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
        outputDefinitions:
          artifacts:
            pipelinechannel--fine-tune-member:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              isArtifactList: true
            pipelinechannel--segment-votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              isArtifactList: true
      comp-for-loop-2-in-fold:
        dag:
          tasks:
            check-networks:
              cachingOptions: {}
              componentRef:
                name: comp-check-networks-in-fold
              dependentTasks:
              - open-fold
              inputs:
                artifacts:
                  ingested:
                    taskOutputArtifact:
                      outputArtifactKey: ingested
                      producerTask: open-fold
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
            compare-members:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-compare-members-in-fold
              dependentTasks:
              - check-networks
              - for-loop-3
              - for-loop-4
              - open-fold
              inputs:
                artifacts:
                  other_votes:
                    taskOutputArtifact:
                      outputArtifactKey: pipelinechannel--segment-2-votes
                      producerTask: for-loop-4
                  vit_votes:
                    taskOutputArtifact:
                      outputArtifactKey: pipelinechannel--segment-votes
                      producerTask: for-loop-3
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  ensemble:
                    taskOutputParameter:
                      outputParameterKey: ensemble
                      producerTask: check-networks
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  setup:
                    taskOutputParameter:
                      outputParameterKey: compare_members_setup
                      producerTask: check-networks
                  truth:
                    taskOutputParameter:
                      outputParameterKey: truth
                      producerTask: open-fold
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Compare the members
            for-loop-3:
              componentRef:
                name: comp-for-loop-3-in-fold
              dependentTasks:
              - check-networks
              - list-members
              - pretrain
              inputs:
                artifacts:
                  pipelinechannel--pretrain-encoder:
                    taskOutputArtifact:
                      outputArtifactKey: encoder
                      producerTask: pretrain
                parameters:
                  pipelinechannel--asked:
                    componentInputParameter: pipelinechannel--asked
                  pipelinechannel--check-networks-vit_inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: vit_inference_gpus
                      producerTask: check-networks
                  pipelinechannel--check-networks-vit_training_gpus:
                    taskOutputParameter:
                      outputParameterKey: vit_training_gpus
                      producerTask: check-networks
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--list-members-Output:
                    taskOutputParameter:
                      outputParameterKey: Output
                      producerTask: list-members
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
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
            for-loop-4:
              componentRef:
                name: comp-for-loop-4-in-fold
              dependentTasks:
              - check-networks
              - list-members-2
              inputs:
                parameters:
                  pipelinechannel--asked:
                    componentInputParameter: pipelinechannel--asked
                  pipelinechannel--check-networks-member_inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: member_inference_gpus
                      producerTask: check-networks
                  pipelinechannel--check-networks-member_training_gpus:
                    taskOutputParameter:
                      outputParameterKey: member_training_gpus
                      producerTask: check-networks
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pipelinechannel--list-members-2-Output:
                    taskOutputParameter:
                      outputParameterKey: Output
                      producerTask: list-members-2
                  pipelinechannel--node_selector:
                    componentInputParameter: pipelinechannel--node_selector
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
                name: comp-fuse-in-fold
              dependentTasks:
              - check-networks
              - for-loop-3
              - for-loop-4
              - open-fold
              inputs:
                artifacts:
                  other_votes:
                    taskOutputArtifact:
                      outputArtifactKey: pipelinechannel--segment-2-votes
                      producerTask: for-loop-4
                  vit_votes:
                    taskOutputArtifact:
                      outputArtifactKey: pipelinechannel--segment-votes
                      producerTask: for-loop-3
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  ensemble:
                    taskOutputParameter:
                      outputParameterKey: ensemble
                      producerTask: check-networks
                  images:
                    taskOutputParameter:
                      outputParameterKey: queries
                      producerTask: open-fold
                  inspector:
                    taskOutputParameter:
                      outputParameterKey: inspector
                      producerTask: check-networks
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  setup:
                    taskOutputParameter:
                      outputParameterKey: fuse_setup
                      producerTask: check-networks
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Fuse the masks
            grade:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-grade-in-fold
              dependentTasks:
              - check-networks
              - open-fold
              - ship-grader
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-grader_inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  grader:
                    taskOutputParameter:
                      outputParameterKey: Output
                      producerTask: ship-grader
                  images:
                    taskOutputParameter:
                      outputParameterKey: queries
                      producerTask: open-fold
                  pipelinechannel--check-networks-grader_inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: grader_inference_gpus
                      producerTask: check-networks
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  settings:
                    taskOutputParameter:
                      outputParameterKey: grader
                      producerTask: check-networks
                  setup:
                    taskOutputParameter:
                      outputParameterKey: grade_setup
                      producerTask: check-networks
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Grade the images
            list-members:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-list-members-in-fold
              dependentTasks:
              - check-networks
              inputs:
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  members:
                    taskOutputParameter:
                      outputParameterKey: vits
                      producerTask: check-networks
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
                name: comp-list-members-2-in-fold
              dependentTasks:
              - check-networks
              inputs:
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  members:
                    taskOutputParameter:
                      outputParameterKey: others
                      producerTask: check-networks
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: List other members
            open-fold:
              cachingOptions: {}
              componentRef:
                name: comp-open-fold-in-fold
              inputs:
                artifacts:
                  whole:
                    componentInputArtifact: pipelinechannel--whole
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  number:
                    componentInputParameter: pipelinechannel--folds-loop-item
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Open the fold
            pretrain:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-pretrain-in-fold
              dependentTasks:
              - check-networks
              - open-fold
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-pretrain_training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    taskOutputParameter:
                      outputParameterKey: environment
                      producerTask: open-fold
                  images:
                    taskOutputParameter:
                      outputParameterKey: pretraining
                      producerTask: open-fold
                  pipelinechannel--check-networks-pretrain_training_gpus:
                    taskOutputParameter:
                      outputParameterKey: pretrain_training_gpus
                      producerTask: check-networks
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pretrained:
                    taskOutputParameter:
                      outputParameterKey: pretrain_weights
                      producerTask: check-networks
                  settings:
                    taskOutputParameter:
                      outputParameterKey: pretrain
                      producerTask: check-networks
                  setup:
                    taskOutputParameter:
                      outputParameterKey: pretrain_setup
                      producerTask: check-networks
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: MAE pre-training
            score-fold:
              cachingOptions: {}
              componentRef:
                name: comp-score-fold-in-fold
              dependentTasks:
              - check-networks
              - compare-members
              - fuse
              - grade
              - open-fold
              - ship-grader
              inputs:
                artifacts:
                  comparison:
                    taskOutputArtifact:
                      outputArtifactKey: comparison
                      producerTask: compare-members
                  grades:
                    taskOutputArtifact:
                      outputArtifactKey: grades
                      producerTask: grade
                  ingested:
                    taskOutputArtifact:
                      outputArtifactKey: ingested
                      producerTask: open-fold
                  masks:
                    taskOutputArtifact:
                      outputArtifactKey: masks
                      producerTask: fuse
                  pretrained:
                    taskOutputArtifact:
                      outputArtifactKey: pretrained
                      producerTask: check-networks
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  grader:
                    taskOutputParameter:
                      outputParameterKey: Output
                      producerTask: ship-grader
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Score the fold
            ship-grader:
              cachingOptions: {}
              componentRef:
                name: comp-ship-grader-in-fold
              dependentTasks:
              - open-fold
              - tim-loop
              inputs:
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    taskOutputParameter:
                      outputParameterKey: environment
                      producerTask: open-fold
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
                name: Ship the grader
            tim-loop:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-tim-loop-in-fold
              dependentTasks:
              - check-networks
              - fuse
              - open-fold
              - train-grader
              inputs:
                artifacts:
                  areas:
                    taskOutputArtifact:
                      outputArtifactKey: areas
                      producerTask: fuse
                  first_grader:
                    taskOutputArtifact:
                      outputArtifactKey: grader
                      producerTask: train-grader
                parameters:
                  environment:
                    taskOutputParameter:
                      outputParameterKey: environment
                      producerTask: open-fold
                  gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  graded:
                    taskOutputParameter:
                      outputParameterKey: graded
                      producerTask: open-fold
                  image:
                    componentInputParameter: pipelinechannel--image
                  inference_gpus:
                    taskOutputParameter:
                      outputParameterKey: tim_inference_gpus
                      producerTask: check-networks
                  network:
                    taskOutputParameter:
                      outputParameterKey: grader
                      producerTask: check-networks
                  node_selector:
                    componentInputParameter: pipelinechannel--node_selector
                  pool:
                    taskOutputParameter:
                      outputParameterKey: pool
                      producerTask: open-fold
                  relabel_setup:
                    taskOutputParameter:
                      outputParameterKey: relabel_setup
                      producerTask: check-networks
                  retrain_setup:
                    taskOutputParameter:
                      outputParameterKey: retrain_grader_setup
                      producerTask: check-networks
                  rounds:
                    taskOutputParameter:
                      outputParameterKey: rounds
                      producerTask: check-networks
                  settings:
                    taskOutputParameter:
                      outputParameterKey: tim
                      producerTask: check-networks
                  store_secret:
                    componentInputParameter: pipelinechannel--store_secret
                  tolerations:
                    componentInputParameter: pipelinechannel--tolerations
                  training_gpus:
                    taskOutputParameter:
                      outputParameterKey: grader_training_gpus
                      producerTask: check-networks
                  validation:
                    taskOutputParameter:
                      outputParameterKey: validation
                      producerTask: open-fold
              taskInfo:
                name: TIM loop
            train-grader:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-train-grader-in-fold
              dependentTasks:
              - check-networks
              - open-fold
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-grader_training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    taskOutputParameter:
                      outputParameterKey: environment
                      producerTask: open-fold
                  graded:
                    taskOutputParameter:
                      outputParameterKey: graded
                      producerTask: open-fold
                  pipelinechannel--check-networks-grader_training_gpus:
                    taskOutputParameter:
                      outputParameterKey: grader_training_gpus
                      producerTask: check-networks
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pretrained:
                    taskOutputParameter:
                      outputParameterKey: grader_weights
                      producerTask: check-networks
                  settings:
                    taskOutputParameter:
                      outputParameterKey: grader
                      producerTask: check-networks
                  setup:
                    taskOutputParameter:
                      outputParameterKey: train_grader_setup
                      producerTask: check-networks
                  validation:
                    taskOutputParameter:
                      outputParameterKey: validation
                      producerTask: open-fold
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Train the grader
        inputDefinitions:
          artifacts:
            pipelinechannel--whole:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
          parameters:
            pipelinechannel--asked:
              parameterType: STRING
            pipelinechannel--folds:
              parameterType: LIST
            pipelinechannel--folds-loop-item:
              parameterType: STRING
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--image:
              parameterType: STRING
            pipelinechannel--node_selector:
              parameterType: STRUCT
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
      comp-for-loop-3:
        dag:
          outputs:
            artifacts:
              pipelinechannel--fine-tune-2-member:
                artifactSelectors:
                - outputArtifactKey: member
                  producerSubtask: fine-tune-2
              pipelinechannel--segment-2-votes:
                artifactSelectors:
                - outputArtifactKey: votes
                  producerSubtask: segment-2
          tasks:
            fine-tune-2:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-fine-tune-2
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-member_training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["environment"]
                  masked:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["masked"]
                  name:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["member"]
                  pipelinechannel--check-networks-member_training_gpus:
                    componentInputParameter: pipelinechannel--check-networks-member_training_gpus
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pretrained:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["pretrained"]
                  settings:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["settings"]
                  setup:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["fine_tune_setup"]
                  validation_masks:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["validation_masks"]
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Train member
            segment-2:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-segment-2
              dependentTasks:
              - fine-tune-2
              inputs:
                artifacts:
                  member:
                    taskOutputArtifact:
                      outputArtifactKey: member
                      producerTask: fine-tune-2
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-member_inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  fusion:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["fusion"]
                  images:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["queries"]
                  name:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["member"]
                  pipelinechannel--check-networks-member_inference_gpus:
                    componentInputParameter: pipelinechannel--check-networks-member_inference_gpus
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  settings:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["settings"]
                  setup:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["segment_setup"]
                  terms:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["terms"]
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Segment with member
        inputDefinitions:
          parameters:
            pipelinechannel--check-networks-member_inference_gpus:
              parameterType: STRING
            pipelinechannel--check-networks-member_training_gpus:
              parameterType: STRING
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
            pipelinechannel--store_secret:
              parameterType: STRING
            pipelinechannel--tolerations:
              parameterType: LIST
        outputDefinitions:
          artifacts:
            pipelinechannel--fine-tune-2-member:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              isArtifactList: true
            pipelinechannel--segment-2-votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              isArtifactList: true
      comp-for-loop-3-in-fold:
        dag:
          outputs:
            artifacts:
              pipelinechannel--segment-votes:
                artifactSelectors:
                - outputArtifactKey: votes
                  producerSubtask: segment
          tasks:
            fine-tune:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-fine-tune-in-fold
              inputs:
                artifacts:
                  encoder:
                    componentInputArtifact: pipelinechannel--pretrain-encoder
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-vit_training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["environment"]
                  masked:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["masked"]
                  name:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["member"]
                  pipelinechannel--check-networks-vit_training_gpus:
                    componentInputParameter: pipelinechannel--check-networks-vit_training_gpus
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pretrained:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["pretrained"]
                  settings:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["settings"]
                  setup:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["fine_tune_setup"]
                  validation_masks:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["validation_masks"]
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Train member
            segment:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-segment-in-fold
              dependentTasks:
              - fine-tune
              inputs:
                artifacts:
                  member:
                    taskOutputArtifact:
                      outputArtifactKey: member
                      producerTask: fine-tune
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-vit_inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  fusion:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["fusion"]
                  images:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["queries"]
                  name:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["member"]
                  pipelinechannel--check-networks-vit_inference_gpus:
                    componentInputParameter: pipelinechannel--check-networks-vit_inference_gpus
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  settings:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["settings"]
                  setup:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["segment_setup"]
                  terms:
                    componentInputParameter: pipelinechannel--list-members-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["terms"]
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Segment with member
        inputDefinitions:
          artifacts:
            pipelinechannel--pretrain-encoder:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
          parameters:
            pipelinechannel--asked:
              parameterType: STRING
            pipelinechannel--check-networks-vit_inference_gpus:
              parameterType: STRING
            pipelinechannel--check-networks-vit_training_gpus:
              parameterType: STRING
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--image:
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
      comp-for-loop-4-in-fold:
        dag:
          outputs:
            artifacts:
              pipelinechannel--segment-2-votes:
                artifactSelectors:
                - outputArtifactKey: votes
                  producerSubtask: segment-2
          tasks:
            fine-tune-2:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-fine-tune-2-in-fold
              inputs:
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-member_training_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["environment"]
                  masked:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["masked"]
                  name:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["member"]
                  pipelinechannel--check-networks-member_training_gpus:
                    componentInputParameter: pipelinechannel--check-networks-member_training_gpus
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  pretrained:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["pretrained"]
                  settings:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["settings"]
                  setup:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["fine_tune_setup"]
                  validation_masks:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["validation_masks"]
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Train member
            segment-2:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-segment-2-in-fold
              dependentTasks:
              - fine-tune-2
              inputs:
                artifacts:
                  member:
                    taskOutputArtifact:
                      outputArtifactKey: member
                      producerTask: fine-tune-2
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--check-networks-member_inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  fusion:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["fusion"]
                  images:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["queries"]
                  name:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["member"]
                  pipelinechannel--check-networks-member_inference_gpus:
                    componentInputParameter: pipelinechannel--check-networks-member_inference_gpus
                  pipelinechannel--gpu_type:
                    componentInputParameter: pipelinechannel--gpu_type
                  pipelinechannel--image:
                    componentInputParameter: pipelinechannel--image
                  settings:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["settings"]
                  setup:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["segment_setup"]
                  terms:
                    componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                    parameterExpressionSelector: parseJson(string_value)["terms"]
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Segment with member
        inputDefinitions:
          parameters:
            pipelinechannel--asked:
              parameterType: STRING
            pipelinechannel--check-networks-member_inference_gpus:
              parameterType: STRING
            pipelinechannel--check-networks-member_training_gpus:
              parameterType: STRING
            pipelinechannel--gpu_type:
              parameterType: STRING
            pipelinechannel--image:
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
      comp-fuse:
        executorLabel: exec-fuse
        inputDefinitions:
          artifacts:
            other_votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The other members' votes.
              isArtifactList: true
            vit_votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The votes of the members that were pre-trained by MAE.
              isArtifactList: true
          parameters:
            ensemble:
              description: The terms, and how they are joined. Empty if the task has
                no lesions.
              parameterType: STRUCT
            images:
              description: The manifest of the scored and the unlabelled images.
              parameterType: STRING
            inspector:
              description: The terms that measure areas for TIM.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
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
      comp-fuse-in-fold:
        executorLabel: exec-fuse-in-fold
        inputDefinitions:
          artifacts:
            other_votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The other members' votes.
              isArtifactList: true
            vit_votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The votes of the members that were pre-trained by MAE.
              isArtifactList: true
          parameters:
            ensemble:
              description: The terms, and how they are joined. Empty if the task has
                no lesions.
              parameterType: STRUCT
            images:
              description: The manifest of the scored and the unlabelled images.
              parameterType: STRING
            inspector:
              description: The terms that measure areas for TIM.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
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
              description: The other members.
              isArtifactList: true
            vit_members:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The members that were pre-trained by MAE.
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
          parameters:
            grader:
              description: The address of the shipped grader.
              parameterType: STRING
            images:
              description: The manifest of the scored and the unlabelled images.
              parameterType: STRING
            settings:
              description: The recipe's `grader`. Empty if the task has no grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
        outputDefinitions:
          artifacts:
            grades:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
      comp-grade-in-fold:
        executorLabel: exec-grade-in-fold
        inputDefinitions:
          parameters:
            grader:
              description: The address of the shipped grader.
              parameterType: STRING
            images:
              description: The manifest of the scored and the unlabelled images.
              parameterType: STRING
            settings:
              description: The recipe's `grader`. Empty if the task has no grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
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
              description: The data set's URI.
              parameterType: STRING
            folds:
              description: The folds of a cross-validation, or empty.
              parameterType: STRING
            gpu_type:
              description: The GPU's resource name.
              parameterType: STRING
            gpus:
              description: GPUs on each node.
              parameterType: STRING
            image:
              description: The image of a training's workers.
              parameterType: STRING
            node_selector:
              description: Labels that a training's nodes must have.
              parameterType: STRUCT
            nodes:
              description: Nodes for each training.
              parameterType: STRING
            out:
              description: Where the results go.
              parameterType: STRING
            overrides:
              description: Changes to the recipe, as KEY=VALUE with spaces between.
              parameterType: STRING
            parent:
              description: The model to start from, or empty.
              parameterType: STRING
            recipe:
              description: A preset's name, a URI, or the recipe itself as JSON. Empty
                for the parent's, or the default.
              parameterType: STRING
            registry:
              description: Where versions, the champion and the split are kept.
              parameterType: STRING
            rounds:
              description: The most TIM retraining rounds, or empty for the recipe's.
              parameterType: STRING
            store_secret:
              description: The Secret with the object store's keys.
              parameterType: STRING
            tolerations:
              description: Taints that a training's nodes may have.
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
            champion:
              parameterType: STRING
            contest:
              parameterType: STRING
            distillation_set:
              parameterType: STRING
            environment:
              parameterType: STRUCT
            folds:
              parameterType: LIST
            graded:
              parameterType: STRING
            masked:
              parameterType: STRING
            pool:
              parameterType: STRING
            pretraining:
              parameterType: STRING
            queries:
              parameterType: STRING
            truth:
              parameterType: STRING
            validation:
              parameterType: STRING
            validation_masks:
              parameterType: STRING
      comp-list-members:
        executorLabel: exec-list-members
        inputDefinitions:
          parameters:
            members:
              description: Each with its name, its settings and its terms.
              parameterType: LIST
        outputDefinitions:
          parameters:
            Output:
              parameterType: LIST
      comp-list-members-2:
        executorLabel: exec-list-members-2
        inputDefinitions:
          parameters:
            members:
              description: Each with its name, its settings and its terms.
              parameterType: LIST
        outputDefinitions:
          parameters:
            Output:
              parameterType: LIST
      comp-list-members-2-in-fold:
        executorLabel: exec-list-members-2-in-fold
        inputDefinitions:
          parameters:
            members:
              description: Each with its name, its settings and its terms.
              parameterType: LIST
        outputDefinitions:
          parameters:
            Output:
              parameterType: LIST
      comp-list-members-in-fold:
        executorLabel: exec-list-members-in-fold
        inputDefinitions:
          parameters:
            members:
              description: Each with its name, its settings and its terms.
              parameterType: LIST
        outputDefinitions:
          parameters:
            Output:
              parameterType: LIST
      comp-open-fold-in-fold:
        executorLabel: exec-open-fold-in-fold
        inputDefinitions:
          artifacts:
            whole:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The checked data set, with every fold.
          parameters:
            number:
              description: The fold, from 1.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            ingested:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
          parameters:
            Output:
              parameterType: BOOLEAN
            champion:
              parameterType: STRING
            contest:
              parameterType: STRING
            distillation_set:
              parameterType: STRING
            environment:
              parameterType: STRUCT
            folds:
              parameterType: LIST
            graded:
              parameterType: STRING
            masked:
              parameterType: STRING
            pool:
              parameterType: STRING
            pretraining:
              parameterType: STRING
            queries:
              parameterType: STRING
            truth:
              parameterType: STRING
            validation:
              parameterType: STRING
            validation_masks:
              parameterType: STRING
      comp-pretrain:
        executorLabel: exec-pretrain
        inputDefinitions:
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            images:
              description: The manifest of the training images.
              parameterType: STRING
            pretrained:
              description: The SHA-256 of the starting weights, by their source.
              parameterType: STRUCT
            settings:
              description: The recipe's `pretrain`. Empty if no member needs it.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
        outputDefinitions:
          artifacts:
            encoder:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-pretrain-in-fold:
        executorLabel: exec-pretrain-in-fold
        inputDefinitions:
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            images:
              description: The manifest of the training images.
              parameterType: STRING
            pretrained:
              description: The SHA-256 of the starting weights, by their source.
              parameterType: STRUCT
            settings:
              description: The recipe's `pretrain`. Empty if no member needs it.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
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
              description: The champion's outcomes on the holdout.
            comparison:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: What each member adds.
            grades:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The shipped grader's probabilities.
            ingested:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The task, the planned recipe and the split.
            masks:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The ensemble's masks.
            pretrained:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: The hashes and licences of the starting weights.
            segmenters:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The members' weights.
            student:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The student's weights and its ONNX file.
          parameters:
            grader:
              description: The address of the shipped grader.
              parameterType: STRING
            out:
              description: Where the results go. Empty for a new folder under the
                cluster's root.
              parameterType: STRING
            run_id:
              description: KFP's identifier of this run.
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
      comp-relabel-2-in-tim:
        executorLabel: exec-relabel-2-in-tim
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-relabel-2-in-tim-in-fold:
        executorLabel: exec-relabel-2-in-tim-in-fold
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-relabel-3-in-tim:
        executorLabel: exec-relabel-3-in-tim
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-relabel-3-in-tim-in-fold:
        executorLabel: exec-relabel-3-in-tim-in-fold
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-relabel-4-in-tim:
        executorLabel: exec-relabel-4-in-tim
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-relabel-4-in-tim-in-fold:
        executorLabel: exec-relabel-4-in-tim-in-fold
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-relabel-5-in-tim:
        executorLabel: exec-relabel-5-in-tim
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-relabel-5-in-tim-in-fold:
        executorLabel: exec-relabel-5-in-tim-in-fold
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-relabel-6-in-tim:
        executorLabel: exec-relabel-6-in-tim
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-relabel-6-in-tim-in-fold:
        executorLabel: exec-relabel-6-in-tim-in-fold
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-relabel-in-tim:
        executorLabel: exec-relabel-in-tim
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-relabel-in-tim-in-fold:
        executorLabel: exec-relabel-in-tim-in-fold
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: Each image's lesion areas.
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: This round's weights.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's review.
              isOptional: true
          parameters:
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: How many rounds of retraining came before.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`. Empty unless the task has both lesions
                and grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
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
      comp-retrain-grader-2-in-tim:
        executorLabel: exec-retrain-grader-2-in-tim
        inputDefinitions:
          artifacts:
            labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The pool's pseudo-labels.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's grader.
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: The round, from 1.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-retrain-grader-2-in-tim-in-fold:
        executorLabel: exec-retrain-grader-2-in-tim-in-fold
        inputDefinitions:
          artifacts:
            labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The pool's pseudo-labels.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's grader.
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: The round, from 1.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-retrain-grader-3-in-tim:
        executorLabel: exec-retrain-grader-3-in-tim
        inputDefinitions:
          artifacts:
            labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The pool's pseudo-labels.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's grader.
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: The round, from 1.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-retrain-grader-3-in-tim-in-fold:
        executorLabel: exec-retrain-grader-3-in-tim-in-fold
        inputDefinitions:
          artifacts:
            labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The pool's pseudo-labels.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's grader.
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: The round, from 1.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-retrain-grader-4-in-tim:
        executorLabel: exec-retrain-grader-4-in-tim
        inputDefinitions:
          artifacts:
            labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The pool's pseudo-labels.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's grader.
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: The round, from 1.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-retrain-grader-4-in-tim-in-fold:
        executorLabel: exec-retrain-grader-4-in-tim-in-fold
        inputDefinitions:
          artifacts:
            labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The pool's pseudo-labels.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's grader.
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: The round, from 1.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-retrain-grader-5-in-tim:
        executorLabel: exec-retrain-grader-5-in-tim
        inputDefinitions:
          artifacts:
            labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The pool's pseudo-labels.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's grader.
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: The round, from 1.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-retrain-grader-5-in-tim-in-fold:
        executorLabel: exec-retrain-grader-5-in-tim-in-fold
        inputDefinitions:
          artifacts:
            labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The pool's pseudo-labels.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's grader.
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: The round, from 1.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-retrain-grader-in-tim:
        executorLabel: exec-retrain-grader-in-tim
        inputDefinitions:
          artifacts:
            labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The pool's pseudo-labels.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's grader.
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: The round, from 1.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-retrain-grader-in-tim-in-fold:
        executorLabel: exec-retrain-grader-in-tim-in-fold
        inputDefinitions:
          artifacts:
            labels:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The pool's pseudo-labels.
            previous:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: The previous round's grader.
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            network:
              description: The recipe's `grader`.
              parameterType: STRUCT
            number:
              description: The round, from 1.
              parameterType: NUMBER_INTEGER
            pool:
              description: The manifest of the unlabelled training images.
              parameterType: STRING
            settings:
              description: The recipe's `tim`.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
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
            contest:
              description: The manifest of the holdout images that it never learnt
                from. Empty if there is no rival.
              parameterType: STRING
            model:
              description: The champion's address in the registry.
              parameterType: STRING
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
        outputDefinitions:
          artifacts:
            outcomes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
      comp-score-fold-in-fold:
        executorLabel: exec-score-fold-in-fold
        inputDefinitions:
          artifacts:
            comparison:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: How far the members disagree.
            grades:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: That grader's probabilities.
            ingested:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The fold's manifests.
            masks:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
              description: The ensemble's masks.
            pretrained:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
              description: The hashes and licences of the starting weights.
          parameters:
            grader:
              description: The address of the fold's grader.
              parameterType: STRING
      comp-segment:
        executorLabel: exec-segment
        inputDefinitions:
          artifacts:
            member:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: Its weights.
          parameters:
            fusion:
              description: mean or union.
              parameterType: STRING
            images:
              description: The manifest of the scored and the unlabelled images.
              parameterType: STRING
            name:
              description: The member's name in the recipe.
              parameterType: STRING
            settings:
              description: Its family, encoder and windows.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            terms:
              description: Its scales and rotations.
              parameterType: LIST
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
              description: Its weights.
          parameters:
            fusion:
              description: mean or union.
              parameterType: STRING
            images:
              description: The manifest of the scored and the unlabelled images.
              parameterType: STRING
            name:
              description: The member's name in the recipe.
              parameterType: STRING
            settings:
              description: Its family, encoder and windows.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            terms:
              description: Its scales and rotations.
              parameterType: LIST
        outputDefinitions:
          artifacts:
            votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
      comp-segment-2-in-fold:
        executorLabel: exec-segment-2-in-fold
        inputDefinitions:
          artifacts:
            member:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: Its weights.
          parameters:
            fusion:
              description: mean or union.
              parameterType: STRING
            images:
              description: The manifest of the scored and the unlabelled images.
              parameterType: STRING
            name:
              description: The member's name in the recipe.
              parameterType: STRING
            settings:
              description: Its family, encoder and windows.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            terms:
              description: Its scales and rotations.
              parameterType: LIST
        outputDefinitions:
          artifacts:
            votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
      comp-segment-in-fold:
        executorLabel: exec-segment-in-fold
        inputDefinitions:
          artifacts:
            member:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
              description: Its weights.
          parameters:
            fusion:
              description: mean or union.
              parameterType: STRING
            images:
              description: The manifest of the scored and the unlabelled images.
              parameterType: STRING
            name:
              description: The member's name in the recipe.
              parameterType: STRING
            settings:
              description: Its family, encoder and windows.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            terms:
              description: Its scales and rotations.
              parameterType: LIST
        outputDefinitions:
          artifacts:
            votes:
              artifactType:
                schemaTitle: system.Dataset
                schemaVersion: 0.0.1
      comp-ship-grader:
        executorLabel: exec-ship-grader
        inputDefinitions:
          parameters:
            environment:
              description: Where the grader was left.
              parameterType: STRUCT
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: STRING
      comp-ship-grader-in-fold:
        executorLabel: exec-ship-grader-in-fold
        inputDefinitions:
          parameters:
            environment:
              description: Where the grader was left.
              parameterType: STRUCT
            run_id:
              description: KFP's identifier of this run.
              parameterType: STRING
        outputDefinitions:
          parameters:
            Output:
              parameterType: STRING
      comp-tim-loop:
        dag:
          tasks:
            another-round:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-in-tim
              dependentTasks:
              - relabel
              inputs:
                artifacts:
                  grader:
                    componentInputArtifact: first_grader
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: environment
                  pipelinechannel--image:
                    componentInputParameter: image
                  rounds:
                    componentInputParameter: rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            condition-1:
              componentRef:
                name: comp-condition-1-in-tim
              dependentTasks:
              - another-round
              - relabel
              inputs:
                artifacts:
                  pipelinechannel--areas:
                    componentInputArtifact: areas
                  pipelinechannel--first_grader:
                    componentInputArtifact: first_grader
                  pipelinechannel--relabel-labels:
                    taskOutputArtifact:
                      outputArtifactKey: labels
                      producerTask: relabel
                  pipelinechannel--relabel-review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel
                parameters:
                  pipelinechannel--another-round-Output:
                    taskOutputParameter:
                      outputParameterKey: Output
                      producerTask: another-round
                  pipelinechannel--environment:
                    componentInputParameter: environment
                  pipelinechannel--gpu_type:
                    componentInputParameter: gpu_type
                  pipelinechannel--graded:
                    componentInputParameter: graded
                  pipelinechannel--image:
                    componentInputParameter: image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: inference_gpus
                  pipelinechannel--network:
                    componentInputParameter: network
                  pipelinechannel--node_selector:
                    componentInputParameter: node_selector
                  pipelinechannel--pool:
                    componentInputParameter: pool
                  pipelinechannel--relabel_setup:
                    componentInputParameter: relabel_setup
                  pipelinechannel--retrain_setup:
                    componentInputParameter: retrain_setup
                  pipelinechannel--rounds:
                    componentInputParameter: rounds
                  pipelinechannel--settings:
                    componentInputParameter: settings
                  pipelinechannel--store_secret:
                    componentInputParameter: store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: tolerations
                  pipelinechannel--training_gpus:
                    componentInputParameter: training_gpus
                  pipelinechannel--validation:
                    componentInputParameter: validation
              taskInfo:
                name: Round 1
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-Output']
                  == true
            relabel:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-in-tim
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: areas
                  grader:
                    componentInputArtifact: first_grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: network
                  number:
                    runtimeValue:
                      constant: 0.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: gpu_type
                  pipelinechannel--image:
                    componentInputParameter: image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: inference_gpus
                  pool:
                    componentInputParameter: pool
                  settings:
                    componentInputParameter: settings
                  setup:
                    componentInputParameter: relabel_setup
                  validation:
                    componentInputParameter: validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: TIM relabelling
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
            first_grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
          parameters:
            environment:
              parameterType: STRUCT
            gpu_type:
              parameterType: STRING
            graded:
              parameterType: STRING
            image:
              parameterType: STRING
            inference_gpus:
              parameterType: STRING
            network:
              parameterType: STRUCT
            node_selector:
              parameterType: STRUCT
            pool:
              parameterType: STRING
            relabel_setup:
              parameterType: STRUCT
            retrain_setup:
              parameterType: STRUCT
            rounds:
              parameterType: NUMBER_INTEGER
            settings:
              parameterType: STRUCT
            store_secret:
              parameterType: STRING
            tolerations:
              parameterType: LIST
            training_gpus:
              parameterType: STRING
            validation:
              parameterType: STRING
      comp-tim-loop-in-fold:
        dag:
          tasks:
            another-round:
              cachingOptions: {}
              componentRef:
                name: comp-another-round-in-tim-in-fold
              dependentTasks:
              - relabel
              inputs:
                artifacts:
                  grader:
                    componentInputArtifact: first_grader
                  review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel
                parameters:
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  environment:
                    componentInputParameter: environment
                  pipelinechannel--image:
                    componentInputParameter: image
                  rounds:
                    componentInputParameter: rounds
                  run_id:
                    runtimeValue:
                      constant: '{{$.pipeline_job_uuid}}'
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: Another round?
            condition-1:
              componentRef:
                name: comp-condition-1-in-tim-in-fold
              dependentTasks:
              - another-round
              - relabel
              inputs:
                artifacts:
                  pipelinechannel--areas:
                    componentInputArtifact: areas
                  pipelinechannel--first_grader:
                    componentInputArtifact: first_grader
                  pipelinechannel--relabel-labels:
                    taskOutputArtifact:
                      outputArtifactKey: labels
                      producerTask: relabel
                  pipelinechannel--relabel-review:
                    taskOutputArtifact:
                      outputArtifactKey: review
                      producerTask: relabel
                parameters:
                  pipelinechannel--another-round-Output:
                    taskOutputParameter:
                      outputParameterKey: Output
                      producerTask: another-round
                  pipelinechannel--environment:
                    componentInputParameter: environment
                  pipelinechannel--gpu_type:
                    componentInputParameter: gpu_type
                  pipelinechannel--graded:
                    componentInputParameter: graded
                  pipelinechannel--image:
                    componentInputParameter: image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: inference_gpus
                  pipelinechannel--network:
                    componentInputParameter: network
                  pipelinechannel--node_selector:
                    componentInputParameter: node_selector
                  pipelinechannel--pool:
                    componentInputParameter: pool
                  pipelinechannel--relabel_setup:
                    componentInputParameter: relabel_setup
                  pipelinechannel--retrain_setup:
                    componentInputParameter: retrain_setup
                  pipelinechannel--rounds:
                    componentInputParameter: rounds
                  pipelinechannel--settings:
                    componentInputParameter: settings
                  pipelinechannel--store_secret:
                    componentInputParameter: store_secret
                  pipelinechannel--tolerations:
                    componentInputParameter: tolerations
                  pipelinechannel--training_gpus:
                    componentInputParameter: training_gpus
                  pipelinechannel--validation:
                    componentInputParameter: validation
              taskInfo:
                name: Round 1
              triggerPolicy:
                condition: inputs.parameter_values['pipelinechannel--another-round-Output']
                  == true
            relabel:
              cachingOptions:
                enableCache: true
              componentRef:
                name: comp-relabel-in-tim-in-fold
              inputs:
                artifacts:
                  areas:
                    componentInputArtifact: areas
                  grader:
                    componentInputArtifact: first_grader
                parameters:
                  accelerator_count:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                  accelerator_type:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
                  base_image:
                    runtimeValue:
                      constant: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
                  network:
                    componentInputParameter: network
                  number:
                    runtimeValue:
                      constant: 0.0
                  pipelinechannel--gpu_type:
                    componentInputParameter: gpu_type
                  pipelinechannel--image:
                    componentInputParameter: image
                  pipelinechannel--inference_gpus:
                    componentInputParameter: inference_gpus
                  pool:
                    componentInputParameter: pool
                  settings:
                    componentInputParameter: settings
                  setup:
                    componentInputParameter: relabel_setup
                  validation:
                    componentInputParameter: validation
              retryPolicy:
                backoffDuration: 30s
                backoffFactor: 2.0
                backoffMaxDuration: 2592000s
                maxRetryCount: 5
              taskInfo:
                name: TIM relabelling
        inputDefinitions:
          artifacts:
            areas:
              artifactType:
                schemaTitle: system.Artifact
                schemaVersion: 0.0.1
            first_grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
          parameters:
            environment:
              parameterType: STRUCT
            gpu_type:
              parameterType: STRING
            graded:
              parameterType: STRING
            image:
              parameterType: STRING
            inference_gpus:
              parameterType: STRING
            network:
              parameterType: STRUCT
            node_selector:
              parameterType: STRUCT
            pool:
              parameterType: STRING
            relabel_setup:
              parameterType: STRUCT
            retrain_setup:
              parameterType: STRUCT
            rounds:
              parameterType: NUMBER_INTEGER
            settings:
              parameterType: STRUCT
            store_secret:
              parameterType: STRING
            tolerations:
              parameterType: LIST
            training_gpus:
              parameterType: STRING
            validation:
              parameterType: STRING
      comp-train-grader:
        executorLabel: exec-train-grader
        inputDefinitions:
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            pretrained:
              description: The SHA-256 of the starting weights, by their source.
              parameterType: STRUCT
            settings:
              description: The recipe's `grader`. Empty if the task has no grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
      comp-train-grader-in-fold:
        executorLabel: exec-train-grader-in-fold
        inputDefinitions:
          parameters:
            environment:
              description: Where checkpoints go, and the GPUs and nodes to train on.
              parameterType: STRUCT
            graded:
              description: The manifest of the training images that have grades.
              parameterType: STRING
            pretrained:
              description: The SHA-256 of the starting weights, by their source.
              parameterType: STRUCT
            settings:
              description: The recipe's `grader`. Empty if the task has no grades.
              parameterType: STRUCT
            setup:
              description: The working size, the seed, the precision and the hash
                of its code.
              parameterType: STRUCT
            validation:
              description: The manifest of the validation images that have grades.
              parameterType: STRING
        outputDefinitions:
          artifacts:
            grader:
              artifactType:
                schemaTitle: system.Model
                schemaVersion: 0.0.1
    deploymentSpec:
      executors:
        exec-another-round-2-in-tim:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-another-round-2-in-tim-in-fold:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-another-round-3-in-tim:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-another-round-3-in-tim-in-fold:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-another-round-4-in-tim:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-another-round-4-in-tim-in-fold:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-another-round-5-in-tim:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-another-round-5-in-tim-in-fold:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-another-round-6-in-tim:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-another-round-6-in-tim-in-fold:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-another-round-in-tim:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-another-round-in-tim-in-fold:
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
              \ import *\n\ndef another_round(\n    rounds: int, environment: dict,\
              \ run_id: str, review: Input[Model], grader: Input[Model] = None\n)\
              \ -> bool:\n    \"\"\"Says whether to retrain. If not, it leaves the\
              \ grader to be shipped in the store.\n\n    Args:\n        rounds: The\
              \ most rounds of retraining.\n        environment: Where the grader\
              \ is left.\n        run_id: KFP's identifier of this run.\n        review:\
              \ The rounds so far, with the best grader among them.\n        grader:\
              \ The first grader, which is shipped if TIM was skipped.\n    \"\"\"\
              \n    from mcsdr_core.kubeflow import adapter\n\n    return adapter.run(\"\
              another_round\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-check-networks:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - check_networks
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef check_networks(ingested: Input[Dataset], pretrained:\
              \ Output[Artifact]) -> NamedTuple(  # type: ignore[valid-type]\n   \
              \ \"Settings\",\n    pretrain=dict,\n    pretrain_weights=dict,\n  \
              \  vits=list,\n    others=list,\n    ensemble=dict,\n    inspector=dict,\n\
              \    grader=dict,\n    grader_weights=dict,\n    tim=dict,\n    rounds=int,\n\
              \    student=dict,\n    student_weights=dict,\n    pretrain_setup=dict,\n\
              \    fuse_setup=dict,\n    compare_members_setup=dict,\n    train_grader_setup=dict,\n\
              \    relabel_setup=dict,\n    retrain_grader_setup=dict,\n    grade_setup=dict,\n\
              \    distil_setup=dict,\n    score_champion_setup=dict,\n    pretrain_training_gpus=str,\n\
              \    vit_training_gpus=str,\n    member_training_gpus=str,\n    grader_training_gpus=str,\n\
              \    student_training_gpus=str,\n    vit_inference_gpus=str,\n    member_inference_gpus=str,\n\
              \    grader_inference_gpus=str,\n    tim_inference_gpus=str,\n    champion_inference_gpus=str,\n\
              ):\n    \"\"\"Builds every network with its pretrained weights, and\
              \ gives each stage its share of the recipe.\n\n    Args:\n        ingested:\
              \ The task and the planned recipe.\n    \"\"\"\n    from mcsdr_core.kubeflow\
              \ import adapter, parameters\n\n    return parameters.of_recipe(*adapter.run(\"\
              check_networks\", locals()))\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-check-networks-in-fold:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - check_networks
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef check_networks(ingested: Input[Dataset], pretrained:\
              \ Output[Artifact]) -> NamedTuple(  # type: ignore[valid-type]\n   \
              \ \"Settings\",\n    pretrain=dict,\n    pretrain_weights=dict,\n  \
              \  vits=list,\n    others=list,\n    ensemble=dict,\n    inspector=dict,\n\
              \    grader=dict,\n    grader_weights=dict,\n    tim=dict,\n    rounds=int,\n\
              \    student=dict,\n    student_weights=dict,\n    pretrain_setup=dict,\n\
              \    fuse_setup=dict,\n    compare_members_setup=dict,\n    train_grader_setup=dict,\n\
              \    relabel_setup=dict,\n    retrain_grader_setup=dict,\n    grade_setup=dict,\n\
              \    distil_setup=dict,\n    score_champion_setup=dict,\n    pretrain_training_gpus=str,\n\
              \    vit_training_gpus=str,\n    member_training_gpus=str,\n    grader_training_gpus=str,\n\
              \    student_training_gpus=str,\n    vit_inference_gpus=str,\n    member_inference_gpus=str,\n\
              \    grader_inference_gpus=str,\n    tim_inference_gpus=str,\n    champion_inference_gpus=str,\n\
              ):\n    \"\"\"Builds every network with its pretrained weights, and\
              \ gives each stage its share of the recipe.\n\n    Args:\n        ingested:\
              \ The task and the planned recipe.\n    \"\"\"\n    from mcsdr_core.kubeflow\
              \ import adapter, parameters\n\n    return parameters.of_recipe(*adapter.run(\"\
              check_networks\", locals()))\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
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
              \ import *\n\ndef compare_members(\n    ensemble: dict,\n    truth:\
              \ str,\n    setup: dict,\n    vit_votes: Input[list[Dataset]],\n   \
              \ other_votes: Input[list[Dataset]],\n    comparison: Output[Artifact],\n\
              ) -> None:\n    \"\"\"Measures what each member adds, and how far the\
              \ members disagree on each image.\n\n    Args:\n        ensemble: The\
              \ terms, and how they are joined. Empty if the task has no lesions.\n\
              \        truth: The manifest of the scored images with their labels,\
              \ and of the unlabelled ones.\n        setup: The working size, the\
              \ seed, the precision and the hash of its code.\n        vit_votes:\
              \ The votes of the members that were pre-trained by MAE.\n        other_votes:\
              \ The other members' votes.\n    \"\"\"\n    from mcsdr_core.kubeflow\
              \ import adapter\n\n    adapter.run(\"compare_members\", locals() |\
              \ {\"votes\": vit_votes + other_votes})\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 1.0
              memoryRequest: 2.147483648
              resourceCpuRequest: '1'
              resourceMemoryRequest: 2Gi
        exec-compare-members-in-fold:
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
              \ import *\n\ndef compare_members(\n    ensemble: dict,\n    truth:\
              \ str,\n    setup: dict,\n    vit_votes: Input[list[Dataset]],\n   \
              \ other_votes: Input[list[Dataset]],\n    comparison: Output[Artifact],\n\
              ) -> None:\n    \"\"\"Measures what each member adds, and how far the\
              \ members disagree on each image.\n\n    Args:\n        ensemble: The\
              \ terms, and how they are joined. Empty if the task has no lesions.\n\
              \        truth: The manifest of the scored images with their labels,\
              \ and of the unlabelled ones.\n        setup: The working size, the\
              \ seed, the precision and the hash of its code.\n        vit_votes:\
              \ The votes of the members that were pre-trained by MAE.\n        other_votes:\
              \ The other members' votes.\n    \"\"\"\n    from mcsdr_core.kubeflow\
              \ import adapter\n\n    adapter.run(\"compare_members\", locals() |\
              \ {\"votes\": vit_votes + other_votes})\n\n"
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
              \ import *\n\ndef distil(\n    settings: dict,\n    masked: str,\n \
              \   graded: str,\n    distillation_set: str,\n    validation_masks:\
              \ str,\n    validation: str,\n    pretrained: dict,\n    setup: dict,\n\
              \    environment: dict,\n    segmenters: Input[Model],\n    masks: Input[Dataset],\n\
              \    grader: str,\n    grades: Input[Dataset],\n    student: Output[Model],\n\
              ) -> None:\n    \"\"\"Trains one small model on the ensemble's outputs,\
              \ and writes it as ONNX.\n\n    Args:\n        settings: The student's\
              \ networks. Empty if the recipe has no student.\n        masked: The\
              \ manifest of the training images that have masks.\n        graded:\
              \ The manifest of the training images that have grades.\n        validation_masks:\
              \ The manifest of the validation images that have masks.\n        validation:\
              \ The manifest of the validation images that have grades.\n        distillation_set:\
              \ The manifest of the images that the ensemble labels for it.\n    \
              \    pretrained: The SHA-256 of the starting weights, by their source.\n\
              \        setup: The working size, the seed, the precision and the hash\
              \ of its code.\n        environment: Where checkpoints go, and the GPUs\
              \ and nodes to train on.\n        segmenters: The members' weights.\n\
              \        masks: The ensemble's masks.\n        grader: The address of\
              \ the shipped grader.\n        grades: The shipped grader's probabilities.\n\
              \    \"\"\"\n    from mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"\
              distil\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-student_training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-fine-tune:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - fine_tune
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef fine_tune(\n    name: str,\n    settings: dict,\n\
              \    masked: str,\n    validation_masks: str,\n    pretrained: dict,\n\
              \    setup: dict,\n    environment: dict,\n    member: Output[Model],\n\
              \    encoder: Input[Model] = None,\n) -> None:\n    \"\"\"Fine-tunes\
              \ one segmenter of the ensemble.\n\n    Args:\n        name: The member's\
              \ name in the recipe.\n        settings: Its family, encoder and schedule.\n\
              \        masked: The manifest of the training images that have masks.\n\
              \        validation_masks: The manifest of the validation images that\
              \ have masks.\n        pretrained: The SHA-256 of the starting weights,\
              \ by their source.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        encoder: The ViT\
              \ from pre-training.\n    \"\"\"\n    from mcsdr_core.kubeflow import\
              \ adapter\n\n    adapter.run(\"fine_tune\", locals(), f\"train {name}\"\
              )\n    member.metadata.update(member=name, family=settings.get(\"family\"\
              , \"\"))\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-vit_training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-fine-tune-2:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - fine_tune
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef fine_tune(\n    name: str,\n    settings: dict,\n\
              \    masked: str,\n    validation_masks: str,\n    pretrained: dict,\n\
              \    setup: dict,\n    environment: dict,\n    member: Output[Model],\n\
              \    encoder: Input[Model] = None,\n) -> None:\n    \"\"\"Fine-tunes\
              \ one segmenter of the ensemble.\n\n    Args:\n        name: The member's\
              \ name in the recipe.\n        settings: Its family, encoder and schedule.\n\
              \        masked: The manifest of the training images that have masks.\n\
              \        validation_masks: The manifest of the validation images that\
              \ have masks.\n        pretrained: The SHA-256 of the starting weights,\
              \ by their source.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        encoder: The ViT\
              \ from pre-training.\n    \"\"\"\n    from mcsdr_core.kubeflow import\
              \ adapter\n\n    adapter.run(\"fine_tune\", locals(), f\"train {name}\"\
              )\n    member.metadata.update(member=name, family=settings.get(\"family\"\
              , \"\"))\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-member_training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-fine-tune-2-in-fold:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - fine_tune
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef fine_tune(\n    name: str,\n    settings: dict,\n\
              \    masked: str,\n    validation_masks: str,\n    pretrained: dict,\n\
              \    setup: dict,\n    environment: dict,\n    member: Output[Model],\n\
              \    encoder: Input[Model] = None,\n) -> None:\n    \"\"\"Fine-tunes\
              \ one segmenter of the ensemble.\n\n    Args:\n        name: The member's\
              \ name in the recipe.\n        settings: Its family, encoder and schedule.\n\
              \        masked: The manifest of the training images that have masks.\n\
              \        validation_masks: The manifest of the validation images that\
              \ have masks.\n        pretrained: The SHA-256 of the starting weights,\
              \ by their source.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        encoder: The ViT\
              \ from pre-training.\n    \"\"\"\n    from mcsdr_core.kubeflow import\
              \ adapter\n\n    adapter.run(\"fine_tune\", locals(), f\"train {name}\"\
              )\n    member.metadata.update(member=name, family=settings.get(\"family\"\
              , \"\"))\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-member_training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-fine-tune-in-fold:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - fine_tune
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef fine_tune(\n    name: str,\n    settings: dict,\n\
              \    masked: str,\n    validation_masks: str,\n    pretrained: dict,\n\
              \    setup: dict,\n    environment: dict,\n    member: Output[Model],\n\
              \    encoder: Input[Model] = None,\n) -> None:\n    \"\"\"Fine-tunes\
              \ one segmenter of the ensemble.\n\n    Args:\n        name: The member's\
              \ name in the recipe.\n        settings: Its family, encoder and schedule.\n\
              \        masked: The manifest of the training images that have masks.\n\
              \        validation_masks: The manifest of the validation images that\
              \ have masks.\n        pretrained: The SHA-256 of the starting weights,\
              \ by their source.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        encoder: The ViT\
              \ from pre-training.\n    \"\"\"\n    from mcsdr_core.kubeflow import\
              \ adapter\n\n    adapter.run(\"fine_tune\", locals(), f\"train {name}\"\
              )\n    member.metadata.update(member=name, family=settings.get(\"family\"\
              , \"\"))\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-vit_training_gpus'']}}'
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
              \ import *\n\ndef fuse(\n    ensemble: dict,\n    inspector: dict,\n\
              \    images: str,\n    setup: dict,\n    vit_votes: Input[list[Dataset]],\n\
              \    other_votes: Input[list[Dataset]],\n    masks: Output[Dataset],\n\
              \    areas: Output[Artifact],\n) -> None:\n    \"\"\"Joins the members'\
              \ votes into masks, and measures the lesion areas that TIM inspects.\n\
              \n    Args:\n        ensemble: The terms, and how they are joined. Empty\
              \ if the task has no lesions.\n        inspector: The terms that measure\
              \ areas for TIM.\n        images: The manifest of the scored and the\
              \ unlabelled images.\n        setup: The working size, the seed, the\
              \ precision and the hash of its code.\n        vit_votes: The votes\
              \ of the members that were pre-trained by MAE.\n        other_votes:\
              \ The other members' votes.\n    \"\"\"\n    from mcsdr_core.kubeflow\
              \ import adapter\n\n    adapter.run(\"fuse\", locals() | {\"votes\"\
              : vit_votes + other_votes})\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 1.0
              memoryRequest: 2.147483648
              resourceCpuRequest: '1'
              resourceMemoryRequest: 2Gi
        exec-fuse-in-fold:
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
              \ import *\n\ndef fuse(\n    ensemble: dict,\n    inspector: dict,\n\
              \    images: str,\n    setup: dict,\n    vit_votes: Input[list[Dataset]],\n\
              \    other_votes: Input[list[Dataset]],\n    masks: Output[Dataset],\n\
              \    areas: Output[Artifact],\n) -> None:\n    \"\"\"Joins the members'\
              \ votes into masks, and measures the lesion areas that TIM inspects.\n\
              \n    Args:\n        ensemble: The terms, and how they are joined. Empty\
              \ if the task has no lesions.\n        inspector: The terms that measure\
              \ areas for TIM.\n        images: The manifest of the scored and the\
              \ unlabelled images.\n        setup: The working size, the seed, the\
              \ precision and the hash of its code.\n        vit_votes: The votes\
              \ of the members that were pre-trained by MAE.\n        other_votes:\
              \ The other members' votes.\n    \"\"\"\n    from mcsdr_core.kubeflow\
              \ import adapter\n\n    adapter.run(\"fuse\", locals() | {\"votes\"\
              : vit_votes + other_votes})\n\n"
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
              \"Puts the members' weights into one artifact.\n\n    Args:\n      \
              \  vit_members: The members that were pre-trained by MAE.\n        other_members:\
              \ The other members.\n    \"\"\"\n    from mcsdr_core.kubeflow import\
              \ adapter\n\n    adapter.run(\"gather\", locals() | {\"members\": vit_members\
              \ + other_members})\n\n"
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
              \ import *\n\ndef grade(settings: dict, images: str, setup: dict, grader:\
              \ str, grades: Output[Dataset]) -> None:\n    \"\"\"Runs the shipped\
              \ grader.\n\n    Args:\n        settings: The recipe's `grader`. Empty\
              \ if the task has no grades.\n        images: The manifest of the scored\
              \ and the unlabelled images.\n        setup: The working size, the seed,\
              \ the precision and the hash of its code.\n        grader: The address\
              \ of the shipped grader.\n    \"\"\"\n    from mcsdr_core.kubeflow import\
              \ adapter\n\n    adapter.run(\"grade\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-grader_inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-grade-in-fold:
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
              \ import *\n\ndef grade(settings: dict, images: str, setup: dict, grader:\
              \ str, grades: Output[Dataset]) -> None:\n    \"\"\"Runs the shipped\
              \ grader.\n\n    Args:\n        settings: The recipe's `grader`. Empty\
              \ if the task has no grades.\n        images: The manifest of the scored\
              \ and the unlabelled images.\n        setup: The working size, the seed,\
              \ the precision and the hash of its code.\n        grader: The address\
              \ of the shipped grader.\n    \"\"\"\n    from mcsdr_core.kubeflow import\
              \ adapter\n\n    adapter.run(\"grade\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-grader_inference_gpus'']}}'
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
              \ overrides: str,\n    rounds: str,\n    parent: str,\n    folds: str,\n\
              \    out: str,\n    registry: str,\n    gpus: str,\n    nodes: str,\n\
              \    gpu_type: str,\n    node_selector: dict,\n    tolerations: list,\n\
              \    image: str,\n    store_secret: str,\n    ingested: Output[Dataset],\n\
              \    findings: Output[Markdown],\n) -> NamedTuple(  # type: ignore[valid-type]\n\
              \    \"Data\",\n    Output=bool,\n    environment=dict,\n    folds=list,\n\
              \    champion=str,\n    masked=str,\n    graded=str,\n    pretraining=str,\n\
              \    pool=str,\n    distillation_set=str,\n    validation=str,\n   \
              \ validation_masks=str,\n    queries=str,\n    truth=str,\n    contest=str,\n\
              ):\n    \"\"\"Checks and splits the data, plans, and stores each stage's\
              \ manifest. Says whether anything is new.\n\n    Args:\n        dataset:\
              \ The data set's URI.\n        recipe: A preset's name, a URI, or the\
              \ recipe itself as JSON. Empty for the parent's, or the default.\n \
              \       overrides: Changes to the recipe, as KEY=VALUE with spaces between.\n\
              \        rounds: The most TIM retraining rounds, or empty for the recipe's.\n\
              \        parent: The model to start from, or empty.\n        folds:\
              \ The folds of a cross-validation, or empty.\n        out: Where the\
              \ results go.\n        registry: Where versions, the champion and the\
              \ split are kept.\n        gpus: GPUs on each node.\n        nodes:\
              \ Nodes for each training.\n        gpu_type: The GPU's resource name.\n\
              \        node_selector: Labels that a training's nodes must have.\n\
              \        tolerations: Taints that a training's nodes may have.\n   \
              \     image: The image of a training's workers.\n        store_secret:\
              \ The Secret with the object store's keys.\n    \"\"\"\n    import shlex\n\
              \    import textwrap\n    from pathlib import Path\n\n    from mcsdr_core.config\
              \ import folds as folding\n    from mcsdr_core.config.environment import\
              \ Hardware\n    from mcsdr_core.errors import lines\n    from mcsdr_core.kubeflow\
              \ import adapter, parameters\n    from mcsdr_core.stages.ingest import\
              \ Unchanged, ingest\n    from mcsdr_core.workflow.parents import Parent,\
              \ recipe_for\n\n    hardware = Hardware.parse(\n        gpus,\n    \
              \    nodes,\n        gpu_type=gpu_type,\n        node_selector=node_selector,\n\
              \        tolerations=tolerations,\n        image=image,\n        store_secret=store_secret,\n\
              \    )\n    start = Parent(parent) if parent.strip() else None\n   \
              \ loaded = recipe_for(start, recipe, shlex.split(overrides), rounds.strip())\n\
              \    result = ingest(\n        dataset, loaded, out, hardware, Path(ingested.path),\
              \ registry, start, folding.parse(folds)\n    )\n    if isinstance(result,\
              \ Unchanged):\n        Path(findings.path).write_text(str(result), encoding=\"\
              utf-8\")\n        result.save(Path(ingested.path, \"unchanged.json\"\
              ))\n        ingested.metadata.update(unchanged_since_version=result.version,\
              \ results=result.results)\n        return parameters.of_data(None)\n\
              \    text = f\"{result.summary}\\n\\n{lines(*result.plan)}\"\n    #\
              \ Indented as code, so that file names stay text.\n    Path(findings.path).write_text(textwrap.indent(text,\
              \ \"    \"), encoding=\"utf-8\")\n    adapter.record(\"ingest\", {\"\
              dataset\": result.dataset}, [], {\"ingested\": ingested})\n    ingested.metadata.update(\n\
              \        task=parameters.encode(result.summary.task),\n        plan=list(result.plan),\n\
              \        synthetic=result.summary.synthetic,\n    )\n    return parameters.of_data(result)\n\
              \n"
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
              \ import *\n\ndef list_members(members: list) -> list[dict]:\n    \"\
              \"\"Feeds a parallel loop. KFP can't collect from an empty one, so no\
              \ members become one that is skipped.\n\n    Args:\n        members:\
              \ Each with its name, its settings and its terms.\n    \"\"\"\n    absent:\
              \ dict = {key: {} for key in (\"settings\", \"pretrained\", \"fine_tune_setup\"\
              , \"segment_setup\")}\n    absent |= dict.fromkeys((\"member\", \"masked\"\
              , \"validation_masks\", \"queries\"), \"\")\n    return members or [{\"\
              terms\": [], \"fusion\": \"mean\", \"environment\": {\"work\": \"\"\
              }, **absent}]\n\n"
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
              \ import *\n\ndef list_members(members: list) -> list[dict]:\n    \"\
              \"\"Feeds a parallel loop. KFP can't collect from an empty one, so no\
              \ members become one that is skipped.\n\n    Args:\n        members:\
              \ Each with its name, its settings and its terms.\n    \"\"\"\n    absent:\
              \ dict = {key: {} for key in (\"settings\", \"pretrained\", \"fine_tune_setup\"\
              , \"segment_setup\")}\n    absent |= dict.fromkeys((\"member\", \"masked\"\
              , \"validation_masks\", \"queries\"), \"\")\n    return members or [{\"\
              terms\": [], \"fusion\": \"mean\", \"environment\": {\"work\": \"\"\
              }, **absent}]\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.1
              memoryRequest: 0.268435456
              resourceCpuRequest: 100m
              resourceMemoryRequest: 256Mi
        exec-list-members-2-in-fold:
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
              \ import *\n\ndef list_members(members: list) -> list[dict]:\n    \"\
              \"\"Feeds a parallel loop. KFP can't collect from an empty one, so no\
              \ members become one that is skipped.\n\n    Args:\n        members:\
              \ Each with its name, its settings and its terms.\n    \"\"\"\n    absent:\
              \ dict = {key: {} for key in (\"settings\", \"pretrained\", \"fine_tune_setup\"\
              , \"segment_setup\")}\n    absent |= dict.fromkeys((\"member\", \"masked\"\
              , \"validation_masks\", \"queries\"), \"\")\n    return members or [{\"\
              terms\": [], \"fusion\": \"mean\", \"environment\": {\"work\": \"\"\
              }, **absent}]\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.1
              memoryRequest: 0.268435456
              resourceCpuRequest: 100m
              resourceMemoryRequest: 256Mi
        exec-list-members-in-fold:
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
              \ import *\n\ndef list_members(members: list) -> list[dict]:\n    \"\
              \"\"Feeds a parallel loop. KFP can't collect from an empty one, so no\
              \ members become one that is skipped.\n\n    Args:\n        members:\
              \ Each with its name, its settings and its terms.\n    \"\"\"\n    absent:\
              \ dict = {key: {} for key in (\"settings\", \"pretrained\", \"fine_tune_setup\"\
              , \"segment_setup\")}\n    absent |= dict.fromkeys((\"member\", \"masked\"\
              , \"validation_masks\", \"queries\"), \"\")\n    return members or [{\"\
              terms\": [], \"fusion\": \"mean\", \"environment\": {\"work\": \"\"\
              }, **absent}]\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.1
              memoryRequest: 0.268435456
              resourceCpuRequest: 100m
              resourceMemoryRequest: 256Mi
        exec-open-fold-in-fold:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - open_fold
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef open_fold(number: str, whole: Input[Dataset], ingested:\
              \ Output[Dataset]) -> NamedTuple(  # type: ignore[valid-type]\n    \"\
              Data\",\n    Output=bool,\n    environment=dict,\n    folds=list,\n\
              \    champion=str,\n    masked=str,\n    graded=str,\n    pretraining=str,\n\
              \    pool=str,\n    distillation_set=str,\n    validation=str,\n   \
              \ validation_masks=str,\n    queries=str,\n    truth=str,\n    contest=str,\n\
              ):\n    \"\"\"Gives one fold's manifests, in which its patients are\
              \ the holdout.\n\n    Args:\n        number: The fold, from 1.\n   \
              \     whole: The checked data set, with every fold.\n    \"\"\"\n  \
              \  from mcsdr_core.kubeflow import adapter, parameters\n\n    return\
              \ parameters.of_data(adapter.run(\"open_fold\", locals(), f\"open fold\
              \ {number}\"))\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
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
              \ import *\n\ndef pretrain(\n    settings: dict, images: str, pretrained:\
              \ dict, setup: dict, environment: dict, encoder: Output[Model]\n) ->\
              \ None:\n    \"\"\"Trains a ViT as a masked autoencoder.\n\n    Args:\n\
              \        settings: The recipe's `pretrain`. Empty if no member needs\
              \ it.\n        images: The manifest of the training images.\n      \
              \  pretrained: The SHA-256 of the starting weights, by their source.\n\
              \        setup: The working size, the seed, the precision and the hash\
              \ of its code.\n        environment: Where checkpoints go, and the GPUs\
              \ and nodes to train on.\n    \"\"\"\n    from mcsdr_core.kubeflow import\
              \ adapter\n\n    adapter.run(\"pretrain\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-pretrain_training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-pretrain-in-fold:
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
              \ import *\n\ndef pretrain(\n    settings: dict, images: str, pretrained:\
              \ dict, setup: dict, environment: dict, encoder: Output[Model]\n) ->\
              \ None:\n    \"\"\"Trains a ViT as a masked autoencoder.\n\n    Args:\n\
              \        settings: The recipe's `pretrain`. Empty if no member needs\
              \ it.\n        images: The manifest of the training images.\n      \
              \  pretrained: The SHA-256 of the starting weights, by their source.\n\
              \        setup: The working size, the seed, the precision and the hash\
              \ of its code.\n        environment: Where checkpoints go, and the GPUs\
              \ and nodes to train on.\n    \"\"\"\n    from mcsdr_core.kubeflow import\
              \ adapter\n\n    adapter.run(\"pretrain\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-pretrain_training_gpus'']}}'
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
              \ import *\n\ndef publish(\n    ingested: Input[Dataset],\n    pretrained:\
              \ Input[Artifact],\n    segmenters: Input[Model],\n    masks: Input[Dataset],\n\
              \    grader: str,\n    grades: Input[Dataset],\n    comparison: Input[Artifact],\n\
              \    student: Input[Model],\n    champion: Input[Dataset],\n    out:\
              \ str,\n    run_id: str,\n    model: Output[Model],\n    card: Output[Markdown],\n\
              \    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
              \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model,\
              \ registers it, promotes it if it passes the gate, and writes the results.\n\
              \n    Args:\n        ingested: The task, the planned recipe and the\
              \ split.\n        pretrained: The hashes and licences of the starting\
              \ weights.\n        segmenters: The members' weights.\n        masks:\
              \ The ensemble's masks.\n        grader: The address of the shipped\
              \ grader.\n        grades: The shipped grader's probabilities.\n   \
              \     comparison: What each member adds.\n        student: The student's\
              \ weights and its ONNX file.\n        champion: The champion's outcomes\
              \ on the holdout.\n        out: Where the results go. Empty for a new\
              \ folder under the cluster's root.\n        run_id: KFP's identifier\
              \ of this run.\n    \"\"\"\n    from pathlib import Path\n\n    from\
              \ mcsdr_core.bundle.model import CARD, MANIFEST\n    from mcsdr_core.kubeflow\
              \ import adapter\n    from mcsdr_core.workflow.out_of_fold import scores_in\n\
              \n    published = adapter.run(\"publish\", locals())\n    folder, bundle\
              \ = published.results, published.bundle\n    for name, artifact in ((\"\
              report.html\", report), (f\"model/{CARD}\", card), (f\"model/{MANIFEST}\"\
              , model)):\n        (folder / name).get(Path(artifact.path))\n     \
              \   artifact.metadata.update(published.key_facts(), model=str(folder\
              \ / \"model\"))\n    of_student = bundle.student.scores if bundle.student\
              \ else {}\n    named = bundle.scores | {f\"student_{key}\": own for\
              \ key, own in of_student.items()}\n    if folds := scores_in(folder):\n\
              \        named[\"out_of_fold\"] = folds.pooled\n    for split, scores\
              \ in named.items():\n        for name, estimate in scores.figures.items():\n\
              \            if estimate.value is not None:\n                metrics.log_metric(\"\
              synthetic_\" * scores.synthetic + f\"{split}_{name}\", estimate.value)\n\
              \    for scores in bundle.default_scores.values():\n        if scores.confusion:\
              \  # The holdout's comes last, and stays.\n            confusion.log_confusion_matrix(list(bundle.task.grade_names),\
              \ scores.confusion)\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 2.0
              memoryRequest: 2.147483648
              resourceCpuRequest: '2'
              resourceMemoryRequest: 2Gi
        exec-relabel-2-in-tim:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-relabel-2-in-tim-in-fold:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-relabel-3-in-tim:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-relabel-3-in-tim-in-fold:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-relabel-4-in-tim:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-relabel-4-in-tim-in-fold:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-relabel-5-in-tim:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-relabel-5-in-tim-in-fold:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-relabel-6-in-tim:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-relabel-6-in-tim-in-fold:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-relabel-in-tim:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-relabel-in-tim-in-fold:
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
              \ import *\n\ndef relabel(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    pool: str,\n    validation: str,\n    setup:\
              \ dict,\n    grader: Input[Model],\n    areas: Input[Artifact],\n  \
              \  labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
              \ Input[Model] = None,\n) -> None:\n    \"\"\"Grades the unlabelled\
              \ images, and revises those grades by lesion area.\n\n    Args:\n  \
              \      number: How many rounds of retraining came before.\n        settings:\
              \ The recipe's `tim`. Empty unless the task has both lesions and grades.\n\
              \        network: The recipe's `grader`.\n        pool: The manifest\
              \ of the unlabelled training images.\n        validation: The manifest\
              \ of the validation images that have grades.\n        setup: The working\
              \ size, the seed, the precision and the hash of its code.\n        grader:\
              \ This round's weights.\n        areas: Each image's lesion areas.\n\
              \        previous: The previous round's review.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    if latest := adapter.run(\"\
              relabel\", locals(), f\"relabel {number}\"):\n        labels.metadata.update(\n\
              \            latest.model_dump(include={\"number\", \"qwk\", \"revised\"\
              , \"changed\"}, exclude_none=True)\n        )\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-retrain-grader-2-in-tim:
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
              \ import *\n\ndef retrain_grader(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    graded: str,\n    pool: str,\n    validation:\
              \ str,\n    setup: dict,\n    environment: dict,\n    previous: Input[Model],\n\
              \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n\
              \    \"\"\"Trains the previous round's grader further, on the true grades\
              \ and the pseudo-labels.\n\n    Args:\n        number: The round, from\
              \ 1.\n        settings: The recipe's `tim`.\n        network: The recipe's\
              \ `grader`.\n        graded: The manifest of the training images that\
              \ have grades.\n        validation: The manifest of the validation images\
              \ that have grades.\n        pool: The manifest of the unlabelled training\
              \ images.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        previous: The previous\
              \ round's grader.\n        labels: The pool's pseudo-labels.\n    \"\
              \"\"\n    from mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"\
              retrain_grader\", locals(), f\"retrain the grader {number}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-retrain-grader-2-in-tim-in-fold:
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
              \ import *\n\ndef retrain_grader(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    graded: str,\n    pool: str,\n    validation:\
              \ str,\n    setup: dict,\n    environment: dict,\n    previous: Input[Model],\n\
              \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n\
              \    \"\"\"Trains the previous round's grader further, on the true grades\
              \ and the pseudo-labels.\n\n    Args:\n        number: The round, from\
              \ 1.\n        settings: The recipe's `tim`.\n        network: The recipe's\
              \ `grader`.\n        graded: The manifest of the training images that\
              \ have grades.\n        validation: The manifest of the validation images\
              \ that have grades.\n        pool: The manifest of the unlabelled training\
              \ images.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        previous: The previous\
              \ round's grader.\n        labels: The pool's pseudo-labels.\n    \"\
              \"\"\n    from mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"\
              retrain_grader\", locals(), f\"retrain the grader {number}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-retrain-grader-3-in-tim:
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
              \ import *\n\ndef retrain_grader(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    graded: str,\n    pool: str,\n    validation:\
              \ str,\n    setup: dict,\n    environment: dict,\n    previous: Input[Model],\n\
              \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n\
              \    \"\"\"Trains the previous round's grader further, on the true grades\
              \ and the pseudo-labels.\n\n    Args:\n        number: The round, from\
              \ 1.\n        settings: The recipe's `tim`.\n        network: The recipe's\
              \ `grader`.\n        graded: The manifest of the training images that\
              \ have grades.\n        validation: The manifest of the validation images\
              \ that have grades.\n        pool: The manifest of the unlabelled training\
              \ images.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        previous: The previous\
              \ round's grader.\n        labels: The pool's pseudo-labels.\n    \"\
              \"\"\n    from mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"\
              retrain_grader\", locals(), f\"retrain the grader {number}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-retrain-grader-3-in-tim-in-fold:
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
              \ import *\n\ndef retrain_grader(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    graded: str,\n    pool: str,\n    validation:\
              \ str,\n    setup: dict,\n    environment: dict,\n    previous: Input[Model],\n\
              \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n\
              \    \"\"\"Trains the previous round's grader further, on the true grades\
              \ and the pseudo-labels.\n\n    Args:\n        number: The round, from\
              \ 1.\n        settings: The recipe's `tim`.\n        network: The recipe's\
              \ `grader`.\n        graded: The manifest of the training images that\
              \ have grades.\n        validation: The manifest of the validation images\
              \ that have grades.\n        pool: The manifest of the unlabelled training\
              \ images.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        previous: The previous\
              \ round's grader.\n        labels: The pool's pseudo-labels.\n    \"\
              \"\"\n    from mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"\
              retrain_grader\", locals(), f\"retrain the grader {number}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-retrain-grader-4-in-tim:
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
              \ import *\n\ndef retrain_grader(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    graded: str,\n    pool: str,\n    validation:\
              \ str,\n    setup: dict,\n    environment: dict,\n    previous: Input[Model],\n\
              \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n\
              \    \"\"\"Trains the previous round's grader further, on the true grades\
              \ and the pseudo-labels.\n\n    Args:\n        number: The round, from\
              \ 1.\n        settings: The recipe's `tim`.\n        network: The recipe's\
              \ `grader`.\n        graded: The manifest of the training images that\
              \ have grades.\n        validation: The manifest of the validation images\
              \ that have grades.\n        pool: The manifest of the unlabelled training\
              \ images.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        previous: The previous\
              \ round's grader.\n        labels: The pool's pseudo-labels.\n    \"\
              \"\"\n    from mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"\
              retrain_grader\", locals(), f\"retrain the grader {number}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-retrain-grader-4-in-tim-in-fold:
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
              \ import *\n\ndef retrain_grader(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    graded: str,\n    pool: str,\n    validation:\
              \ str,\n    setup: dict,\n    environment: dict,\n    previous: Input[Model],\n\
              \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n\
              \    \"\"\"Trains the previous round's grader further, on the true grades\
              \ and the pseudo-labels.\n\n    Args:\n        number: The round, from\
              \ 1.\n        settings: The recipe's `tim`.\n        network: The recipe's\
              \ `grader`.\n        graded: The manifest of the training images that\
              \ have grades.\n        validation: The manifest of the validation images\
              \ that have grades.\n        pool: The manifest of the unlabelled training\
              \ images.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        previous: The previous\
              \ round's grader.\n        labels: The pool's pseudo-labels.\n    \"\
              \"\"\n    from mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"\
              retrain_grader\", locals(), f\"retrain the grader {number}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-retrain-grader-5-in-tim:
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
              \ import *\n\ndef retrain_grader(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    graded: str,\n    pool: str,\n    validation:\
              \ str,\n    setup: dict,\n    environment: dict,\n    previous: Input[Model],\n\
              \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n\
              \    \"\"\"Trains the previous round's grader further, on the true grades\
              \ and the pseudo-labels.\n\n    Args:\n        number: The round, from\
              \ 1.\n        settings: The recipe's `tim`.\n        network: The recipe's\
              \ `grader`.\n        graded: The manifest of the training images that\
              \ have grades.\n        validation: The manifest of the validation images\
              \ that have grades.\n        pool: The manifest of the unlabelled training\
              \ images.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        previous: The previous\
              \ round's grader.\n        labels: The pool's pseudo-labels.\n    \"\
              \"\"\n    from mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"\
              retrain_grader\", locals(), f\"retrain the grader {number}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-retrain-grader-5-in-tim-in-fold:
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
              \ import *\n\ndef retrain_grader(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    graded: str,\n    pool: str,\n    validation:\
              \ str,\n    setup: dict,\n    environment: dict,\n    previous: Input[Model],\n\
              \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n\
              \    \"\"\"Trains the previous round's grader further, on the true grades\
              \ and the pseudo-labels.\n\n    Args:\n        number: The round, from\
              \ 1.\n        settings: The recipe's `tim`.\n        network: The recipe's\
              \ `grader`.\n        graded: The manifest of the training images that\
              \ have grades.\n        validation: The manifest of the validation images\
              \ that have grades.\n        pool: The manifest of the unlabelled training\
              \ images.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        previous: The previous\
              \ round's grader.\n        labels: The pool's pseudo-labels.\n    \"\
              \"\"\n    from mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"\
              retrain_grader\", locals(), f\"retrain the grader {number}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-retrain-grader-in-tim:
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
              \ import *\n\ndef retrain_grader(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    graded: str,\n    pool: str,\n    validation:\
              \ str,\n    setup: dict,\n    environment: dict,\n    previous: Input[Model],\n\
              \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n\
              \    \"\"\"Trains the previous round's grader further, on the true grades\
              \ and the pseudo-labels.\n\n    Args:\n        number: The round, from\
              \ 1.\n        settings: The recipe's `tim`.\n        network: The recipe's\
              \ `grader`.\n        graded: The manifest of the training images that\
              \ have grades.\n        validation: The manifest of the validation images\
              \ that have grades.\n        pool: The manifest of the unlabelled training\
              \ images.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        previous: The previous\
              \ round's grader.\n        labels: The pool's pseudo-labels.\n    \"\
              \"\"\n    from mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"\
              retrain_grader\", locals(), f\"retrain the grader {number}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-retrain-grader-in-tim-in-fold:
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
              \ import *\n\ndef retrain_grader(\n    number: int,\n    settings: dict,\n\
              \    network: dict,\n    graded: str,\n    pool: str,\n    validation:\
              \ str,\n    setup: dict,\n    environment: dict,\n    previous: Input[Model],\n\
              \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n\
              \    \"\"\"Trains the previous round's grader further, on the true grades\
              \ and the pseudo-labels.\n\n    Args:\n        number: The round, from\
              \ 1.\n        settings: The recipe's `tim`.\n        network: The recipe's\
              \ `grader`.\n        graded: The manifest of the training images that\
              \ have grades.\n        validation: The manifest of the validation images\
              \ that have grades.\n        pool: The manifest of the unlabelled training\
              \ images.\n        setup: The working size, the seed, the precision\
              \ and the hash of its code.\n        environment: Where checkpoints\
              \ go, and the GPUs and nodes to train on.\n        previous: The previous\
              \ round's grader.\n        labels: The pool's pseudo-labels.\n    \"\
              \"\"\n    from mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"\
              retrain_grader\", locals(), f\"retrain the grader {number}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--training_gpus'']}}'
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
              \ import *\n\ndef score_champion(model: str, contest: str, setup: dict,\
              \ outcomes: Output[Dataset]) -> None:\n    \"\"\"Runs the registry's\
              \ champion on the holdout.\n\n    Args:\n        model: The champion's\
              \ address in the registry.\n        contest: The manifest of the holdout\
              \ images that it never learnt from. Empty if there is no rival.\n  \
              \      setup: The working size, the seed, the precision and the hash\
              \ of its code.\n    \"\"\"\n    from mcsdr_core.kubeflow import adapter\n\
              \n    adapter.run(\"score_champion\", locals(), \"score the champion\"\
              , {\"champion\": model.rpartition(\"/\")[2]})\n    outcomes.metadata.update(model=model)\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-champion_inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-score-fold-in-fold:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - score_fold
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef score_fold(\n    ingested: Input[Dataset],\n    pretrained:\
              \ Input[Artifact],\n    masks: Input[Dataset],\n    comparison: Input[Artifact],\n\
              \    grader: str,\n    grades: Input[Dataset],\n) -> None:\n    \"\"\
              \"Leaves the fold's predictions and outcomes in the store, where the\
              \ last step pools them.\n\n    Args:\n        ingested: The fold's manifests.\n\
              \        pretrained: The hashes and licences of the starting weights.\n\
              \        masks: The ensemble's masks.\n        comparison: How far the\
              \ members disagree.\n        grader: The address of the fold's grader.\n\
              \        grades: That grader's probabilities.\n    \"\"\"\n    from\
              \ mcsdr_core.kubeflow import adapter\n\n    adapter.run(\"score_fold\"\
              , locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 2.0
              memoryRequest: 2.147483648
              resourceCpuRequest: '2'
              resourceMemoryRequest: 2Gi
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
              \ import *\n\ndef segment(\n    name: str,\n    settings: dict,\n  \
              \  terms: list,\n    fusion: str,\n    images: str,\n    setup: dict,\n\
              \    member: Input[Model],\n    votes: Output[Dataset],\n) -> None:\n\
              \    \"\"\"Runs one member at each of its scales and rotations.\n\n\
              \    Args:\n        name: The member's name in the recipe.\n       \
              \ settings: Its family, encoder and windows.\n        terms: Its scales\
              \ and rotations.\n        fusion: mean or union.\n        images: The\
              \ manifest of the scored and the unlabelled images.\n        setup:\
              \ The working size, the seed, the precision and the hash of its code.\n\
              \        member: Its weights.\n    \"\"\"\n    from mcsdr_core.kubeflow\
              \ import adapter\n\n    adapter.run(\"segment\", locals(), f\"segment\
              \ with {name}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-vit_inference_gpus'']}}'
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
              \ import *\n\ndef segment(\n    name: str,\n    settings: dict,\n  \
              \  terms: list,\n    fusion: str,\n    images: str,\n    setup: dict,\n\
              \    member: Input[Model],\n    votes: Output[Dataset],\n) -> None:\n\
              \    \"\"\"Runs one member at each of its scales and rotations.\n\n\
              \    Args:\n        name: The member's name in the recipe.\n       \
              \ settings: Its family, encoder and windows.\n        terms: Its scales\
              \ and rotations.\n        fusion: mean or union.\n        images: The\
              \ manifest of the scored and the unlabelled images.\n        setup:\
              \ The working size, the seed, the precision and the hash of its code.\n\
              \        member: Its weights.\n    \"\"\"\n    from mcsdr_core.kubeflow\
              \ import adapter\n\n    adapter.run(\"segment\", locals(), f\"segment\
              \ with {name}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-member_inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-segment-2-in-fold:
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
              \ import *\n\ndef segment(\n    name: str,\n    settings: dict,\n  \
              \  terms: list,\n    fusion: str,\n    images: str,\n    setup: dict,\n\
              \    member: Input[Model],\n    votes: Output[Dataset],\n) -> None:\n\
              \    \"\"\"Runs one member at each of its scales and rotations.\n\n\
              \    Args:\n        name: The member's name in the recipe.\n       \
              \ settings: Its family, encoder and windows.\n        terms: Its scales\
              \ and rotations.\n        fusion: mean or union.\n        images: The\
              \ manifest of the scored and the unlabelled images.\n        setup:\
              \ The working size, the seed, the precision and the hash of its code.\n\
              \        member: Its weights.\n    \"\"\"\n    from mcsdr_core.kubeflow\
              \ import adapter\n\n    adapter.run(\"segment\", locals(), f\"segment\
              \ with {name}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-member_inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-segment-in-fold:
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
              \ import *\n\ndef segment(\n    name: str,\n    settings: dict,\n  \
              \  terms: list,\n    fusion: str,\n    images: str,\n    setup: dict,\n\
              \    member: Input[Model],\n    votes: Output[Dataset],\n) -> None:\n\
              \    \"\"\"Runs one member at each of its scales and rotations.\n\n\
              \    Args:\n        name: The member's name in the recipe.\n       \
              \ settings: Its family, encoder and windows.\n        terms: Its scales\
              \ and rotations.\n        fusion: mean or union.\n        images: The\
              \ manifest of the scored and the unlabelled images.\n        setup:\
              \ The working size, the seed, the precision and the hash of its code.\n\
              \        member: Its weights.\n    \"\"\"\n    from mcsdr_core.kubeflow\
              \ import adapter\n\n    adapter.run(\"segment\", locals(), f\"segment\
              \ with {name}\")\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-vit_inference_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 2.0
              memoryRequest: 8.589934592
              resourceCpuRequest: '2'
              resourceMemoryRequest: 8Gi
        exec-ship-grader:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - ship_grader
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef ship_grader(environment: dict, run_id: str) -> str:\n\
              \    \"\"\"Gives the address of the grader that the TIM loop left, which\
              \ is named by its content.\n\n    Args:\n        environment: Where\
              \ the grader was left.\n        run_id: KFP's identifier of this run.\n\
              \    \"\"\"\n    from mcsdr_core.kubeflow import adapter\n\n    return\
              \ adapter.run(\"ship_grader\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
        exec-ship-grader-in-fold:
          container:
            args:
            - --executor_input
            - '{{$}}'
            - --function_to_execute
            - ship_grader
            - --disable_artifact_previews
            command:
            - sh
            - -ec
            - 'program_path=$(mktemp -d)


              printf "%s" "$0" > "$program_path/ephemeral_component.py"

              _KFP_RUNTIME=true python3 -m kfp.dsl.executor_main                         --component_module_path                         "$program_path/ephemeral_component.py"                         "$@"

              '
            - "\nimport kfp\nfrom kfp import dsl\nfrom kfp.dsl import *\nfrom typing\
              \ import *\n\ndef ship_grader(environment: dict, run_id: str) -> str:\n\
              \    \"\"\"Gives the address of the grader that the TIM loop left, which\
              \ is named by its content.\n\n    Args:\n        environment: Where\
              \ the grader was left.\n        run_id: KFP's identifier of this run.\n\
              \    \"\"\"\n    from mcsdr_core.kubeflow import adapter\n\n    return\
              \ adapter.run(\"ship_grader\", locals())\n\n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              cpuRequest: 0.25
              memoryRequest: 0.536870912
              resourceCpuRequest: 250m
              resourceMemoryRequest: 512Mi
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
              \ import *\n\ndef train_grader(\n    settings: dict,\n    graded: str,\n\
              \    validation: str,\n    pretrained: dict,\n    setup: dict,\n   \
              \ environment: dict,\n    grader: Output[Model],\n) -> None:\n    \"\
              \"\"Trains the grader on the true grades.\n\n    Args:\n        settings:\
              \ The recipe's `grader`. Empty if the task has no grades.\n        graded:\
              \ The manifest of the training images that have grades.\n        validation:\
              \ The manifest of the validation images that have grades.\n        pretrained:\
              \ The SHA-256 of the starting weights, by their source.\n        setup:\
              \ The working size, the seed, the precision and the hash of its code.\n\
              \        environment: Where checkpoints go, and the GPUs and nodes to\
              \ train on.\n    \"\"\"\n    from mcsdr_core.kubeflow import adapter\n\
              \n    adapter.run(\"train_grader\", locals(), \"train the grader\")\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-grader_training_gpus'']}}'
                resourceType: '{{$.inputs.parameters[''pipelinechannel--gpu_type'']}}'
              cpuRequest: 4.0
              memoryRequest: 17.179869184
              resourceCpuRequest: '4'
              resourceMemoryRequest: 16Gi
        exec-train-grader-in-fold:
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
              \ import *\n\ndef train_grader(\n    settings: dict,\n    graded: str,\n\
              \    validation: str,\n    pretrained: dict,\n    setup: dict,\n   \
              \ environment: dict,\n    grader: Output[Model],\n) -> None:\n    \"\
              \"\"Trains the grader on the true grades.\n\n    Args:\n        settings:\
              \ The recipe's `grader`. Empty if the task has no grades.\n        graded:\
              \ The manifest of the training images that have grades.\n        validation:\
              \ The manifest of the validation images that have grades.\n        pretrained:\
              \ The SHA-256 of the starting weights, by their source.\n        setup:\
              \ The working size, the seed, the precision and the hash of its code.\n\
              \        environment: Where checkpoints go, and the GPUs and nodes to\
              \ train on.\n    \"\"\"\n    from mcsdr_core.kubeflow import adapter\n\
              \n    adapter.run(\"train_grader\", locals(), \"train the grader\")\n\
              \n"
            image: '{{$.inputs.parameters[''pipelinechannel--image'']}}'
            resources:
              accelerator:
                resourceCount: '{{$.inputs.parameters[''pipelinechannel--check-networks-grader_training_gpus'']}}'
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
                pipelinechannel--folds:
                  componentInputParameter: folds
                pipelinechannel--gpu_type:
                  componentInputParameter: gpu_type
                pipelinechannel--image:
                  componentInputParameter: image
                pipelinechannel--ingest-Output:
                  taskOutputParameter:
                    outputParameterKey: Output
                    producerTask: ingest
                pipelinechannel--ingest-champion:
                  taskOutputParameter:
                    outputParameterKey: champion
                    producerTask: ingest
                pipelinechannel--ingest-contest:
                  taskOutputParameter:
                    outputParameterKey: contest
                    producerTask: ingest
                pipelinechannel--ingest-distillation_set:
                  taskOutputParameter:
                    outputParameterKey: distillation_set
                    producerTask: ingest
                pipelinechannel--ingest-environment:
                  taskOutputParameter:
                    outputParameterKey: environment
                    producerTask: ingest
                pipelinechannel--ingest-folds:
                  taskOutputParameter:
                    outputParameterKey: folds
                    producerTask: ingest
                pipelinechannel--ingest-graded:
                  taskOutputParameter:
                    outputParameterKey: graded
                    producerTask: ingest
                pipelinechannel--ingest-masked:
                  taskOutputParameter:
                    outputParameterKey: masked
                    producerTask: ingest
                pipelinechannel--ingest-pool:
                  taskOutputParameter:
                    outputParameterKey: pool
                    producerTask: ingest
                pipelinechannel--ingest-pretraining:
                  taskOutputParameter:
                    outputParameterKey: pretraining
                    producerTask: ingest
                pipelinechannel--ingest-queries:
                  taskOutputParameter:
                    outputParameterKey: queries
                    producerTask: ingest
                pipelinechannel--ingest-truth:
                  taskOutputParameter:
                    outputParameterKey: truth
                    producerTask: ingest
                pipelinechannel--ingest-validation:
                  taskOutputParameter:
                    outputParameterKey: validation
                    producerTask: ingest
                pipelinechannel--ingest-validation_masks:
                  taskOutputParameter:
                    outputParameterKey: validation_masks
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
                folds:
                  componentInputParameter: folds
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
                parent:
                  componentInputParameter: parent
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
          folds:
            defaultValue: ''
            description: Also cross-validate, in this many folds, or by site, or by
              device. Empty for none.
            isOptional: true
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
            description: Changes to the recipe, as KEY=VALUE with spaces between,
              such as grades=icdr.
            isOptional: true
            parameterType: STRING
          parent:
            defaultValue: ''
            description: 'A model to fine-tune: champion, REGISTRY@VERSION or a bundle''s
              URI. Empty to start afresh.'
            isOptional: true
            parameterType: STRING
          recipe:
            defaultValue: ''
            description: default, paper-v1, paper-v2, cpu, demo, or a YAML file's
              URI. Empty for the parent's, if any.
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
            exec-another-round-2-in-tim:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-another-round-2-in-tim-in-fold:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-another-round-3-in-tim:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-another-round-3-in-tim-in-fold:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-another-round-4-in-tim:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-another-round-4-in-tim-in-fold:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-another-round-5-in-tim:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-another-round-5-in-tim-in-fold:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-another-round-6-in-tim:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-another-round-6-in-tim-in-fold:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-another-round-in-tim:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: store_secret
            exec-another-round-in-tim-in-fold:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: store_secret
            exec-check-networks:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-check-networks-in-fold:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
            exec-compare-members-in-fold:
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
            exec-fine-tune:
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
            exec-fine-tune-2:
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
            exec-fine-tune-2-in-fold:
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
            exec-fine-tune-in-fold:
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
            exec-fuse-in-fold:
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
            exec-grade-in-fold:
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
            exec-open-fold-in-fold:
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
            exec-pretrain-in-fold:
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
            exec-relabel-2-in-tim:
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
            exec-relabel-2-in-tim-in-fold:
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
            exec-relabel-3-in-tim:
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
            exec-relabel-3-in-tim-in-fold:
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
            exec-relabel-4-in-tim:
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
            exec-relabel-4-in-tim-in-fold:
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
            exec-relabel-5-in-tim:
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
            exec-relabel-5-in-tim-in-fold:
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
            exec-relabel-6-in-tim:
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
            exec-relabel-6-in-tim-in-fold:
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
            exec-relabel-in-tim:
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
            exec-relabel-in-tim-in-fold:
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
            exec-retrain-grader-2-in-tim:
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
            exec-retrain-grader-2-in-tim-in-fold:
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
            exec-retrain-grader-3-in-tim:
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
            exec-retrain-grader-3-in-tim-in-fold:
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
            exec-retrain-grader-4-in-tim:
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
            exec-retrain-grader-4-in-tim-in-fold:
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
            exec-retrain-grader-5-in-tim:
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
            exec-retrain-grader-5-in-tim-in-fold:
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
            exec-retrain-grader-in-tim:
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
            exec-retrain-grader-in-tim-in-fold:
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
            exec-score-fold-in-fold:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
            exec-segment-2-in-fold:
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
            exec-segment-in-fold:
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
            exec-ship-grader:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
            exec-ship-grader-in-fold:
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
              secretAsEnv:
              - keyToEnv:
                - envVar: MCSDR_S3_ACCESS_KEY
                  secretKey: accesskey
                - envVar: MCSDR_S3_SECRET_KEY
                  secretKey: secretkey
                optional: true
                secretNameParameter:
                  componentInputParameter: pipelinechannel--store_secret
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
                - configMapKey: mlflowTrackingUri
                  envVar: MLFLOW_TRACKING_URI
                - configMapKey: mlflowExperimentName
                  envVar: MLFLOW_EXPERIMENT_NAME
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
            exec-train-grader-in-fold:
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
