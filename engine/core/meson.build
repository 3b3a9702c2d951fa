engine_sources += files(
  'arena.c',
  'article.c',
  'data.c',
  'date.c',
  'error.c',
  'sentence.c',
  'task.c',
)
