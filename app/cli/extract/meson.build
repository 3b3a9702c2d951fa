cli_sources += files('evaluate.c', 'extract.c')
cli_commands += ['extract', 'evaluate_extraction']
