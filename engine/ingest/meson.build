engine_sources += files(
  'cells.c',
  'input.c',
  'lines.c',
  'outlet.c',
  'own-files.c',
  'source.c',
)

subdir('formats')
subdir('pages')
subdir('records')
subdir('web')
