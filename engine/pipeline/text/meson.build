engine_sources += files('compare.c', 'extract.c', 'filter.c', 'parse.c')
