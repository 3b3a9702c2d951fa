engine_sources += files('miner.c', 'pair-list.c', 'paraphraser.c', 'rule-list.c')
