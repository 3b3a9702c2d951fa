engine_sources += files(
  'clusters.c',
  'method.c',
  'pair-features.c',
  'pairs.c',
  'ranker.c',
  'senses.c',
)
subdir('distributional')
subdir('methods')
