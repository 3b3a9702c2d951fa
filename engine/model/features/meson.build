engine_sources += files(
  'event-features.c',
  'frame.c',
  'graph-features.c',
  'lexicon.c',
  'succession.c',
  'unary-features.c',
  'use-features.c',
  'valency.c',
  'wording-features.c',
)
