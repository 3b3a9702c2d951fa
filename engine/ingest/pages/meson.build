engine_sources += files(
  'document.c',
  'lead.c',
  'markup.c',
  'page-match.c',
  'page.c',
)
