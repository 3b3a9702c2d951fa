cli_sources += files('collect.c', 'import.c', 'importing.c')
cli_commands += ['import', 'collect']
