engine_sources += files('project.c', 'remove.c')

subdir('intake')
subdir('mine')
subdir('learn')
subdir('text')
