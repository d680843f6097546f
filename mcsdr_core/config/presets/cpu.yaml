# Real data on a laptop, within an hour on two cores. docs/ablations.md has the evidence for each choice.
# A key written as {auto: VALUE} is fitted to the data: see docs/recipes.md.
image_size: {auto: 1024}
split: {validation: 0.1, holdout: 0.1}

members:
  convnext: &member
    family: convnext
    encoder: {name: convnext_atto, weights: timm/convnext_atto.d2_in1k}
    head_channels: 32
    fine_channels: {auto: 16}
    upright: {auto: true}
    crop: {auto: 192}
    steps: {auto: 2000}
    warmup_steps: 30
    batch: 8
    lr: 2e-4
    head_lr_factor: 15
    zoom: {auto: [0.8, 1.25]}
    lesion_crops: 0.7
    dice_weight: 1
    crop_dice: 0.5
  mobilenet:
    <<: *member
    family: mobilenet
    encoder: {name: mobilenetv4_conv_small, weights: timm/mobilenetv4_conv_small.e2400_r224_in1k}
    steps: 1400
    lr: 1e-3
    head_lr_factor: 3

ensemble:
  auto:
    - {member: convnext, rotations: [0, 180]}
    - {member: convnext, scale: 1.25, rotations: [90]}
    - {member: mobilenet, rotations: [270]}

grader:
  network: {name: tf_efficientnetv2_b0, weights: timm/tf_efficientnetv2_b0.in1k}
  size: {auto: 512}
  views: 4
  epochs: 1.9
  warmup_epochs: 0.2
  smallest_crop: 0.8
  mixed: 0
  batch: 8
  lr: 7e-4

tim:
  rounds: 1
  settled: 0.02
  retrain: {epochs: 0.15, warmup_epochs: 0.03, smallest_crop: 0.8, mixed: 0, batch: 8, lr: 1e-4}

student:  # It takes the grader as it is.
  start: {member: convnext, steps: {auto: 400}, lr: 5e-5}
  images: 100
