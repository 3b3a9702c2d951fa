query_fixture = files('fixture.c')

tests += {
  'query-commands': files('test-commands.c') + query_fixture,
  'query-lookups': files('test-lookups.c') + query_fixture,
  'query-ranking': files('test-ranking.c') + query_fixture,
}
