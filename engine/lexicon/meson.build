engine_sources += files(
  'compare.c',
  'file.c',
  'lexicon.c',
)

subdir('compare')
