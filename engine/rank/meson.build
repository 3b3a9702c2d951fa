engine_sources += files(
  'association.c',
  'clusters.c',
  'distribution.c',
  'combiner.c',
  'pairs.c',
  'profiles.c',
  'senses.c',
)

subdir('compare')
