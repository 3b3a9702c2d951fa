tests += {}

subdir('intake')
subdir('mine')
subdir('learn')
