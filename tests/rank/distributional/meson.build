tests += {'compare': files('test-compare.c')}
