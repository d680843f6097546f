# MCS-DRNet v2: ConvNeXt grows to XL and predicts Mask A as well.
base: paper-v1

members:
  c-B: &convnext
    family: convnext
    encoder: {name: convnext_xlarge, weights: timm/convnext_xlarge.fb_in22k, options: {drop_path_rate: 0.4}}
    lesions: [nonperfusion]
    classes: subsets
    head_channels: 512
    crop: 640
    stride: 426
    steps: 130000
    warmup_steps: 500
    batch: 2
    lr: 8e-5
    decay: poly
    keep: last
    zoom: [0.5, 2]
  c-A:
    <<: *convnext
    lesions: [irma, neovascularization]

ensemble:  # Eq. 3.
  - {member: m-A, scale: 1.5, rotations: [0, 90, 180, 270]}
  - {member: c-A, scale: 1.5, rotations: [0, 90, 180, 270]}
  - {member: s-A}
  - {member: s-A, scale: 1.5, rotations: [0, 90, 180, 270]}
  - {member: c-B, scale: 1.5}
