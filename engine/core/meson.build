engine_sources += files(
  'article.c',
  'day.c',
  'event.c',
  'predicate.c',
  'story.c',
  'template.c',
)
