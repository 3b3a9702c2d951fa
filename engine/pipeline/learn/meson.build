engine_sources += files(
  'assess-stories.c',
  'assess.c',
  'cross-validation.c',
  'draw.c',
  'glossary.c',
  'label-files.c',
  'labels.c',
  'models.c',
  'refresh.c',
  'rule-sheets.c',
  'train.c',
)
