
subdir('compare')
tests += {'senses': files('test-senses.c')}
