engine_sources += files(
  'file.c',
  'lexicon.c',
)
