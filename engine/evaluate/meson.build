engine_sources += files()

subdir('extraction')
subdir('parser')
