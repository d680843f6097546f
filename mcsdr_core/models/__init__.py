"""The networks, assembled from timm, transformers and segmentation-models-pytorch."""
