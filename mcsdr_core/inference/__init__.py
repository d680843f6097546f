"""The one way to predict, shared by validation, the pipelines and `mcsdr predict`."""
