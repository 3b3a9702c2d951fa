tests += {'release-export': files('test-export.c') + query_fixture}
