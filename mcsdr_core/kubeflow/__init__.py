"""Everything that knows KFP or Kubernetes: compiled pipelines, local runs, submission and TrainJobs."""
