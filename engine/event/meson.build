engine_sources += files(
  'amount.c',
  'bursts.c',
  'candidate.c',
  'chirps.c',
  'claim.c',
  'entity.c',
  'group.c',
  'grouper.c',
  'link.c',
  'name.c',
  'spelling.c',
  'usage.c',
)
