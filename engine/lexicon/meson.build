engine_sources += files(
  'lexicon.c',
)
