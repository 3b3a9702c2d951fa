#include "tour/steps.h"

#include "draw/graph-state.h"
#include "event/place.h"
#include "widgets/format.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

static const char *get_template(const PskExample *example, guint quote)
{
    return example->event->phrases[example->quotes[quote]->phrase].template;
}

static GVariant *show_event(const PskExample *example, guint heuristics_off, PskTarget selected)
{
    return psk_event_place_to_target((PskEventPlace){example->event->id, heuristics_off, selected});
}

static PskTourStep tell_headlines(const PskExamples *examples)
{
    const PskExample *example = &examples->typical;
    return (PskTourStep){
        _("Parallel Headlines"),
        g_strdup_printf(_("When something happens, many outlets report it at once, each in its own "
                          "words. %s wrote “%s”, and %s wrote “%s”. The news is the same, so the "
                          "two verbs should mean the same: they are paraphrases. Paraspike "
                          "collects such pairs. All the news in this tour is invented."),
                        example->quotes[0]->outlet, example->quotes[0]->text,
                        example->quotes[1]->outlet, example->quotes[1]->text),
        .target = psk_place_of_story(example->event->story)};
}

static PskTourStep tell_event(const PskExamples *examples)
{
    const PskEvent *event = examples->typical.event;
    guint rejected = g_bit_nth_lsf(~event->assignment.y, -1);
    return (PskTourStep){
        _("An Event"),
        g_strdup_printf(
            _("Sentences about the same two things within two days form an event. Here "
              "{a0} is “%s” and {a1} is “%s”, and %u phrases joined them. The filled "
              "ones were accepted as paraphrases, and “%s” was not. Three rules of "
              "thumb, the heuristics, help to tell them apart. The numbers are explained later."),
            event->args[0], event->args[1], event->n_phrases, event->phrases[rejected].template),
        .target = show_event(&examples->typical, 0, (PskTarget){0})};
}

static PskTourStep tell_series(const PskExamples *examples)
{
    const PskEvent *rare = examples->typical.event, *daily = examples->daily.event;
    g_autofree char *rare_names = psk_dup_names(rare->args);
    g_autofree char *daily_names = psk_dup_names(daily->args);
    const PskSubject subjects[] = {{{rare->args[0], rare->args[1]}},
                                   {{daily->args[0], daily->args[1]}}};
    return (PskTourStep){
        _("Heuristic 1: A Spike Marks One Happening"),
        g_strdup_printf(
            _("“%s” is out of the news for weeks, and then in many outlets on one day. That is a "
              "spike: one thing has happened, and nearly every sentence reports it. “%s” is in the "
              "news daily, so a day’s sentences are about many things. The heuristic of burstiness "
              "says to trust the events that spike."),
            rare_names, daily_names),
        .target = psk_place_of_subjects(subjects, G_N_ELEMENTS(subjects), rare->day)};
}

static PskTourStep tell_daily(const PskExamples *examples)
{
    const PskExample *example = &examples->daily;
    return (PskTourStep){
        _("No Spike, No Paraphrases"),
        g_strdup_printf(
            _("“%s” and “%s” share their names and their day, and yet report different things. The "
              "circle Z asks “Is this one happening?” The negative score above it is the doubt "
              "that the "
              "phrases’ scores must outweigh. Here no spike lessens it, and the phrases are "
              "unlike, so Z is false and none is accepted."),
            example->quotes[0]->text, example->quotes[1]->text),
        .target = show_event(example, 0, (PskTarget){0})};
}

static PskTourStep tell_spike_on(const PskExamples *examples)
{
    const PskExample *example = &examples->heuristics[PSK_HEURISTIC_SPIKE];
    return (PskTourStep){
        _("With the Spike"),
        g_strdup_printf(
            _("This event is just as small: “%s” and “%s”. But these two names are not "
              "usually in the news, so even a few articles are a spike. The doubt "
              "above Z is nearer to zero, the phrases outweigh it, and they are accepted."),
            example->quotes[0]->text, example->quotes[1]->text),
        _("Switch Spike _Off"), show_event(example, 0, (PskTarget){0})};
}

static PskTourStep tell_spike_off(const PskExamples *examples)
{
    const PskExample *example = &examples->heuristics[PSK_HEURISTIC_SPIKE];
    return (PskTourStep){
        _("Without the Spike"),
        g_strdup_printf(
            _("The Spike switch below is now off, and what changed is ringed. The model can no "
              "longer tell this happening from a day’s routine. The doubt grows, Z turns false, "
              "and a good paraphrase is lost: “%s” and “%s”. You can flip the switch yourself."),
            get_template(example, 0), get_template(example, 1)),
        .target = show_event(example, 1U << PSK_HEURISTIC_SPIKE, (PskTarget){0})};
}

static PskTourStep tell_tense_on(const PskExamples *examples)
{
    const PskExample *example = &examples->heuristics[PSK_HEURISTIC_TENSE];
    return (PskTourStep){
        _("Heuristic 2: One Happening, One Tense"),
        g_strdup_printf(
            _("Reports with the same names, at the same time and in the same tense, tend to "
              "describe the same happening. This is called temporal functionality, and other "
              "evidence can outweigh it. The news is "
              "“%s”. One article adds background in the past tense: “%s” That phrase is left out."),
            example->quotes[0]->text, example->quotes[1]->text),
        _("Switch Tense _Off"),
        show_event(example, 0, psk_target_of_phrase(example->quotes[1]->phrase))};
}

static PskTourStep tell_tense_off(const PskExamples *examples)
{
    const PskExample *example = &examples->heuristics[PSK_HEURISTIC_TENSE];
    return (PskTourStep){
        _("Without Tense"),
        g_strdup_printf(_("Now the model cannot tell the news from what happened years ago. The "
                          "names match and the articles are alike, so it accepts “%s” as a way to "
                          "say “%s”. That is wrong: they were two happenings."),
                        get_template(example, 1), get_template(example, 0)),
        .target = show_event(example, 1U << PSK_HEURISTIC_TENSE, (PskTarget){0})};
}

static PskTourStep tell_discourse_on(const PskExamples *examples)
{
    const PskExample *example = &examples->heuristics[PSK_HEURISTIC_DISCOURSE];
    return (PskTourStep){
        _("Heuristic 3: An Article Says a Thing Once"),
        g_strdup_printf(_("A writer seldom states a fact twice, so two phrases in one article are "
                          "usually two facts. This is called one event-mention per discourse. One "
                          "article says “%s”, and goes on: “%s” Its solid box in the graph allows "
                          "only one of the two phrases, and the one with more evidence wins."),
                        example->quotes[0]->text, example->quotes[1]->text),
        _("Switch Discourse _Off"),
        show_event(example, 0, psk_target_of_article(example->event, example->quotes[0]->source))};
}

static PskTourStep tell_discourse_off(const PskExamples *examples)
{
    const PskExample *example = &examples->heuristics[PSK_HEURISTIC_DISCOURSE];
    return (PskTourStep){
        _("Without Discourse"),
        g_strdup_printf(
            _("Nothing now keeps the article’s two phrases apart. They share the names, the day "
              "and the spike, so “%s” is accepted as a way to say “%s”. That is wrong: the article "
              "gave a second fact, and did not repeat the first."),
            get_template(example, 1), get_template(example, 0)),
        .target = show_event(example, 1U << PSK_HEURISTIC_DISCOURSE, (PskTarget){0})};
}

static PskTourStep tell_graph(const PskExamples *examples)
{
    const PskExample *example = &examples->typical;
    return (PskTourStep){
        _("The Graph Weighs It All at Once"),
        g_strdup(_("This drawing is a factor graph. Z and the phrases are its questions, and the "
                   "coloured marks are the evidence: blue for, orange against. The mark above Z "
                   "holds the spike. Those beside the phrases hold tense and likeness of words. Of "
                   "the answers that the articles allow, the one with the highest sum wins. Select "
                   "any mark to see its reasons.")),
        .target =
            show_event(example, 0,
                       psk_target_of_pair(example->quotes[0]->phrase, example->quotes[1]->phrase))};
}

static PskTourStep tell_rule(const PskExamples *examples)
{
    return (PskTourStep){
        _("A Rule"),
        g_strdup_printf(
            _("One event can mislead. A pair becomes a rule only when independent stories confirm "
              "it: “%s” and “%s” met in %u stories. Rules with one meaning form a cluster, and the "
              "rules and clusters together are the lexicon, which is what Paraspike is for."),
            examples->rule[0], examples->rule[1], examples->n_rule_stories),
        .target = psk_place_of_rule(examples->rule_id)};
}

static PskTourStep tell_summary(const PskExamples *examples)
{
    return (PskTourStep){
        _("The Three Heuristics"),
        g_strdup(_("Spike: a sudden rise marks one happening. Tense: its reports share a tense. "
                   "Discourse: an article states it once. Each is right often, but not always. In "
                   "any project, the list of events can show those that a switch changes, as it "
                   "does here for Tense: + marks a phrase that is then accepted, and − one that is "
                   "lost.")),
        _("_Finish"),
        psk_event_place_to_target(
            (PskEventPlace){examples->heuristics[PSK_HEURISTIC_TENSE].event->id,
                            1U << PSK_HEURISTIC_TENSE, .lists_changes = TRUE})};
}

static PskTourStep (*const steps[])(const PskExamples *examples) = {
    tell_headlines, tell_event,    tell_series,    tell_daily,        tell_spike_on,
    tell_spike_off, tell_tense_on, tell_tense_off, tell_discourse_on, tell_discourse_off,
    tell_graph,     tell_rule,     tell_summary,
};

guint psk_tour_count_steps(void)
{
    return G_N_ELEMENTS(steps);
}

PskTourStep psk_tour_make_step(const PskExamples *examples, guint index)
{
    return steps[index](examples);
}
