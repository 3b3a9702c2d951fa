engine_sources += files(
  'context-features.c',
  'contradiction.c',
  'event-features.c',
  'graph-features.c',
  'past-time.c',
  'predicate-features.c',
  'unary-features.c',
  'unreal-nouns.c',
)
