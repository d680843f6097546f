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
    detail_channels: 12
    crop: 96
    stride: 80
    steps: 650
    warmup_steps: 20
    batch: 8
    lr: 5e-4
    head_lr_factor: 12
    jitter: 0.05
    lesion_crops: 0.9
    dice_weight: 2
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
  - {member: convnext, scale: 1.125}
  - {member: segformer}

grader:
  network:
    name: tf_efficientnetv2_b0
    weights: null
    options: {channel_multiplier: 0.25, depth_multiplier: 0.3}
  size: 128
  views: 4
  epochs: 8
  warmup_epochs: 0.5
  smallest_crop: 0.9
  jitter: 0.05
  mixed: 0.1
  batch: 16
  lr: 4e-3

tim:
  rounds: 2
  revise_predictions: true
  retrain: {epochs: 1, warmup_epochs: 0.1, jitter: 0.05, mixed: 0.1, batch: 16, lr: 1e-3}

student:  # Not gently, as the member started from random weights and is still learning.
  start: {member: convnext, steps: 600, lr: 5e-4, head_lr_factor: 12, lesion_crops: 0.9}
  images: 100
