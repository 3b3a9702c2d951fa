engine_sources += files(
  'changes.c',
  'folder.c',
  'package.c',
  'release.c',
  'schemas.c',
  'table.c',
  'tables.c',
  'tree.c',
)
subdir('site')
