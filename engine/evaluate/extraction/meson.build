engine_sources += files('carb.c')
