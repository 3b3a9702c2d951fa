
subdir('distributional')
tests += {'pair-clusters': files('test-pair-clusters.c')}
