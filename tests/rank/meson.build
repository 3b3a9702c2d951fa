
subdir('distributional')
tests += {'senses': files('test-senses.c')}
