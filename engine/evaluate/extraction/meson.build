engine_sources += files('carb.c', 'qanom.c', 'titles.c')
