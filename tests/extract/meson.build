tests += {
  'clean': files('test-clean.c'),
}
