# The variants that benchmarks.ablate compares. Each row is a change to the recipe.
# Five minutes stand for the steps that 2 cores without bf16 take in that time.
recipe: cpu

changes:
  five-minutes: &five-minutes
    members: {mobilenet: null, convnext: &short {steps: 810}}
    ensemble: [{member: convnext, rotations: [0, 90, 180, 270]}]
  vit-alone: &vit-alone
    pretrain: &mae
      encoder: {name: vit_tiny_patch16_224, weights: timm/vit_tiny_patch16_224.augreg_in21k_ft_in1k}
      decoder: {width: 96, depth: 1, heads: 3}
      size: 256
      smallest_crop: 0.06
      epochs: 4
      warmup_epochs: 0.3
      batch: 16
      lr: 5e-5
    members:
      convnext: null
      mobilenet: null
      vit:
        family: mae-vit
        head_channels: 32
        detail_channels: 16
        crop: 256
        stride: 256
        steps: 500
        warmup_steps: 30
        batch: 8
        lr: 2e-4
        head_lr_factor: 15
        zoom: [0.8, 1.25]
        lesion_crops: 0.7
        dice_weight: 1
        crop_dice: 0.5
    ensemble: [{member: vit}]

tables:
  The ensemble:
    metric: mean_dice
    rows:
      "`cpu`": {}
      Its ConvNeXt alone:
        members: {mobilenet: null}
        ensemble: [{member: convnext, rotations: [0, 180]}, {member: convnext, scale: 1.25, rotations: [90]}]
      Its ConvNeXt alone, one view: {members: {mobilenet: null}, ensemble: [{member: convnext}]}
      Its MobileNet alone: {members: {convnext: null}, ensemble: [{member: mobilenet, rotations: [270]}]}
      A class for each subset: {members: {convnext: {classes: subsets}, mobilenet: {classes: subsets}}}
      Union in place of the mean: {fusion: union}

  Five minutes of training:
    metric: mean_dice
    rows:
      ConvNeXt, 5 minutes: *five-minutes
      Cross-entropy alone: {<<: *five-minutes, members: {mobilenet: null, convnext: {<<: *short, dice_weight: 0}}}
      Dice over the batch only: {<<: *five-minutes, members: {mobilenet: null, convnext: {<<: *short, crop_dice: 0}}}
      Crops placed anywhere: {<<: *five-minutes, members: {mobilenet: null, convnext: {<<: *short, lesion_crops: 0}}}

  MAE pre-training:
    metric: mean_dice
    rows:
      ViT-Ti, ImageNet then MAE: *vit-alone
      ViT-Ti, ImageNet only: {<<: *vit-alone, pretrain: {<<: *mae, epochs: 0.001, lr: 1e-20}}

  The grader:
    metric: qwk
    rows:
      "`cpu`'s first grader": {tim: null}
      One view: {tim: null, grader: {views: 1}}
      Half as long: {tim: null, grader: {epochs: 0.95}}

  TIM:
    metric: qwk
    rows:
      "`cpu`": {}
      No TIM loop: {tim: null}
      Areas revise predictions too: {tim: {revise_predictions: true}}
