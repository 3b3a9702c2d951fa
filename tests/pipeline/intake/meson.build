tests += {
  'collect': files('test-collect.c', 'server.c'),
  'import': files('test-import.c'),
}
