cli_sources += files('import.c', 'importing.c')
cli_commands += ['import']
