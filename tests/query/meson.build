query_fixture = files('fixture.c')

tests += {
  'query-entities': files('test-entities.c'),
  'query-escaping': files('test-escaping.c', '../pipeline/intake/server.c'),
  'query-commands': files('test-commands.c') + query_fixture,
  'query-events': files('test-events.c'),
  'query-kinds': files('test-kinds.c'),
  'query-lookups': files('test-lookups.c') + query_fixture,
  'query-ranking': files('test-ranking.c') + query_fixture,
  'query-stories': files('test-stories.c'),
  'query-subjects': files('test-subjects.c'),
}
