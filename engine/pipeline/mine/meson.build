engine_sources += files(
  'day-pipeline.c',
  'mine.c',
  'read.c',
  'resources.c',
  'result.c',
  'walk.c',
)
