tests += {
  'store-articles': files('test-articles.c'),
  'store-crashes': files('test-crashes.c'),
  'store-file': files('test-file.c', 'projects.c'),
  'store-format': files('test-format.c', 'projects.c'),
  'store-merge': files('test-merge.c', 'projects.c'),
  'store-remove': files('test-remove.c', 'projects.c', '../pipeline/intake/server.c'),
  'store-sharing': files('test-sharing.c', 'projects.c', '../pipeline/intake/server.c'),
}
