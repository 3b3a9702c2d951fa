tests += {
  'distributional': files('test-distributional.c'),
  'learning': files('test-learning.c', 'world.c'),
}
