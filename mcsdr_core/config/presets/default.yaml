# One GPU: the paper's stages and families, on permissive weights, trained as the cpu recipe is.
# A key written as {auto: VALUE} is fitted to the data: see docs/recipes.md.
image_size: {auto: 1024}

pretrain:
  encoder: {name: vit_base_patch16_224, weights: timm/vit_base_patch16_224.augreg_in21k}
  decoder: {width: 384, depth: 4, heads: 12}
  size: {auto: 512}
  smallest_crop: 0.2
  epochs: 20
  warmup_epochs: 4
  batch: 32
  lr: 1e-4

members:
  convnext: &member
    family: convnext
    encoder: {name: convnext_tiny, weights: timm/convnext_tiny.fb_in22k, options: {drop_path_rate: 0.1}}
    head_channels: 192
    detail_channels: 32
    fine_channels: {auto: 32}
    upright: {auto: true}
    crop: {auto: 512}
    steps: {auto: 4000}
    warmup_steps: 200
    batch: 8
    lr: 1e-4
    head_lr_factor: 10
    zoom: {auto: [0.75, 1.33]}
    lesion_crops: 0.7
    dice_weight: 1
    crop_dice: 0.5
  vit:
    <<: *member
    family: mae-vit
    encoder: null
    crop: {auto: 544}  # Four windows then cover the image, and still overlap by 64 pixels.
    stride: {auto: 480}
  segformer:
    <<: *member
    family: segformer
    # SegFormer's own encoder has non-commercial weights; Swin is a hierarchical transformer too.
    encoder:
      name: swin_tiny_patch4_window7_224
      weights: timm/swin_tiny_patch4_window7_224.ms_in1k
      options: {drop_path_rate: 0.1}

ensemble:
  auto:
    - {member: vit, rotations: [0, 90, 180, 270]}
    - {member: convnext, rotations: [0, 90, 180, 270]}
    - {member: segformer, rotations: [0, 90, 180, 270]}

grader:
  network: {name: tf_efficientnetv2_s, weights: timm/tf_efficientnetv2_s.in21k_ft_in1k}
  size: {auto: 768}
  views: 6
  epochs: 8
  warmup_epochs: 0.5
  smallest_crop: 0.8
  mixed: 0
  batch: 16
  lr: 3e-4

tim:
  rounds: 2
  settled: 0.02
  revise_predictions: true  # Only where that gains out of fold.
  retrain: {epochs: 2, warmup_epochs: 0.2, smallest_crop: 0.8, mixed: 0, batch: 16, lr: 1e-4}

student:  # The cpu recipe's networks, trained for longer.
  segmenter:
    <<: *member
    encoder: {name: convnext_atto, weights: timm/convnext_atto.d2_in1k}
    head_channels: 32
    detail_channels: 0
    fine_channels: {auto: 16}
    crop: {auto: 384}
    steps: {auto: 12000}
    lr: 2e-4
    head_lr_factor: 15
    crop_dice: 0
  grader:
    network: {name: tf_efficientnetv2_b0, weights: timm/tf_efficientnetv2_b0.in1k}
    size: {auto: 512}
    views: 4
    epochs: 8
    warmup_epochs: 0.5
    smallest_crop: 0.8
    mixed: 0
    batch: 16
    lr: 7e-4
