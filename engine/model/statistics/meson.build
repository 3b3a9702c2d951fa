engine_sources += files(
  'association.c',
  'context-vectors.c',
  'cooccurrence.c',
  'distribution.c',
  'statistics.c',
  'subcategorization.c',
  'verb-sequences.c',
)
