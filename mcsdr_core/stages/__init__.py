"""One plain function for each pipeline step: paths and settings in, files out. None imports kfp."""
