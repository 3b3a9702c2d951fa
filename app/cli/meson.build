# Each folder adds its sources, and the NAME of every `const CliCommand cli_NAME_command` in them.
cli_sources = files('cli.c', 'escape.c', 'main.c', 'progress.c')
cli_commands = []
foreach folder : ['mine', 'ingest', 'release', 'project', 'lexicon', 'text', 'extract', 'compare',
  'learn']
  subdir(folder)
endforeach

entries = []
foreach name : cli_commands
  entries += 'X(@0@)'.format(name)
endforeach
configure_file(output: 'commands.h', configuration: {'CLI_COMMANDS(X)': ' '.join(entries)})

cli = executable('paraspike', cli_sources, dependencies: engine_dep, install: true)
