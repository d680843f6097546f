# The synthetic phantom in a few minutes: all three families, tiny and from random weights.
image_size: 256
split: {validation: 0.15, holdout: 0.2}

pretrain:
  encoder:
    name: vit_tiny_patch16_224
    weights: null
    options: {embed_dim: 64, depth: 4, num_heads: 2}
  decoder: {width: 32, depth: 1, heads: 2}
  size: 128
  smallest_crop: 0.2
  epochs: 2
  warmup_epochs: 0.2
  batch: 16
  lr: 2e-3

members:
  vit: &member
    family: mae-vit
    head_channels: 16
    detail_channels: 8
    crop: 96
    stride: 80
    steps: 650
    warmup_steps: 20
    batch: 8
    lr: 1.5e-3
    head_lr_factor: 4
    lesion_crops: 0.7
    dice_weight: 1
  convnext:
    <<: *member
    family: convnext
    encoder:
      name: convnext_atto
      weights: null
      options: {dims: [16, 32, 48, 64], depths: [1, 1, 2, 1], ls_init_value: 1.0}
    stride: null
  segformer:
    <<: *member
    family: segformer
    encoder:
      name: mit_b0
      weights: null
      options: {hidden_sizes: [16, 32, 48, 64], depths: [1, 1, 1, 1], num_attention_heads: [1, 1, 2, 2]}
    stride: null

ensemble:
  - {member: vit}
  - {member: convnext, rotations: [0, 90, 180, 270]}
  - {member: segformer}
  - {member: segformer, scale: 1.125}

grader:
  network:
    name: tf_efficientnetv2_b0
    weights: null
    options: {channel_multiplier: 0.25, depth_multiplier: 0.3}
  size: 128
  views: 4
  epochs: 9
  warmup_epochs: 0.5
  smallest_crop: 0.9
  mixed: 0.25
  batch: 16
  lr: 4e-3

tim:
  rounds: 2
  revise_predictions: true
  retrain: {epochs: 1, warmup_epochs: 0.1, mixed: 0.25, batch: 16, lr: 1e-3}
