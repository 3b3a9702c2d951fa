tests += {}

subdir('compare')
