tests += {'words': files('test-words.c')}
