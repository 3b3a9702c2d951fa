engine_sources += files(
  'evidence.c',
  'extensions.c',
  'merge.c',
  'mine.c',
  'similarity.c',
)
