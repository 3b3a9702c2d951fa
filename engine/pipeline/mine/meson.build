engine_sources += files(
  'compare.c',
  'ledger.c',
  'mine.c',
  'publish.c',
  'read.c',
  'survey.c',
  'sweep.c',
  'verdict.c',
  'walk.c',
)
