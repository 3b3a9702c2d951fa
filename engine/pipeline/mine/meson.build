engine_sources += files(
  'ledger.c',
  'mine.c',
  'publish.c',
  'read.c',
  'survey.c',
  'sweep.c',
  'verdict.c',
)
