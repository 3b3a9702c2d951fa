<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/paraspike/Paraspike">
    <file>bursts/bursts-view.ui</file>
    <file>bursts/chart-plot.ui</file>
    <file>bursts/day-panel.ui</file>
    <file>bursts/finder.ui</file>
    <file>bursts/outlet-picker.ui</file>
    <file>bursts/scope-bar.ui</file>
    <file>bursts/series-menu.ui</file>
    <file>event/event-browser.ui</file>
    <file>event/event-view.ui</file>
    <file>event/graph-pane.ui</file>
    <file>event/inspector.ui</file>
    <file>labelling/corrections-window.ui</file>
    <file>labelling/label-card.ui</file>
    <file>labelling/labelling-view.ui</file>
    <file>labelling/training-panel.ui</file>
    <file>paraphrases/compare-page.ui</file>
    <file>paraphrases/entry-panel.ui</file>
    <file>paraphrases/evidence-panel.ui</file>
    <file>paraphrases/lexicon-page.ui</file>
    <file>paraphrases/link-list.ui</file>
    <file>paraphrases/pairs-page.ui</file>
    <file>paraphrases/paraphrases-view.ui</file>
    <file>paraphrases/ranking-table.ui</file>
    <file>release/release-view.ui</file>
    <file>shell/window.ui</file>
    <file>shell/workspace.ui</file>
    <file>start/import-form.ui</file>
    <file>start/intake-window.ui</file>
    <file>start/lookup-page.ui</file>
    <file>start/start-page.ui</file>
    <file>stories/coverage-panel.ui</file>
    <file>stories/stories-view.ui</file>
    <file>stories/story-page.ui</file>
    <file>stories/wording-panel.ui</file>
    <file>tour/tour.ui</file>
    <file>widgets/figure.ui</file>
    <file>widgets/quote.ui</file>
    <file>widgets/record-list.ui</file>
    <file>widgets/save-button.ui</file>
    <file alias="gtk/help-overlay.ui">shell/shortcuts.ui</file>
    <file alias="style.css">data/style.css</file>
    <file alias="dark.css">data/dark.css</file>
  </gresource>
  <gresource prefix="/org/paraspike/Paraspike/icons/scalable/actions">
    <file alias="bursts-symbolic.svg">data/icons/bursts-symbolic.svg</file>
    <file alias="event-symbolic.svg">data/icons/event-symbolic.svg</file>
    <file alias="labelling-symbolic.svg">data/icons/labelling-symbolic.svg</file>
    <file alias="link-symbolic.svg">data/icons/link-symbolic.svg</file>
    <file alias="org.paraspike.Paraspike.svg">data/icons/org.paraspike.Paraspike.svg</file>
    <file alias="paraphrases-symbolic.svg">data/icons/paraphrases-symbolic.svg</file>
    <file alias="release-symbolic.svg">data/icons/release-symbolic.svg</file>
    <file alias="stories-symbolic.svg">data/icons/stories-symbolic.svg</file>
  </gresource>
</gresources>
