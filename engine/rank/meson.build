engine_sources += files(
  'clusters.c',
  'method.c',
  'pairs.c',
  'ranker.c',
  'senses.c',
)
subdir('distributional')
subdir('methods')
