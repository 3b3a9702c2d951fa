engine_sources += files(
  'article.c',
  'day.c',
  'event.c',
  'feature.c',
  'graph.c',
  'method.c',
  'template.c',
)
