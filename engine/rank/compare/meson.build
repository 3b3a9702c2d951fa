engine_sources += files(
  'merge.c',
  'relations.c',
  'similarity.c',
  'witnesses.c',
)
