cli_sources += files()
cli_commands += []
