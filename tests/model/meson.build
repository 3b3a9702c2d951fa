tests += {
  'forest': files('test-forest.c'),
  'inference': files('test-inference.c'),
  'labels': files('test-labels.c'),
  'weights': files('test-weights.c'),
}
tests += {'features': files('test-features.c')}
tests += {'statistics': files('test-statistics.c')}
tests += {'prior': files('test-prior.c')}
