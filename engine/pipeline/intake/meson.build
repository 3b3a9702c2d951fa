engine_sources += files(
  'batch.c',
  'collect.c',
  'collect-feeds.c',
  'collect-pages.c',
  'collect-search.c',
  'collection.c',
  'duplicates.c',
  'import.c',
  'merge.c',
  'preview.c',
)
