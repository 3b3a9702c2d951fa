cli_sources += files('mine.c', 'mining.c', 'run.c')
cli_commands += ['run', 'mine']
