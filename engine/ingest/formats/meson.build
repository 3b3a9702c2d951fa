engine_sources += files(
  'feed.c',
  'json-values.c',
  'json.c',
  'posts.c',
  'table.c',
  'trees.c',
)
