engine_sources += files(
  'findings.c',
  'mine.c',
  'publish.c',
  'read.c',
  'survey.c',
  'sweep.c',
  'verdict.c',
)
