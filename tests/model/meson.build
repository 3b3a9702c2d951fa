tests += {
  'inference': files('test-inference.c'),
  'weights': files('test-weights.c'),
}
