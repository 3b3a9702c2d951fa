engine_sources += files(
  'clusters.c',
  'method.c',
  'pair-features.c',
  'pairs.c',
  'ranker.c',
  'pair-clusters.c',
)
subdir('distributional')
subdir('methods')
