tests += {'wordnet': files('test-wordnet.c')}
tests += {'records': files('test-records.c')}
