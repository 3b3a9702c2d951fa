tests += {'release-export': files('test-export.c') + query_fixture}
tests += {'release-sketch': files('test-sketch.c')}
