engine_sources += files(
  'boilerplate.c',
  'copies.c',
  'digest.c',
  'history.c',
  'index.c',
  'spike.c',
  'terms.c',
  'vector.c',
)
