cli_sources += files('collect.c', 'dry-run.c', 'import.c', 'importing.c')
cli_commands += ['import', 'collect']
