tests += {
  'plots': files('test-plots.c', 'scenes.c'),
  'factor-graph': files('test-factor-graph.c', 'scenes.c'),
}
