# Real data on a laptop: small pretrained networks, every stage, within an hour on two cores.
image_size: 1024

pretrain:
  encoder: {name: vit_tiny_patch16_224, weights: timm/vit_tiny_patch16_224.augreg_in21k_ft_in1k}
  decoder: {width: 96, depth: 1, heads: 3}
  size: 256
  smallest_crop: 0.06
  epochs: 1
  warmup_epochs: 0.3
  batch: 16
  lr: 5e-5

members:
  vit: &member
    family: mae-vit
    head_channels: 32
    detail_channels: 16
    crop: 256
    stride: 256
    steps: 400
    warmup_steps: 30
    batch: 8
    lr: 2e-4
    head_lr_factor: 15
    zoom: [0.8, 1.25]
    lesion_crops: 0.7
    dice_weight: 1
  convnext:
    <<: *member
    family: convnext
    encoder: {name: convnext_atto, weights: timm/convnext_atto.d2_in1k}
    detail_channels: 0
    crop: 192
    stride: null
    steps: 1100
    lr: 5e-4
    head_lr_factor: 6

ensemble:
  - {member: vit}
  - {member: convnext, rotations: [0, 180]}

grader:
  network: {name: tf_efficientnetv2_b0, weights: timm/tf_efficientnetv2_b0.in1k}
  size: 512
  views: 2
  epochs: 1.1
  warmup_epochs: 0.2
  smallest_crop: 0.8
  mixed: 0.25
  batch: 8
  lr: 7e-4

tim:
  rounds: 2
  settled: 0.02
  retrain: {epochs: 0.2, warmup_epochs: 0.03, smallest_crop: 0.8, mixed: 0.25, batch: 8, lr: 1e-4}
