engine_sources += files(
  'import.c',
  'inbox.c',
)
