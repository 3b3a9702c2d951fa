cli_sources += files('lookup.c')
cli_commands += ['lookup']
