subdir('output')
subdir('site')
engine_sources += files('changes.c', 'package.c', 'release.c', 'schemas.c', 'tables.c')
