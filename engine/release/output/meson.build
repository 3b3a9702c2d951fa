engine_sources += files(
  'checksum.c',
  'cited-news.c',
  'contents.c',
  'credits.c',
  'folder.c',
  'lists.c',
  'parallel.c',
  'replace.c',
  'table.c',
)
