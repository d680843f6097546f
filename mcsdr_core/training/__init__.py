"""One training loop, and what each kind of model feeds it."""
