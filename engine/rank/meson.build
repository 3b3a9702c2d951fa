engine_sources += files(
  'alignment-counts.c',
  'clusters.c',
  'event-features.c',
  'evidence.c',
  'method.c',
  'pair-clusters.c',
  'pair-features.c',
  'pair-sums.c',
  'pairs.c',
  'ranker.c',
)
subdir('distributional')
subdir('methods')
