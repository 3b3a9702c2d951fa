engine_sources += files(
  'binary-formats.c',
  'cells.c',
  'input.c',
  'lines.c',
  'outlet.c',
  'own-files.c',
  'recognition.c',
  'source-text.c',
  'source.c',
)

subdir('databases')
subdir('formats')
subdir('office')
subdir('pages')
subdir('records')
subdir('web')
