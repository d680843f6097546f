# PIPELINE DEFINITION
# Name: mcsdr-predict
# Description: Finds lesions in new images and grades them.
# Inputs:
#    images: str
#    model: str
#    out: str
components:
  comp-predict:
    executorLabel: exec-predict
    inputDefinitions:
      parameters:
        images:
          parameterType: STRING
        model:
          parameterType: STRING
        out:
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
          \ *\n\ndef predict(model: str, images: str, out: str, report: Output[HTML])\
          \ -> None:\n    \"\"\"Writes masks, lesion areas and grades for an image\
          \ or a folder of them.\"\"\"\n    import shutil\n    from pathlib import\
          \ Path\n\n    from mcsdr_core.steps.predict import predict\n\n    outcome\
          \ = predict(Path(model), [Path(images)], Path(out))\n    shutil.copyfile(Path(out,\
          \ \"report.html\"), report.path)\n    outcome.refuse_failures()\n\n"
        image: mcsdr:0.1.0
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
            images:
              componentInputParameter: images
            model:
              componentInputParameter: model
            out:
              componentInputParameter: out
        taskInfo:
          name: Predict
  inputDefinitions:
    parameters:
      images:
        description: An image, or a folder of them.
        parameterType: STRING
      model:
        description: A model bundle, as the training pipeline leaves it in OUT/model.
        parameterType: STRING
      out:
        description: Where to write the masks, grades.csv and the report.
        parameterType: STRING
schemaVersion: 2.1.0
sdkVersion: kfp-2.18.2
