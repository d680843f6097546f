"""Model bundles, their lineage, and the registry that keeps them."""
