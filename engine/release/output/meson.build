engine_sources += files('contents.c', 'folder.c', 'lists.c', 'replace.c', 'table.c')
