engine_sources += files(
  'antonyms.c',
  'coverage.c',
  'events.c',
  'experiment.c',
  'growth.c',
  'pairs.c',
  'phrase-key.c',
  'report.c',
  'samples.c',
  'share.c',
  'stories.c',
)

subdir('extraction')
subdir('parser')
subdir('lexicon')
