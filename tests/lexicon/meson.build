tests += {'lexicon-file': files('invented.c', 'test-file.c')}
