# PIPELINE DEFINITION
# Name: mcsdr-train
# Description: Trains MCS-DRNet: MAE pre-training, an ensemble of segmenters, a grader, and the TIM loop.
# Inputs:
#    dataset: str
#    out: str
#    overrides: str [Default: '']
#    recipe: str [Default: 'default']
#    rounds: str [Default: '']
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
              finished:
                runtimeValue:
                  constant: 4.0
              rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              settled:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: relabel-5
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
              pipelinechannel--importer-2-artifact:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              pipelinechannel--importer-3-artifact:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              pipelinechannel--importer-4-artifact:
                componentInputArtifact: pipelinechannel--importer-4-artifact
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
              pipelinechannel--plan-tim:
                componentInputParameter: pipelinechannel--plan-tim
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
              pool:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              previous:
                componentInputArtifact: pipelinechannel--relabel-4-review
              validation:
                componentInputArtifact: pipelinechannel--importer-4-artifact
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-tim
          taskInfo:
            name: TIM relabelling after round 4
        retrain-grader-4:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-retrain-grader-4
          inputs:
            artifacts:
              graded:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              labels:
                componentInputArtifact: pipelinechannel--relabel-4-labels
              pool:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              previous:
                componentInputArtifact: pipelinechannel--retrain-grader-3-grader
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-tim
              number:
                runtimeValue:
                  constant: 4.0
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
        pipelinechannel--importer-2-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-3-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-4-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
        pipelinechannel--plan-tim:
          parameterType: STRING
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
              queries:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              review:
                componentInputArtifact: pipelinechannel--relabel-4-review
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-grader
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
              truth:
                componentInputArtifact: pipelinechannel--importer-6-artifact
            parameters:
              out:
                componentInputParameter: pipelinechannel--out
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
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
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
              finished:
                runtimeValue:
                  constant: 3.0
              rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              settled:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: relabel-4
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
              pipelinechannel--importer-2-artifact:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              pipelinechannel--importer-3-artifact:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              pipelinechannel--importer-4-artifact:
                componentInputArtifact: pipelinechannel--importer-4-artifact
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
              pipelinechannel--plan-tim:
                componentInputParameter: pipelinechannel--plan-tim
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
              pool:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              previous:
                componentInputArtifact: pipelinechannel--relabel-3-review
              validation:
                componentInputArtifact: pipelinechannel--importer-4-artifact
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-tim
          taskInfo:
            name: TIM relabelling after round 3
        retrain-grader-3:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-retrain-grader-3
          inputs:
            artifacts:
              graded:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              labels:
                componentInputArtifact: pipelinechannel--relabel-3-labels
              pool:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              previous:
                componentInputArtifact: pipelinechannel--retrain-grader-2-grader
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-tim
              number:
                runtimeValue:
                  constant: 3.0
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
        pipelinechannel--importer-2-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-3-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-4-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
        pipelinechannel--plan-tim:
          parameterType: STRING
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
              queries:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              review:
                componentInputArtifact: pipelinechannel--relabel-3-review
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-grader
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
              truth:
                componentInputArtifact: pipelinechannel--importer-6-artifact
            parameters:
              out:
                componentInputParameter: pipelinechannel--out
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
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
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
              finished:
                runtimeValue:
                  constant: 2.0
              rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              settled:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: relabel-3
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
              pipelinechannel--importer-2-artifact:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              pipelinechannel--importer-3-artifact:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              pipelinechannel--importer-4-artifact:
                componentInputArtifact: pipelinechannel--importer-4-artifact
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
              pipelinechannel--plan-tim:
                componentInputParameter: pipelinechannel--plan-tim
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
              pool:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              previous:
                componentInputArtifact: pipelinechannel--relabel-2-review
              validation:
                componentInputArtifact: pipelinechannel--importer-4-artifact
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-tim
          taskInfo:
            name: TIM relabelling after round 2
        retrain-grader-2:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-retrain-grader-2
          inputs:
            artifacts:
              graded:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              labels:
                componentInputArtifact: pipelinechannel--relabel-2-labels
              pool:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              previous:
                componentInputArtifact: pipelinechannel--retrain-grader-grader
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-tim
              number:
                runtimeValue:
                  constant: 2.0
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
        pipelinechannel--importer-2-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-3-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-4-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
        pipelinechannel--plan-tim:
          parameterType: STRING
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
              queries:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              review:
                componentInputArtifact: pipelinechannel--relabel-2-review
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-grader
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
              truth:
                componentInputArtifact: pipelinechannel--importer-6-artifact
            parameters:
              out:
                componentInputParameter: pipelinechannel--out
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
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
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
              finished:
                runtimeValue:
                  constant: 1.0
              rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              settled:
                taskOutputParameter:
                  outputParameterKey: Output
                  producerTask: relabel-2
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
              pipelinechannel--importer-2-artifact:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              pipelinechannel--importer-3-artifact:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              pipelinechannel--importer-4-artifact:
                componentInputArtifact: pipelinechannel--importer-4-artifact
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
              pipelinechannel--plan-tim:
                componentInputParameter: pipelinechannel--plan-tim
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
              pool:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              previous:
                componentInputArtifact: pipelinechannel--relabel-review
              validation:
                componentInputArtifact: pipelinechannel--importer-4-artifact
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-tim
          taskInfo:
            name: TIM relabelling after round 1
        retrain-grader:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-retrain-grader
          inputs:
            artifacts:
              graded:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              labels:
                componentInputArtifact: pipelinechannel--relabel-labels
              pool:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              previous:
                componentInputArtifact: pipelinechannel--train-grader-grader
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-tim
              number:
                runtimeValue:
                  constant: 1.0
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
        pipelinechannel--importer-2-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-3-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-4-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
        pipelinechannel--plan-tim:
          parameterType: STRING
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
              queries:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              review:
                componentInputArtifact: pipelinechannel--relabel-review
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-grader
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
              truth:
                componentInputArtifact: pipelinechannel--importer-6-artifact
            parameters:
              out:
                componentInputParameter: pipelinechannel--out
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
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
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
              queries:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              review:
                taskOutputArtifact:
                  outputArtifactKey: review
                  producerTask: relabel-6
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-grader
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
              truth:
                componentInputArtifact: pipelinechannel--importer-6-artifact
            parameters:
              out:
                componentInputParameter: pipelinechannel--out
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
              pool:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              previous:
                componentInputArtifact: pipelinechannel--relabel-5-review
              validation:
                componentInputArtifact: pipelinechannel--importer-4-artifact
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-tim
          taskInfo:
            name: TIM relabelling after round 5
        retrain-grader-5:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-retrain-grader-5
          inputs:
            artifacts:
              graded:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              labels:
                componentInputArtifact: pipelinechannel--relabel-5-labels
              pool:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              previous:
                componentInputArtifact: pipelinechannel--retrain-grader-4-grader
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-tim
              number:
                runtimeValue:
                  constant: 5.0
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
        pipelinechannel--importer-2-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-3-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-4-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
        pipelinechannel--plan-tim:
          parameterType: STRING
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
              queries:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              review:
                componentInputArtifact: pipelinechannel--relabel-5-review
            parameters:
              job:
                componentInputParameter: pipelinechannel--plan-grader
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
              truth:
                componentInputArtifact: pipelinechannel--importer-6-artifact
            parameters:
              out:
                componentInputParameter: pipelinechannel--out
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
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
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
              pipelinechannel--importer-2-artifact:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              pipelinechannel--importer-3-artifact:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              pipelinechannel--importer-4-artifact:
                componentInputArtifact: pipelinechannel--importer-4-artifact
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
              pipelinechannel--plan-tim:
                componentInputParameter: pipelinechannel--plan-tim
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
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
              pipelinechannel--ingest-ingested:
                componentInputArtifact: pipelinechannel--ingest-ingested
              pipelinechannel--plan-planned:
                componentInputArtifact: pipelinechannel--plan-planned
              pipelinechannel--relabel-review:
                componentInputArtifact: pipelinechannel--relabel-review
            parameters:
              pipelinechannel--another-round-Output:
                componentInputParameter: pipelinechannel--another-round-Output
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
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
        pipelinechannel--importer-2-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-3-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-4-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
        pipelinechannel--plan-tim:
          parameterType: STRING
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
              pipelinechannel--importer-2-artifact:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              pipelinechannel--importer-3-artifact:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              pipelinechannel--importer-4-artifact:
                componentInputArtifact: pipelinechannel--importer-4-artifact
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
              pipelinechannel--plan-tim:
                componentInputParameter: pipelinechannel--plan-tim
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
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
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
        pipelinechannel--importer-2-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-3-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-4-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
        pipelinechannel--plan-tim:
          parameterType: STRING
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
              pipelinechannel--importer-2-artifact:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              pipelinechannel--importer-3-artifact:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              pipelinechannel--importer-4-artifact:
                componentInputArtifact: pipelinechannel--importer-4-artifact
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
              pipelinechannel--plan-tim:
                componentInputParameter: pipelinechannel--plan-tim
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
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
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
        pipelinechannel--importer-2-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-3-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-4-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
        pipelinechannel--plan-tim:
          parameterType: STRING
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
              pipelinechannel--importer-2-artifact:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              pipelinechannel--importer-3-artifact:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              pipelinechannel--importer-4-artifact:
                componentInputArtifact: pipelinechannel--importer-4-artifact
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--ingest-rounds:
                componentInputParameter: pipelinechannel--ingest-rounds
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
              pipelinechannel--plan-tim:
                componentInputParameter: pipelinechannel--plan-tim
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
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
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
        pipelinechannel--importer-2-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-3-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-4-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--ingest-rounds:
          parameterType: NUMBER_INTEGER
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
        pipelinechannel--plan-tim:
          parameterType: STRING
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
              pipelinechannel--importer-2-artifact:
                componentInputArtifact: pipelinechannel--importer-2-artifact
              pipelinechannel--importer-3-artifact:
                componentInputArtifact: pipelinechannel--importer-3-artifact
              pipelinechannel--importer-4-artifact:
                componentInputArtifact: pipelinechannel--importer-4-artifact
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
              pipelinechannel--plan-tim:
                componentInputParameter: pipelinechannel--plan-tim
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
              pipelinechannel--importer-5-artifact:
                componentInputArtifact: pipelinechannel--importer-5-artifact
              pipelinechannel--importer-6-artifact:
                componentInputArtifact: pipelinechannel--importer-6-artifact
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
              pipelinechannel--out:
                componentInputParameter: pipelinechannel--out
              pipelinechannel--plan-grader:
                componentInputParameter: pipelinechannel--plan-grader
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
        pipelinechannel--importer-2-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-3-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-4-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-6-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--ingest-ingested:
          artifactType:
            schemaTitle: system.Artifact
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
        pipelinechannel--out:
          parameterType: STRING
        pipelinechannel--plan-grader:
          parameterType: STRING
        pipelinechannel--plan-tim:
          parameterType: STRING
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
              queries:
                componentInputArtifact: pipelinechannel--importer-5-artifact
            parameters:
              member_job:
                componentInputParameter: pipelinechannel--list-members-Output-loop-item
                parameterExpressionSelector: parseJson(string_value)["segment"]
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
              masked:
                componentInputArtifact: pipelinechannel--importer-artifact
            parameters:
              member_job:
                componentInputParameter: pipelinechannel--list-members-Output-loop-item
                parameterExpressionSelector: parseJson(string_value)["train"]
          taskInfo:
            name: Train member
    inputDefinitions:
      artifacts:
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--pretrain-encoder:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--list-members-Output:
          parameterType: LIST
        pipelinechannel--list-members-Output-loop-item:
          parameterType: STRUCT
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
              queries:
                componentInputArtifact: pipelinechannel--importer-5-artifact
            parameters:
              member_job:
                componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                parameterExpressionSelector: parseJson(string_value)["segment"]
          taskInfo:
            name: Segment with member
        train-member-2:
          cachingOptions:
            enableCache: true
          componentRef:
            name: comp-train-member-2
          inputs:
            artifacts:
              masked:
                componentInputArtifact: pipelinechannel--importer-artifact
            parameters:
              member_job:
                componentInputParameter: pipelinechannel--list-members-2-Output-loop-item
                parameterExpressionSelector: parseJson(string_value)["train"]
          taskInfo:
            name: Train member
    inputDefinitions:
      artifacts:
        pipelinechannel--importer-5-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pipelinechannel--importer-artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        pipelinechannel--list-members-2-Output:
          parameterType: LIST
        pipelinechannel--list-members-2-Output-loop-item:
          parameterType: STRUCT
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
        queries:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        queries:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        queries:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        queries:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        queries:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        queries:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        queries:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
  comp-importer:
    executorLabel: exec-importer
    inputDefinitions:
      parameters:
        uri:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-importer-2:
    executorLabel: exec-importer-2
    inputDefinitions:
      parameters:
        uri:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-importer-3:
    executorLabel: exec-importer-3
    inputDefinitions:
      parameters:
        uri:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-importer-4:
    executorLabel: exec-importer-4
    inputDefinitions:
      parameters:
        uri:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-importer-5:
    executorLabel: exec-importer-5
    inputDefinitions:
      parameters:
        uri:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-importer-6:
    executorLabel: exec-importer-6
    inputDefinitions:
      parameters:
        uri:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        artifact:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
  comp-ingest:
    executorLabel: exec-ingest
    inputDefinitions:
      parameters:
        dataset:
          parameterType: STRING
        out:
          parameterType: STRING
        overrides:
          parameterType: STRING
        recipe:
          parameterType: STRING
        rounds:
          parameterType: STRING
    outputDefinitions:
      artifacts:
        ingested:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        graded:
          parameterType: STRING
        masked:
          parameterType: STRING
        pool:
          parameterType: STRING
        queries:
          parameterType: STRING
        rounds:
          parameterType: NUMBER_INTEGER
        truth:
          parameterType: STRING
        validation:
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
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
    outputDefinitions:
      artifacts:
        planned:
          artifactType:
            schemaTitle: system.Artifact
            schemaVersion: 0.0.1
      parameters:
        ensemble:
          parameterType: STRING
        grader:
          parameterType: STRING
        other_members:
          parameterType: LIST
        pretrain:
          parameterType: STRING
        tim:
          parameterType: STRING
        vit_members:
          parameterType: LIST
  comp-pretrain:
    executorLabel: exec-pretrain
    inputDefinitions:
      artifacts:
        graded:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
            schemaTitle: system.Artifact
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
        truth:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        out:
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
            schemaTitle: system.Artifact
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
        truth:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        out:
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
            schemaTitle: system.Artifact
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
        truth:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        out:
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
            schemaTitle: system.Artifact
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
        truth:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        out:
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
            schemaTitle: system.Artifact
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
        truth:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        out:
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
            schemaTitle: system.Artifact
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
        truth:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
      parameters:
        out:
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
        pool:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
        validation:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        pool:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
        validation:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        pool:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
        validation:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        pool:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
        validation:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        pool:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
        validation:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        pool:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        previous:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
          isOptional: true
        validation:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        graded:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pool:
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
        graded:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pool:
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
        graded:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pool:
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
        graded:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pool:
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
        graded:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        labels:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
        pool:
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
        queries:
          artifactType:
            schemaTitle: system.Dataset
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
        queries:
          artifactType:
            schemaTitle: system.Dataset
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
      artifacts:
        graded:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        masked:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        masked:
          artifactType:
            schemaTitle: system.Dataset
            schemaVersion: 0.0.1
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
        image: mcsdr:0.1.0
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
        image: mcsdr:0.1.0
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
        image: mcsdr:0.1.0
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
        image: mcsdr:0.1.0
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
        image: mcsdr:0.1.0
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
          \    other_votes: Input[list[Dataset]],\n    queries: Input[Dataset],\n\
          \    masks: Output[Dataset],\n    areas: Output[Artifact],\n) -> None:\n\
          \    \"\"\"Joins the members' votes into masks, and measures the lesion\
          \ areas that TIM inspects.\"\"\"\n    from pathlib import Path\n\n    from\
          \ mcsdr_core.steps import combine, jobs\n\n    votes = [Path(artifact.path)\
          \ for artifact in vit_votes + other_votes]\n    combine.fuse(\n        jobs.EnsembleJob.model_validate_json(job),\n\
          \        votes,\n        Path(queries.path),\n        Path(masks.path),\n\
          \        Path(areas.path),\n    )\n\n"
        image: mcsdr:0.1.0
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
        image: mcsdr:0.1.0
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
          \ *\n\ndef grade(job: str, review: Input[Model], queries: Input[Dataset],\
          \ grades: Output[Dataset]) -> None:\n    \"\"\"Runs the grader that will\
          \ be shipped on the scored and the unlabelled images.\"\"\"\n    from pathlib\
          \ import Path\n\n    from mcsdr_core.steps import infer, jobs\n\n    spec\
          \ = jobs.GraderJob.model_validate_json(job).spec\n    infer.grade(spec,\
          \ Path(review.path), Path(queries.path)).save(Path(grades.path))\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef grade(job: str, review: Input[Model], queries: Input[Dataset],\
          \ grades: Output[Dataset]) -> None:\n    \"\"\"Runs the grader that will\
          \ be shipped on the scored and the unlabelled images.\"\"\"\n    from pathlib\
          \ import Path\n\n    from mcsdr_core.steps import infer, jobs\n\n    spec\
          \ = jobs.GraderJob.model_validate_json(job).spec\n    infer.grade(spec,\
          \ Path(review.path), Path(queries.path)).save(Path(grades.path))\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef grade(job: str, review: Input[Model], queries: Input[Dataset],\
          \ grades: Output[Dataset]) -> None:\n    \"\"\"Runs the grader that will\
          \ be shipped on the scored and the unlabelled images.\"\"\"\n    from pathlib\
          \ import Path\n\n    from mcsdr_core.steps import infer, jobs\n\n    spec\
          \ = jobs.GraderJob.model_validate_json(job).spec\n    infer.grade(spec,\
          \ Path(review.path), Path(queries.path)).save(Path(grades.path))\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef grade(job: str, review: Input[Model], queries: Input[Dataset],\
          \ grades: Output[Dataset]) -> None:\n    \"\"\"Runs the grader that will\
          \ be shipped on the scored and the unlabelled images.\"\"\"\n    from pathlib\
          \ import Path\n\n    from mcsdr_core.steps import infer, jobs\n\n    spec\
          \ = jobs.GraderJob.model_validate_json(job).spec\n    infer.grade(spec,\
          \ Path(review.path), Path(queries.path)).save(Path(grades.path))\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef grade(job: str, review: Input[Model], queries: Input[Dataset],\
          \ grades: Output[Dataset]) -> None:\n    \"\"\"Runs the grader that will\
          \ be shipped on the scored and the unlabelled images.\"\"\"\n    from pathlib\
          \ import Path\n\n    from mcsdr_core.steps import infer, jobs\n\n    spec\
          \ = jobs.GraderJob.model_validate_json(job).spec\n    infer.grade(spec,\
          \ Path(review.path), Path(queries.path)).save(Path(grades.path))\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef grade(job: str, review: Input[Model], queries: Input[Dataset],\
          \ grades: Output[Dataset]) -> None:\n    \"\"\"Runs the grader that will\
          \ be shipped on the scored and the unlabelled images.\"\"\"\n    from pathlib\
          \ import Path\n\n    from mcsdr_core.steps import infer, jobs\n\n    spec\
          \ = jobs.GraderJob.model_validate_json(job).spec\n    infer.grade(spec,\
          \ Path(review.path), Path(queries.path)).save(Path(grades.path))\n\n"
        image: mcsdr:0.1.0
    exec-importer:
      importer:
        artifactUri:
          runtimeParameter: uri
        typeSchema:
          schemaTitle: system.Dataset
          schemaVersion: 0.0.1
    exec-importer-2:
      importer:
        artifactUri:
          runtimeParameter: uri
        typeSchema:
          schemaTitle: system.Dataset
          schemaVersion: 0.0.1
    exec-importer-3:
      importer:
        artifactUri:
          runtimeParameter: uri
        typeSchema:
          schemaTitle: system.Dataset
          schemaVersion: 0.0.1
    exec-importer-4:
      importer:
        artifactUri:
          runtimeParameter: uri
        typeSchema:
          schemaTitle: system.Dataset
          schemaVersion: 0.0.1
    exec-importer-5:
      importer:
        artifactUri:
          runtimeParameter: uri
        typeSchema:
          schemaTitle: system.Dataset
          schemaVersion: 0.0.1
    exec-importer-6:
      importer:
        artifactUri:
          runtimeParameter: uri
        typeSchema:
          schemaTitle: system.Dataset
          schemaVersion: 0.0.1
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
          \ *\n\ndef ingest(\n    dataset: str, recipe: str, overrides: str, rounds:\
          \ str, out: str, ingested: Output[Artifact]\n) -> NamedTuple(\n    \"Parts\"\
          , masked=str, graded=str, pool=str, validation=str, queries=str, truth=str,\
          \ rounds=int\n):  # type: ignore[valid-type]\n    \"\"\"Checks the recipe\
          \ and the data set, splits it, and stores each step's part under its content's\
          \ hash.\"\"\"\n    import shlex\n    from pathlib import Path\n\n    from\
          \ mcsdr_core.steps.ingest import ingest, with_rounds\n\n    result = ingest(\n\
          \        Path(dataset), recipe, with_rounds(shlex.split(overrides), rounds),\
          \ Path(out), Path(ingested.path)\n    )\n    ingested.metadata.update(lesions=list(result.summary.lesions),\
          \ synthetic=result.summary.synthetic)\n    names = (\"masked\", \"graded\"\
          , \"pool\", \"validation\", \"queries\", \"truth\")\n    return (*(result.parts[name]\
          \ for name in names), result.recipe.tim.rounds)\n\n"
        image: mcsdr:0.1.0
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
        image: mcsdr:0.1.0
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
        image: mcsdr:0.1.0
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
          \ *\n\ndef plan(ingested: Input[Artifact], planned: Output[Artifact]) ->\
          \ NamedTuple(\n    \"Jobs\", pretrain=str, vit_members=list, other_members=list,\
          \ ensemble=str, grader=str, tim=str\n):  # type: ignore[valid-type]\n  \
          \  \"\"\"Builds every network with its pretrained weights, and gives each\
          \ step its share of the recipe.\"\"\"\n    from pathlib import Path\n\n\
          \    from mcsdr_core.steps.plan import plan\n\n    jobs = plan(Path(ingested.path),\
          \ Path(planned.path))\n    vits: list[dict[str, str]] = []\n    others:\
          \ list[dict[str, str]] = []\n    for job in jobs.members:\n        item\
          \ = {\"train\": job.model_dump_json(), \"segment\": jobs.ensemble.share_of(job.name).model_dump_json()}\n\
          \        (vits if job.spec.family == \"mae-vit\" else others).append(item)\n\
          \    return (\n        jobs.pretrain.model_dump_json() if jobs.pretrain\
          \ else \"\",\n        vits,\n        others,\n        jobs.ensemble.model_dump_json(),\n\
          \        jobs.grader.model_dump_json(),\n        jobs.tim.model_dump_json(),\n\
          \    )\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef pretrain(job: str, graded: Input[Dataset], encoder: Output[Model])\
          \ -> None:\n    \"\"\"Trains a ViT as a masked autoencoder on the graded\
          \ training images.\"\"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps\
          \ import jobs, train\n\n    if job:\n        train.pretrain(jobs.PretrainJob.model_validate_json(job),\
          \ Path(graded.path), Path(encoder.path))\n    else:\n        Path(encoder.path).touch()\n\
          \n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef publish(\n    ingested: Input[Artifact],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    truth: Input[Dataset],\n    out: str,\n\
          \    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
          \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and\
          \ writes its bundle, the predictions and the report.\"\"\"\n    import shutil\n\
          \    from pathlib import Path\n\n    from mcsdr_core.steps.publish import\
          \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n\n    paths = [\n\
          \        Path(artifact.path) for artifact in (ingested, planned, segmenters,\
          \ review, masks, grades, truth)\n    ]\n    bundle = publish(*paths, Path(out))\n\
          \    shutil.copyfile(Path(out, \"report.html\"), report.path)\n    for side,\
          \ scores in bundle.scores.items():\n        for name, value in scores.model_dump(\n\
          \            include={\"mean_dice\", \"mean_iou\", \"qwk\", \"auc\"}, exclude_none=True\n\
          \        ).items():\n            metrics.log_metric(\"synthetic_\" * scores.synthetic\
          \ + f\"{side}_{name}\", value)\n        if scores.confusion:  # The holdout's\
          \ comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef publish(\n    ingested: Input[Artifact],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    truth: Input[Dataset],\n    out: str,\n\
          \    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
          \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and\
          \ writes its bundle, the predictions and the report.\"\"\"\n    import shutil\n\
          \    from pathlib import Path\n\n    from mcsdr_core.steps.publish import\
          \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n\n    paths = [\n\
          \        Path(artifact.path) for artifact in (ingested, planned, segmenters,\
          \ review, masks, grades, truth)\n    ]\n    bundle = publish(*paths, Path(out))\n\
          \    shutil.copyfile(Path(out, \"report.html\"), report.path)\n    for side,\
          \ scores in bundle.scores.items():\n        for name, value in scores.model_dump(\n\
          \            include={\"mean_dice\", \"mean_iou\", \"qwk\", \"auc\"}, exclude_none=True\n\
          \        ).items():\n            metrics.log_metric(\"synthetic_\" * scores.synthetic\
          \ + f\"{side}_{name}\", value)\n        if scores.confusion:  # The holdout's\
          \ comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef publish(\n    ingested: Input[Artifact],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    truth: Input[Dataset],\n    out: str,\n\
          \    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
          \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and\
          \ writes its bundle, the predictions and the report.\"\"\"\n    import shutil\n\
          \    from pathlib import Path\n\n    from mcsdr_core.steps.publish import\
          \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n\n    paths = [\n\
          \        Path(artifact.path) for artifact in (ingested, planned, segmenters,\
          \ review, masks, grades, truth)\n    ]\n    bundle = publish(*paths, Path(out))\n\
          \    shutil.copyfile(Path(out, \"report.html\"), report.path)\n    for side,\
          \ scores in bundle.scores.items():\n        for name, value in scores.model_dump(\n\
          \            include={\"mean_dice\", \"mean_iou\", \"qwk\", \"auc\"}, exclude_none=True\n\
          \        ).items():\n            metrics.log_metric(\"synthetic_\" * scores.synthetic\
          \ + f\"{side}_{name}\", value)\n        if scores.confusion:  # The holdout's\
          \ comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef publish(\n    ingested: Input[Artifact],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    truth: Input[Dataset],\n    out: str,\n\
          \    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
          \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and\
          \ writes its bundle, the predictions and the report.\"\"\"\n    import shutil\n\
          \    from pathlib import Path\n\n    from mcsdr_core.steps.publish import\
          \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n\n    paths = [\n\
          \        Path(artifact.path) for artifact in (ingested, planned, segmenters,\
          \ review, masks, grades, truth)\n    ]\n    bundle = publish(*paths, Path(out))\n\
          \    shutil.copyfile(Path(out, \"report.html\"), report.path)\n    for side,\
          \ scores in bundle.scores.items():\n        for name, value in scores.model_dump(\n\
          \            include={\"mean_dice\", \"mean_iou\", \"qwk\", \"auc\"}, exclude_none=True\n\
          \        ).items():\n            metrics.log_metric(\"synthetic_\" * scores.synthetic\
          \ + f\"{side}_{name}\", value)\n        if scores.confusion:  # The holdout's\
          \ comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef publish(\n    ingested: Input[Artifact],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    truth: Input[Dataset],\n    out: str,\n\
          \    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
          \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and\
          \ writes its bundle, the predictions and the report.\"\"\"\n    import shutil\n\
          \    from pathlib import Path\n\n    from mcsdr_core.steps.publish import\
          \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n\n    paths = [\n\
          \        Path(artifact.path) for artifact in (ingested, planned, segmenters,\
          \ review, masks, grades, truth)\n    ]\n    bundle = publish(*paths, Path(out))\n\
          \    shutil.copyfile(Path(out, \"report.html\"), report.path)\n    for side,\
          \ scores in bundle.scores.items():\n        for name, value in scores.model_dump(\n\
          \            include={\"mean_dice\", \"mean_iou\", \"qwk\", \"auc\"}, exclude_none=True\n\
          \        ).items():\n            metrics.log_metric(\"synthetic_\" * scores.synthetic\
          \ + f\"{side}_{name}\", value)\n        if scores.confusion:  # The holdout's\
          \ comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef publish(\n    ingested: Input[Artifact],\n    planned: Input[Artifact],\n\
          \    segmenters: Input[Model],\n    review: Input[Model],\n    masks: Input[Dataset],\n\
          \    grades: Input[Dataset],\n    truth: Input[Dataset],\n    out: str,\n\
          \    metrics: Output[Metrics],\n    confusion: Output[ClassificationMetrics],\n\
          \    report: Output[HTML],\n) -> None:\n    \"\"\"Scores the model, and\
          \ writes its bundle, the predictions and the report.\"\"\"\n    import shutil\n\
          \    from pathlib import Path\n\n    from mcsdr_core.steps.publish import\
          \ publish\n    from mcsdr_core.tim import GRADE_NAMES\n\n    paths = [\n\
          \        Path(artifact.path) for artifact in (ingested, planned, segmenters,\
          \ review, masks, grades, truth)\n    ]\n    bundle = publish(*paths, Path(out))\n\
          \    shutil.copyfile(Path(out, \"report.html\"), report.path)\n    for side,\
          \ scores in bundle.scores.items():\n        for name, value in scores.model_dump(\n\
          \            include={\"mean_dice\", \"mean_iou\", \"qwk\", \"auc\"}, exclude_none=True\n\
          \        ).items():\n            metrics.log_metric(\"synthetic_\" * scores.synthetic\
          \ + f\"{side}_{name}\", value)\n        if scores.confusion:  # The holdout's\
          \ comes last, and stays.\n            confusion.log_confusion_matrix(list(GRADE_NAMES),\
          \ scores.confusion)\n\n"
        image: mcsdr:0.1.0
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
          \ Input[Artifact],\n    validation: Input[Dataset],\n    pool: Input[Dataset],\n\
          \    labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
          \ Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled images\
          \ and revises the grades by lesion area. Returns whether they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, validation,\
          \ pool, previous, labels, review)]\n    latest = relabel.relabel(jobs.TimJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: mcsdr:0.1.0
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
          \ Input[Artifact],\n    validation: Input[Dataset],\n    pool: Input[Dataset],\n\
          \    labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
          \ Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled images\
          \ and revises the grades by lesion area. Returns whether they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, validation,\
          \ pool, previous, labels, review)]\n    latest = relabel.relabel(jobs.TimJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: mcsdr:0.1.0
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
          \ Input[Artifact],\n    validation: Input[Dataset],\n    pool: Input[Dataset],\n\
          \    labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
          \ Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled images\
          \ and revises the grades by lesion area. Returns whether they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, validation,\
          \ pool, previous, labels, review)]\n    latest = relabel.relabel(jobs.TimJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: mcsdr:0.1.0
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
          \ Input[Artifact],\n    validation: Input[Dataset],\n    pool: Input[Dataset],\n\
          \    labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
          \ Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled images\
          \ and revises the grades by lesion area. Returns whether they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, validation,\
          \ pool, previous, labels, review)]\n    latest = relabel.relabel(jobs.TimJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: mcsdr:0.1.0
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
          \ Input[Artifact],\n    validation: Input[Dataset],\n    pool: Input[Dataset],\n\
          \    labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
          \ Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled images\
          \ and revises the grades by lesion area. Returns whether they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, validation,\
          \ pool, previous, labels, review)]\n    latest = relabel.relabel(jobs.TimJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: mcsdr:0.1.0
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
          \ Input[Artifact],\n    validation: Input[Dataset],\n    pool: Input[Dataset],\n\
          \    labels: Output[Dataset],\n    review: Output[Model],\n    previous:\
          \ Input[Model] = None,\n) -> bool:\n    \"\"\"Grades the unlabelled images\
          \ and revises the grades by lesion area. Returns whether they have settled.\"\
          \"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps import jobs,\
          \ relabel\n\n    paths = [a and Path(a.path) for a in (grader, areas, validation,\
          \ pool, previous, labels, review)]\n    latest = relabel.relabel(jobs.TimJob.model_validate_json(job),\
          \ *paths)\n    labels.metadata.update(\n        latest.model_dump(include={\"\
          number\", \"qwk\", \"revised\", \"changed\"}, exclude_none=True)\n    )\n\
          \    return latest.settled\n\n"
        image: mcsdr:0.1.0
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
          \ Input[Model],\n    graded: Input[Dataset],\n    pool: Input[Dataset],\n\
          \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n \
          \   \"\"\"Trains the previous round's grader further, on the true grades\
          \ and the pseudo-labels.\"\"\"\n    from pathlib import Path\n\n    from\
          \ mcsdr_core.steps import jobs, train\n\n    paths = [Path(artifact.path)\
          \ for artifact in (previous, graded, pool, labels, grader)]\n    train.retrain_grader(jobs.TimJob.model_validate_json(job),\
          \ number, *paths)\n\n"
        image: mcsdr:0.1.0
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
          \ Input[Model],\n    graded: Input[Dataset],\n    pool: Input[Dataset],\n\
          \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n \
          \   \"\"\"Trains the previous round's grader further, on the true grades\
          \ and the pseudo-labels.\"\"\"\n    from pathlib import Path\n\n    from\
          \ mcsdr_core.steps import jobs, train\n\n    paths = [Path(artifact.path)\
          \ for artifact in (previous, graded, pool, labels, grader)]\n    train.retrain_grader(jobs.TimJob.model_validate_json(job),\
          \ number, *paths)\n\n"
        image: mcsdr:0.1.0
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
          \ Input[Model],\n    graded: Input[Dataset],\n    pool: Input[Dataset],\n\
          \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n \
          \   \"\"\"Trains the previous round's grader further, on the true grades\
          \ and the pseudo-labels.\"\"\"\n    from pathlib import Path\n\n    from\
          \ mcsdr_core.steps import jobs, train\n\n    paths = [Path(artifact.path)\
          \ for artifact in (previous, graded, pool, labels, grader)]\n    train.retrain_grader(jobs.TimJob.model_validate_json(job),\
          \ number, *paths)\n\n"
        image: mcsdr:0.1.0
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
          \ Input[Model],\n    graded: Input[Dataset],\n    pool: Input[Dataset],\n\
          \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n \
          \   \"\"\"Trains the previous round's grader further, on the true grades\
          \ and the pseudo-labels.\"\"\"\n    from pathlib import Path\n\n    from\
          \ mcsdr_core.steps import jobs, train\n\n    paths = [Path(artifact.path)\
          \ for artifact in (previous, graded, pool, labels, grader)]\n    train.retrain_grader(jobs.TimJob.model_validate_json(job),\
          \ number, *paths)\n\n"
        image: mcsdr:0.1.0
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
          \ Input[Model],\n    graded: Input[Dataset],\n    pool: Input[Dataset],\n\
          \    labels: Input[Dataset],\n    grader: Output[Model],\n) -> None:\n \
          \   \"\"\"Trains the previous round's grader further, on the true grades\
          \ and the pseudo-labels.\"\"\"\n    from pathlib import Path\n\n    from\
          \ mcsdr_core.steps import jobs, train\n\n    paths = [Path(artifact.path)\
          \ for artifact in (previous, graded, pool, labels, grader)]\n    train.retrain_grader(jobs.TimJob.model_validate_json(job),\
          \ number, *paths)\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef segment(member_job: str, member: Input[Model], queries: Input[Dataset],\
          \ votes: Output[Dataset]) -> None:\n    \"\"\"Runs one member at each of\
          \ its scales and rotations on the scored and the unlabelled images.\"\"\"\
          \n    from pathlib import Path\n\n    from mcsdr_core.steps import infer,\
          \ jobs\n\n    if member_job:\n        infer.segment(\n            jobs.SegmentJob.model_validate_json(member_job),\n\
          \            Path(member.path),\n            Path(queries.path),\n     \
          \       Path(votes.path),\n        )\n    else:\n        Path(votes.path).touch()\n\
          \n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef segment(member_job: str, member: Input[Model], queries: Input[Dataset],\
          \ votes: Output[Dataset]) -> None:\n    \"\"\"Runs one member at each of\
          \ its scales and rotations on the scored and the unlabelled images.\"\"\"\
          \n    from pathlib import Path\n\n    from mcsdr_core.steps import infer,\
          \ jobs\n\n    if member_job:\n        infer.segment(\n            jobs.SegmentJob.model_validate_json(member_job),\n\
          \            Path(member.path),\n            Path(queries.path),\n     \
          \       Path(votes.path),\n        )\n    else:\n        Path(votes.path).touch()\n\
          \n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef train_grader(job: str, graded: Input[Dataset], grader: Output[Model])\
          \ -> None:\n    \"\"\"Trains the grader on the true grades, with MixUp,\
          \ CutMix and crops.\"\"\"\n    from pathlib import Path\n\n    from mcsdr_core.steps\
          \ import jobs, train\n\n    train.train_grader(jobs.GraderJob.model_validate_json(job),\
          \ Path(graded.path), Path(grader.path))\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef train_member(\n    member_job: str, masked: Input[Dataset], member:\
          \ Output[Model], encoder: Input[Model] = None\n) -> None:\n    \"\"\"Fine-tunes\
          \ one segmenter of the ensemble.\"\"\"\n    from pathlib import Path\n\n\
          \    from mcsdr_core.steps import jobs, train\n\n    if member_job:\n  \
          \      job = jobs.MemberJob.model_validate_json(member_job)\n        train.train_member(job,\
          \ Path(masked.path), encoder and Path(encoder.path), Path(member.path))\n\
          \        member.metadata.update(member=job.name, family=job.spec.family)\n\
          \    else:\n        Path(member.path).touch()\n\n"
        image: mcsdr:0.1.0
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
          \ *\n\ndef train_member(\n    member_job: str, masked: Input[Dataset], member:\
          \ Output[Model], encoder: Input[Model] = None\n) -> None:\n    \"\"\"Fine-tunes\
          \ one segmenter of the ensemble.\"\"\"\n    from pathlib import Path\n\n\
          \    from mcsdr_core.steps import jobs, train\n\n    if member_job:\n  \
          \      job = jobs.MemberJob.model_validate_json(member_job)\n        train.train_member(job,\
          \ Path(masked.path), encoder and Path(encoder.path), Path(member.path))\n\
          \        member.metadata.update(member=job.name, family=job.spec.family)\n\
          \    else:\n        Path(member.path).touch()\n\n"
        image: mcsdr:0.1.0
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
            finished:
              runtimeValue:
                constant: 0.0
            rounds:
              taskOutputParameter:
                outputParameterKey: rounds
                producerTask: ingest
            settled:
              taskOutputParameter:
                outputParameterKey: Output
                producerTask: relabel
        taskInfo:
          name: Another round?
      condition-branches-3:
        componentRef:
          name: comp-condition-branches-3
        dependentTasks:
        - another-round
        - fuse
        - gather
        - importer-2
        - importer-3
        - importer-4
        - importer-5
        - importer-6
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
            pipelinechannel--importer-2-artifact:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-2
            pipelinechannel--importer-3-artifact:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-3
            pipelinechannel--importer-4-artifact:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-4
            pipelinechannel--importer-5-artifact:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-5
            pipelinechannel--importer-6-artifact:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-6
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
            pipelinechannel--ingest-rounds:
              taskOutputParameter:
                outputParameterKey: rounds
                producerTask: ingest
            pipelinechannel--out:
              componentInputParameter: out
            pipelinechannel--plan-grader:
              taskOutputParameter:
                outputParameterKey: grader
                producerTask: plan
            pipelinechannel--plan-tim:
              taskOutputParameter:
                outputParameterKey: tim
                producerTask: plan
        taskInfo:
          name: condition-branches-3
      for-loop-1:
        componentRef:
          name: comp-for-loop-1
        dependentTasks:
        - importer
        - importer-5
        - list-members
        - pretrain
        inputs:
          artifacts:
            pipelinechannel--importer-5-artifact:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-5
            pipelinechannel--importer-artifact:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer
            pipelinechannel--pretrain-encoder:
              taskOutputArtifact:
                outputArtifactKey: encoder
                producerTask: pretrain
          parameters:
            pipelinechannel--list-members-Output:
              taskOutputParameter:
                outputParameterKey: Output
                producerTask: list-members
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
        - importer
        - importer-5
        - list-members-2
        inputs:
          artifacts:
            pipelinechannel--importer-5-artifact:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-5
            pipelinechannel--importer-artifact:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer
          parameters:
            pipelinechannel--list-members-2-Output:
              taskOutputParameter:
                outputParameterKey: Output
                producerTask: list-members-2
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
        - importer-5
        - plan
        inputs:
          artifacts:
            other_votes:
              taskOutputArtifact:
                outputArtifactKey: pipelinechannel--segment-2-votes
                producerTask: for-loop-2
            queries:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-5
            vit_votes:
              taskOutputArtifact:
                outputArtifactKey: pipelinechannel--segment-votes
                producerTask: for-loop-1
          parameters:
            job:
              taskOutputParameter:
                outputParameterKey: ensemble
                producerTask: plan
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
        taskInfo:
          name: Gather the members
      importer:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-importer
        dependentTasks:
        - ingest
        inputs:
          parameters:
            uri:
              taskOutputParameter:
                outputParameterKey: masked
                producerTask: ingest
        taskInfo:
          name: 'Data: masked'
      importer-2:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-importer-2
        dependentTasks:
        - ingest
        inputs:
          parameters:
            uri:
              taskOutputParameter:
                outputParameterKey: graded
                producerTask: ingest
        taskInfo:
          name: 'Data: graded'
      importer-3:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-importer-3
        dependentTasks:
        - ingest
        inputs:
          parameters:
            uri:
              taskOutputParameter:
                outputParameterKey: pool
                producerTask: ingest
        taskInfo:
          name: 'Data: pool'
      importer-4:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-importer-4
        dependentTasks:
        - ingest
        inputs:
          parameters:
            uri:
              taskOutputParameter:
                outputParameterKey: validation
                producerTask: ingest
        taskInfo:
          name: 'Data: validation'
      importer-5:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-importer-5
        dependentTasks:
        - ingest
        inputs:
          parameters:
            uri:
              taskOutputParameter:
                outputParameterKey: queries
                producerTask: ingest
        taskInfo:
          name: 'Data: queries'
      importer-6:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-importer-6
        dependentTasks:
        - ingest
        inputs:
          parameters:
            uri:
              taskOutputParameter:
                outputParameterKey: truth
                producerTask: ingest
        taskInfo:
          name: 'Data: truth'
      ingest:
        cachingOptions: {}
        componentRef:
          name: comp-ingest
        inputs:
          parameters:
            dataset:
              componentInputParameter: dataset
            out:
              componentInputParameter: out
            overrides:
              componentInputParameter: overrides
            recipe:
              componentInputParameter: recipe
            rounds:
              componentInputParameter: rounds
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
            jobs:
              taskOutputParameter:
                outputParameterKey: vit_members
                producerTask: plan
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
            jobs:
              taskOutputParameter:
                outputParameterKey: other_members
                producerTask: plan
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
        taskInfo:
          name: Check the networks
      pretrain:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-pretrain
        dependentTasks:
        - importer-2
        - plan
        inputs:
          artifacts:
            graded:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-2
          parameters:
            job:
              taskOutputParameter:
                outputParameterKey: pretrain
                producerTask: plan
        taskInfo:
          name: MAE pre-training
      relabel:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-relabel
        dependentTasks:
        - fuse
        - importer-3
        - importer-4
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
            pool:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-3
            validation:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-4
          parameters:
            job:
              taskOutputParameter:
                outputParameterKey: tim
                producerTask: plan
        taskInfo:
          name: TIM relabelling
      train-grader:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-train-grader
        dependentTasks:
        - importer-2
        - plan
        inputs:
          artifacts:
            graded:
              taskOutputArtifact:
                outputArtifactKey: artifact
                producerTask: importer-2
          parameters:
            job:
              taskOutputParameter:
                outputParameterKey: grader
                producerTask: plan
        taskInfo:
          name: Train the grader
  inputDefinitions:
    parameters:
      dataset:
        description: A data set in DRAC2022's layout.
        parameterType: STRING
      out:
        description: Where to write the model, the predictions and the report.
        parameterType: STRING
      overrides:
        defaultValue: ''
        description: Changes to the recipe, as KEY=VALUE with spaces between.
        isOptional: true
        parameterType: STRING
      recipe:
        defaultValue: default
        description: default, paper-v1, paper-v2, cpu, demo, or a YAML file.
        isOptional: true
        parameterType: STRING
      rounds:
        defaultValue: ''
        description: The most TIM retraining rounds, 0 to 5. Empty for the recipe's
          value.
        isOptional: true
        parameterType: STRING
schemaVersion: 2.1.0
sdkVersion: kfp-2.18.2
