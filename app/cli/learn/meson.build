cli_sources += files('label-draw.c', 'label.c', 'learn.c', 'train.c')
cli_commands += ['label_draw', 'label_read', 'label_export', 'label_import', 'train']
