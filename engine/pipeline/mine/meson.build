engine_sources += files(
  'day-pipeline.c',
  'lexicon.c',
  'mine.c',
  'prior.c',
  'read.c',
  'resources.c',
  'result.c',
  'walk.c',
)
