cli_sources += files('evaluate.c', 'parse.c', 'train.c')
cli_commands += ['parse', 'train_parser', 'evaluate_parser']
