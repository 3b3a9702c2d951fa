tests += {}
tests += {'wordnet': files('test-wordnet.c')}
