cli_sources += files('evaluate.c', 'extract.c', 'nouns.c')
cli_commands += ['extract', 'evaluate_extraction', 'evaluate_nouns', 'train_nouns']
