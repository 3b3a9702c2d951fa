engine_sources += files(
  'collect.c',
  'collect-pages.c',
  'collect-search.c',
  'import.c',
  'inbox.c',
)
