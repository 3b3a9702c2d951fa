engine_sources += files(
  'assess.c',
  'draw.c',
  'labels.c',
  'refresh.c',
  'train.c',
  'walk.c',
)
