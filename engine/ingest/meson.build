engine_sources += files(
  'outlet.c',
  'source.c',
)
