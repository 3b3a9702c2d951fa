# The app is a static library, so that the tests drive the real window.
gnome = import('gnome')
application_id = 'org.paraspike.Paraspike'

subdir('data')

viewer_sources = files(
  'bursts/bursts-view.c',
  'bursts/chart-plot.c',
  'bursts/chart.c',
  'bursts/day-panel.c',
  'bursts/finder.c',
  'bursts/outlet-picker.c',
  'bursts/records.c',
  'bursts/scope-bar.c',
  'bursts/series-menu.c',
  'document/document.c',
  'document/edits.c',
  'document/request.c',
  'event/event-view.c',
  'event/inspector.c',
  'event/weights-table.c',
  'labelling/corrections-window.c',
  'labelling/label-card.c',
  'labelling/labelling-view.c',
  'labelling/training-panel.c',
  'paraphrases/compare-page.c',
  'paraphrases/entry-panel.c',
  'paraphrases/entry-text.c',
  'paraphrases/evidence-panel.c',
  'paraphrases/lexicon-page.c',
  'paraphrases/link-list.c',
  'paraphrases/pairs-page.c',
  'paraphrases/paraphrases-view.c',
  'paraphrases/ranking-table.c',
  'paraphrases/verdict-text.c',
  'release/release-view.c',
  'shell/application.c',
  'shell/navigator.c',
  'shell/recent.c',
  'shell/window.c',
  'shell/workspace.c',
  'start/import-form.c',
  'start/intake-window.c',
  'start/lookup-page.c',
  'start/preview-table.c',
  'start/start-page.c',
  'stories/coverage-panel.c',
  'stories/stories-view.c',
  'stories/story-page.c',
  'stories/wording-panel.c',
  'widgets/chooser.c',
  'widgets/cursor.c',
  'widgets/figure.c',
  'widgets/format.c',
  'widgets/labels.c',
  'widgets/messages.c',
  'widgets/quote.c',
  'widgets/record-list.c',
  'widgets/rows.c',
  'widgets/save-button.c',
  'widgets/split-view.c',
  'widgets/tooltips.c',
  'widgets/view.c',
)
viewer_sources += gnome.compile_resources('resources', 'resources.xml',
  c_name: 'psk',
  extra_args: '--manual-register',
)

viewer_base = declare_dependency(
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
    '-DPSK_APPLICATION_ID="@0@"'.format(application_id),
    '-DPSK_RESOURCES="/@0@"'.format(application_id.replace('.', '/')),
  ],
  dependencies: [engine_dep, gtk_dep, adwaita_dep],
  include_directories: include_directories('.'),
)
viewer_dep = declare_dependency(
  link_with: static_library('paraspike-viewer', viewer_sources, dependencies: viewer_base),
  dependencies: viewer_base,
  # Not compiled in, but a program cannot run from the build folder without them.
  sources: [schemas, translations],
)

viewer = executable('paraspike-viewer', 'main.c', dependencies: viewer_dep, install: true)
