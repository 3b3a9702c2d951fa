engine_sources += files('benchmarks.c', 'headlines.c', 'scores.c', 'systems.c', 'text-pairs.c')
