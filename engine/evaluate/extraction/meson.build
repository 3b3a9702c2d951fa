engine_sources += files('carb.c', 'titles.c')
