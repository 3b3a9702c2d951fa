#include "project/output.h"

#include <stdio.h>

PskJson cli_json_start(PskJsonKind kind)
{
    return psk_json_start(g_string_new(NULL), kind);
}

void cli_json_print(PskJson document)
{
    g_autoptr(GString) text = psk_json_finish(document);
    fputs(text->str, stdout);
}

void cli_json_name_story(PskJson object, guint64 id, const char *headline, const char *outlet)
{
    const char *keys[] = {"story_id", "headline", "headline_outlet"};
    PskIdText id_text = psk_id_format(PSK_ID_STORY, id);
    const char *values[] = {id_text.text, headline, outlet};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (id)
            psk_json_add_text(object, keys[i], values[i]);
        else
            psk_json_add_literal(object, keys[i], "null");
    }
}

void cli_json_describe_mention(PskJson object, const PskMention *mention)
{
    psk_json_add_text(object, "article", mention->article);
    psk_json_add_text(object, "published", psk_time_format(mention->published).text);
    psk_json_add_text(object, "outlet", mention->outlet);
    psk_json_add_text(object, "url", mention->url);
    psk_json_add_text(object, "text", mention->text);
    psk_json_add_text(object, "tense", psk_tense_get_name(mention->tense));
}

static void describe_example(PskJson object, const PskEvidenceExample *example)
{
    psk_json_add_id(object, "event_id", PSK_ID_EVENT, example->event);
    psk_json_add_text(object, "day", psk_date_format(example->day).text);
    psk_json_add_text(object, "last_day", psk_date_format(example->last_day).text);
    psk_json_add_text(object, "arg0", example->args[0]);
    psk_json_add_text(object, "arg1", example->args[1]);
    cli_json_describe_mention(psk_json_add_object(object, "mention1"), &example->mentions[0]);
    cli_json_describe_mention(psk_json_add_object(object, "mention2"), &example->mentions[1]);
}

void cli_json_describe_evidence(PskJson object, const PskPairEvidence *evidence)
{
    const PskPair *pair = &evidence->pair;
    psk_json_add_count(object, "rank", pair->rank);
    psk_json_add_id(object, "pair_id", PSK_ID_PAIR, pair->id);
    psk_json_add_text(object, "template1", pair->templates[0]);
    psk_json_add_text(object, "template2", pair->templates[1]);
    psk_json_add_number(object, "confidence", pair->confidence);
    psk_json_add_number(object, "score", pair->score);
    psk_json_add_number(object, "chirps_score", pair->chirps_score);
    psk_json_add_count(object, "instances", pair->n_instances);
    psk_json_add_count(object, "events", pair->n_events);
    psk_json_add_count(object, "days", pair->n_days);
    psk_json_add_count(object, "outlets", pair->n_outlets);
    psk_json_add_count(object, "diverse", pair->diverse);
    PskJson examples = psk_json_add_array(object, "examples");
    for (guint i = 0; i < evidence->n_examples; i++)
        describe_example(psk_json_add_object(examples, NULL), &evidence->examples[i]);
}

void cli_print_days(PskDate first, PskDate last)
{
    fputs(psk_date_format(first).text, stdout);
    if (last != first)
        printf(" to %s", psk_date_format(last).text);
}

void cli_print_mention(const char *indent, const PskMention *mention)
{
    printf("%s%s%s%s\n", indent, mention->outlet, *mention->outlet ? ": " : "", mention->text);
}

void cli_print_examples(const char *indent, const PskPairEvidence *evidence)
{
    g_autofree char *deeper = g_strconcat(indent, "  ", NULL);
    for (guint i = 0; i < evidence->n_examples; i++) {
        const PskEvidenceExample *example = &evidence->examples[i];
        if (i == 0 || example->event != example[-1].event) {
            fputs(indent, stdout);
            cli_print_days(example->day, example->last_day);
            printf(", event %s\n", psk_id_format(PSK_ID_EVENT, example->event).text);
        }
        cli_print_mention(deeper, &example->mentions[0]);
        cli_print_mention(deeper, &example->mentions[1]);
    }
}
