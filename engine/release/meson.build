subdir('output')
subdir('site')
engine_sources += files('changes.c', 'chirps.c', 'lexicon.c', 'package.c', 'release.c',
  'schemas.c', 'tables.c')
