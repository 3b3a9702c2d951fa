engine_sources += files(
  'arena.c',
  'buckets.c',
  'data.c',
  'date.c',
  'error.c',
  'huge.c',
  'id.c',
  'map.c',
  'pack.c',
  'sandbox.c',
  'task.c',
  'url.c',
)
