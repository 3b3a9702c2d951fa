tests += {
  'matching': files('newsroom.c', 'test-matching.c'),
  'methods': files('newsroom.c', 'test-methods.c'),
  'opposites': files('newsroom.c', 'test-opposites.c'),
  'sample': files('newsroom.c', 'test-sample.c'),
}
