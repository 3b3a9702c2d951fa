engine_sources += files(
  'association.c',
  'clusters.c',
  'distribution.c',
  'evidence.c',
  'pairs.c',
  'profiles.c',
  'senses.c',
)
