cli_sources += files(
  'articles.c',
  'bursts.c',
  'events.c',
  'explain.c',
  'explanation-json.c',
  'explanation-text.c',
  'lookup.c',
  'output.c',
  'query.c',
  'remove.c',
  'series.c',
  'stories.c',
  'story-coverage.c',
  'what-if.c',
)
cli_commands += ['remove', 'articles', 'query', 'stories', 'bursts', 'series', 'events', 'explain']
