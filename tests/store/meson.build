tests += {
  'store-articles': files('test-articles.c'),
  'store-crashes': files('test-crashes.c'),
  'store-file': files('test-file.c'),
  'store-format': files('test-format.c'),
}
