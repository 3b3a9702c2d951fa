cli_sources += files(
  'assess.c',
  'evaluate.c',
  'label-draw.c',
  'label.c',
  'learn.c',
  'report.c',
  'train.c',
)
cli_commands += [
  'label_draw',
  'label_read',
  'label_export',
  'label_import',
  'train',
  'evaluate',
  'evaluate_events',
  'evaluate_pairs',
  'evaluate_samples',
  'evaluate_stories',
  'evaluate_growth',
  'evaluate_coverage',
  'evaluate_antonyms',
]
