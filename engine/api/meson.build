engine_sources += files('miner.c', 'pair-list.c')
