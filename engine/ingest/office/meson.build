engine_sources += files(
  'docx.c',
  'ods.c',
  'package.c',
  'rtf.c',
  'sheets.c',
  'xlsx.c',
)
