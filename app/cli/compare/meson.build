cli_sources += files('compare.c', 'evaluate.c', 'train.c')
cli_commands += [
  'compare',
  'label_compare',
  'train_compare',
  'evaluate_compare',
  'evaluate_entailment',
  'evaluate_sts',
  'evaluate_simverb',
]
