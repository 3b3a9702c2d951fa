engine_sources += files('extract.c', 'filter.c', 'parse.c')
