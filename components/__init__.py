"""One thin KFP component for each step. KFP ships only a function's source, so each does its own imports."""
