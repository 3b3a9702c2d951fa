engine_sources += files(
  'export-files.c',
  'export.c',
  'factiva.c',
  'gdelt.c',
  'layout.c',
  'nexis.c',
)
