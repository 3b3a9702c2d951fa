engine_sources += files(
  'boilerplate.c',
  'copies.c',
  'history.c',
  'index.c',
  'spike.c',
  'term-weights.c',
  'terms.c',
)
