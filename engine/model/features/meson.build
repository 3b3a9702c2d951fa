engine_sources += files(
  'association.c',
  'event-features.c',
  'frame.c',
  'graph-features.c',
  'lexicon.c',
  'parallels.c',
  'profiles.c',
  'succession.c',
  'unary-features.c',
  'use-features.c',
  'habits.c',
  'wording-features.c',
)
