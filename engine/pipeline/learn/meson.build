engine_sources += files(
  'assess.c',
  'compare.c',
  'draw.c',
  'glossary.c',
  'labels.c',
  'refresh.c',
  'train.c',
  'walk.c',
)
