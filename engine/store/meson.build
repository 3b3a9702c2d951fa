engine_sources += files(
  'articles.c',
  'corrections.c',
  'days.c',
  'feeds.c',
  'generation.c',
  'labels.c',
  'lock.c',
  'records.c',
  'results.c',
  'schema.c',
  'sql.c',
  'store.c',
)
