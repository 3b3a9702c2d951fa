engine_sources += files(
  'article.c',
  'day.c',
  'event.c',
  'predicate.c',
  'template.c',
)
