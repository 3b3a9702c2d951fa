engine_sources += files()

subdir('intake')
subdir('mine')
subdir('learn')
