"""One thin KFP component for each stage.

KFP ships only a function's source, so each does its own imports. Most hand their arguments to
mcsdr_core.kubeflow.adapter, which calls the stage of the same name.
"""
