tests += {'learning': files('test-learning.c', 'world.c')}
