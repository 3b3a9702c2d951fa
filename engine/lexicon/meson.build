engine_sources += files(
  'candidate.c',
  'compare.c',
  'file.c',
  'form-features.c',
  'generalization.c',
  'lexicon.c',
  'neighbourhoods.c',
  'pooling.c',
  'rule-features.c',
  'rule-labels.c',
  'rule-model.c',
  'rules.c',
  'sense-groups.c',
  'senses.c',
  'types.c',
)

subdir('compare')
