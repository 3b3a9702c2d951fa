tests += {'json-writer': files('test-json-writer.c')}
