engine_sources += files('contents.c', 'folder.c', 'replace.c', 'table.c')
