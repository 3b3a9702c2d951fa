engine_sources += files('chirps.c', 'spelling.c')
