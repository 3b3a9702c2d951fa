engine_sources += files(
  'collect.c',
  'collect_pages.c',
  'collect_search.c',
  'import.c',
  'inbox.c',
)
