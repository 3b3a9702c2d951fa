tests += {
  'store-articles': files('test-articles.c'),
}
