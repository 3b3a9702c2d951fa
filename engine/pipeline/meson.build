engine_sources += files('paths.c', 'project.c', 'remove.c', 'update.c')

subdir('intake')
subdir('mine')
subdir('learn')
subdir('text')
