# MCS-DRNet v1, the challenge version. docs/method.md says where each value comes from.
image_size: 1024
split: {validation: 0, holdout: 0}  # The paper trained on every labelled image.

roles:
  irma: [intraretinal, irma]
  nonperfusion: [nonperfusion, npa]
  neovascularization: [neovascular, nv]

pretrain:
  encoder: {name: vit_base_patch16_224, weights: facebook/vit-mae-base}  # The weights are our choice.
  decoder: {width: 512, depth: 8, heads: 16}
  size: 480
  masked: 0.75
  smallest_crop: 0.2
  epochs: 1600
  warmup_epochs: 40
  batch: 32
  lr: 1.875e-5  # MAE's base rate of 1.5e-4, times batch / 256.

members:
  m-A: &mae
    family: mae-vit
    lesions: [irma, neovascularization]
    classes: subsets
    head_channels: 768
    crop: 640
    stride: 341
    steps: 130000
    warmup_steps: 500
    batch: 2
    lr: 1e-5
    decay: poly
    keep: last
    zoom: [0.5, 2]
  m-B:
    <<: *mae
    lesions: [nonperfusion]
  c-B:
    family: convnext
    encoder: {name: convnext_large, weights: timm/convnext_large.fb_in22k, options: {drop_path_rate: 0.4}}
    lesions: [nonperfusion]
    classes: subsets
    head_channels: 512
    crop: 640
    stride: 426
    steps: 110000
    warmup_steps: 500
    batch: 2
    lr: 8e-5
    decay: poly
    keep: last
    zoom: [0.5, 2]
  s-A:
    family: segformer
    encoder: {name: mit_b3, weights: nvidia/mit-b3}
    lesions: [irma, neovascularization]
    classes: subsets
    head_channels: 256
    crop: 1024
    steps: 130000
    warmup_steps: 500
    batch: 1
    lr: 6e-5
    head_lr_factor: 10
    weight_decay: 0.01
    decay: poly
    keep: last
    zoom: [0.5, 2]

fusion: union
ensemble:  # Eq. 2. A scale of 1.5 is the paper's 1536R.
  - {member: m-A, scale: 1.5, rotations: [0, 90, 180, 270]}
  - {member: s-A}
  - {member: s-A, scale: 1.5, rotations: [0, 90, 180, 270]}
  - {member: c-B, scale: 1.5}

grader:
  network: {name: tf_efficientnetv2_m, weights: timm/tf_efficientnetv2_m.in21k_ft_in1k}
  size: 480
  epochs: 220
  warmup_epochs: 40
  dropout: 0.5
  smallest_crop: 0.5  # This, the batch and the rate are our choices.
  batch: 16
  lr: 1e-4
  keep: last

tim:
  rounds: 1
  keep: last
  thresholds:  # Table 1, squared.
    irma: [676, 6084]
    nonperfusion: [16900, 562500]
    neovascularization: [784, 10000]
  inspector:  # Eq. 4.
    - {member: m-A, scale: 1.5, rotations: [0, 90, 180, 270]}
    - {member: s-A}
    - {member: s-A, scale: 1.5, rotations: [0, 90, 180, 270]}
    - {member: m-B, scale: 1.5}
  retrain: {epochs: 100, warmup_epochs: 10, dropout: 0.2, batch: 16, lr: 1e-4, keep: last}
