cli_sources += files('export.c', 'exporting.c')
cli_commands += ['export']
