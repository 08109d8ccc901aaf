# papermill nbs/compare.ipynb -f results/generalization/parameters.yaml
models:
  none: results/study/none-s0
  early: results/study/early-s0
  middle: results/study/middle-s0
  late: results/study/late-s0
  middle-spectral_conv: results/study/middle-spectral_conv-s0
  # papermill nbs/study.ipynb -p arms middle-spectral_conv trains these; only seed 0's weights are committed.
  middle-spectral_conv (three seeds):
    - runs/study/middle-spectral_conv-s0
    - runs/study/middle-spectral_conv-s1
    - runs/study/middle-spectral_conv-s2
  lite: lite
  lite-lolv1: lite-lolv1
  HVI-CIDNet (authors' LOLv1 weights): data/w_perc.pth
datasets: {LOLv2-synthetic: data/LOLv2/Synthetic}
training_sets: {LOLv1: data/LOLv1}
baseline: none
lpips: none
out: results/generalization
