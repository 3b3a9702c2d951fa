engine_sources += files(
  'amount.c',
  'bursts.c',
  'chirps.c',
  'entity.c',
  'group.c',
  'grouper.c',
  'link.c',
  'match.c',
  'name.c',
  'selection.c',
  'spelling.c',
)
