tests += {
  'collect': files('test-collect.c', 'server.c'),
  'collect-safety': files('test-collect-safety.c', 'server.c'),
  'import': files('test-import.c'),
}
