tests += {
  'factor-graph': files('test-factor-graph.c', 'scenes.c'),
  'plots': files('test-plots.c', 'scenes.c'),
  'story-plots': files('test-story-plots.c', 'scenes.c'),
}
