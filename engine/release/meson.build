subdir('output')
subdir('site')
engine_sources += files('changes.c', 'lexicon.c', 'package.c', 'release.c', 'schemas.c', 'tables.c')
