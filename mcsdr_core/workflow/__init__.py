"""What stages share: the artifacts that they hand on, the plan of a run, and its results."""
