engine_sources += files(
  'factors.c',
  'inference.c',
  'model-file.c',
  'program.c',
  'search.c',
  'weights.c',
)
