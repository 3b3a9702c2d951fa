tests += {'metrics': files('test-metrics.c')}
