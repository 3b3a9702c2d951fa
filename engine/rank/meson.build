engine_sources += files(
  'clusters.c',
  'distribution.c',
  'combiner.c',
  'pairs.c',
  'senses.c',
)

subdir('compare')
