cli_sources += files('mine.c', 'mining.c')
cli_commands += ['mine']
