tests += {
  'forest': files('test-forest.c'),
  'inference': files('test-inference.c'),
  'weights': files('test-weights.c'),
}
