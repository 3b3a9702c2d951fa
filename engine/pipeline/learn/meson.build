engine_sources += files(
  'assess.c',
  'draw.c',
  'glossary.c',
  'labels.c',
  'refresh.c',
  'train.c',
)
