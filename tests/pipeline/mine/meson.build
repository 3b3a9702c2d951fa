tests += {
  'matching': files('newsroom.c', 'test-matching.c'),
  'methods': files('newsroom.c', 'test-methods.c'),
  'opposites': files('newsroom.c', 'test-opposites.c'),
  'story-events': files('newsroom.c', 'test-story-events.c'),
  'mine-prior': files('test-mine-prior.c'),
  'resuming': files('test-resuming.c'),
  'sample': files('newsroom.c', 'test-sample.c'),
}
