engine_sources += files(
  'factors.c',
  'forest.c',
  'inference.c',
  'learn/boosting.c',
  'learn/logistic.c',
  'learn/tree.c',
  'model-file.c',
  'program.c',
  'search.c',
  'weights.c',
)

subdir('features')
