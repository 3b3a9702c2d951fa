engine_sources += files('project.c')

subdir('intake')
subdir('mine')
subdir('learn')
