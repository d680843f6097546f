# The variants that benchmarks.ablate compares. Each row names a study, with a change to the recipe or a baseline's steps.
# Minutes stand for the steps that 2 cores without bf16 take in that time.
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
    "`cpu`": {masks: {}}
    Its ConvNeXt alone:
      masks:
        members: {mobilenet: null}
        ensemble: [{member: convnext, rotations: [0, 180]}, {member: convnext, scale: 1.25, rotations: [90]}]
    Its ConvNeXt alone, one view: {masks: {members: {mobilenet: null}, ensemble: [{member: convnext}]}}
    Its MobileNet alone: {masks: {members: {convnext: null}, ensemble: [{member: mobilenet, rotations: [270]}]}}
    A class for each subset:
      masks: {members: {convnext: {classes: subsets}, mobilenet: {classes: subsets}}}
    Union in place of the mean: {masks: {fusion: union}}
    Plain U-Net, 10 minutes: {plain_masks: 270}
    Plain U-Net, 45 minutes: {plain_masks: 1200}

  The grader:
    "`cpu`'s first grader": {grades: {}}
    Plain grader, 10 minutes: {plain_grades: 470}
    One view: {grades: {grader: {views: 1}}}
    Half as long: {grades: {grader: {epochs: 0.95}}}

  Five minutes of training:
    ConvNeXt, 5 minutes: {masks: *five-minutes}
    Plain U-Net, 10 minutes: {plain_masks: 270}
    Plain U-Net, 45 minutes: {plain_masks: 1200}
    Cross-entropy alone:
      masks: {<<: *five-minutes, members: {mobilenet: null, convnext: {<<: *short, dice_weight: 0}}}
    Dice over the batch only:
      masks: {<<: *five-minutes, members: {mobilenet: null, convnext: {<<: *short, crop_dice: 0}}}
    Crops placed anywhere:
      masks: {<<: *five-minutes, members: {mobilenet: null, convnext: {<<: *short, lesion_crops: 0}}}

  MAE pre-training:
    ViT-Ti, ImageNet then MAE: {masks: *vit-alone}
    ViT-Ti, ImageNet only: {masks: {<<: *vit-alone, pretrain: {<<: *mae, epochs: 0.001, lr: 1e-20}}}

  TIM:
    "`cpu`, as shipped": {shipped_grades: {}}
    No TIM loop: {grades: {}}
    Areas revise predictions too: {shipped_grades: {tim: {revise_predictions: true}}}
    Plain grader, 10 minutes: {plain_grades: 470}
