engine_sources += files('folder.c', 'table.c', 'tree.c')
