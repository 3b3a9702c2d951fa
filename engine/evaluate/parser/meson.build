engine_sources += files('attachment.c')
