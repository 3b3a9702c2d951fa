engine_sources += files(
  'draw.c',
  'labels.c',
  'refresh.c',
  'train.c',
)
