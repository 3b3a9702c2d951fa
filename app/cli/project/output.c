#include "project/output.h"

#include <math.h>
#include <stdio.h>

static json_object *add(json_object *parent, const char *key, json_object *value)
{
    if (key)
        json_object_object_add(parent, key, value);
    else
        json_object_array_add(parent, value);
    return value;
}

json_object *cli_json_add_object(json_object *parent, const char *key)
{
    return add(parent, key, json_object_new_object());
}

json_object *cli_json_add_array(json_object *parent, const char *key)
{
    return add(parent, key, json_object_new_array());
}

void cli_json_add_text(json_object *parent, const char *key, const char *text)
{
    add(parent, key, json_object_new_string(text));
}

void cli_json_add_id(json_object *parent, const char *key, PskIdKind kind, guint64 id)
{
    cli_json_add_text(parent, key, psk_id_format(kind, id).text);
}

void cli_json_add_count(json_object *parent, const char *key, guint64 count)
{
    add(parent, key, json_object_new_uint64(count));
}

void cli_json_add_flag(json_object *parent, const char *key, gboolean flag)
{
    add(parent, key, json_object_new_boolean(flag != FALSE));
}

void cli_json_add_number(json_object *parent, const char *key, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, "%.7g", number + 0.0);
    add(parent, key, isfinite(number) ? json_object_new_double_s(number, text) : NULL);
}

void cli_json_print(json_object *document)
{
    puts(json_object_to_json_string_ext(document, JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(document);
}

void cli_json_describe_mention(json_object *object, const PskMention *mention)
{
    cli_json_add_text(object, "article", mention->article);
    cli_json_add_text(object, "published", psk_time_format(mention->published).text);
    cli_json_add_text(object, "outlet", mention->outlet);
    cli_json_add_text(object, "url", mention->url);
    cli_json_add_text(object, "text", mention->text);
    cli_json_add_text(object, "tense", psk_tense_get_name(mention->tense));
}

static void describe_example(json_object *object, const PskPairExample *example)
{
    cli_json_add_id(object, "event_id", PSK_ID_EVENT, example->event);
    cli_json_add_text(object, "day", psk_date_format(example->day).text);
    cli_json_add_text(object, "arg0", example->args[0]);
    cli_json_add_text(object, "arg1", example->args[1]);
    cli_json_describe_mention(cli_json_add_object(object, "mention1"), &example->mentions[0]);
    cli_json_describe_mention(cli_json_add_object(object, "mention2"), &example->mentions[1]);
}

void cli_json_describe_evidence(json_object *object, const PskPairEvidence *evidence)
{
    const PskPairRow *pair = &evidence->pair;
    cli_json_add_count(object, "rank", pair->rank);
    cli_json_add_id(object, "pair_id", PSK_ID_PAIR, pair->id);
    cli_json_add_text(object, "template1", pair->templates[0]);
    cli_json_add_text(object, "template2", pair->templates[1]);
    cli_json_add_number(object, "confidence", pair->confidence);
    cli_json_add_number(object, "score", pair->score);
    cli_json_add_number(object, "chirps_score", pair->chirps_score);
    cli_json_add_count(object, "instances", pair->n_instances);
    cli_json_add_count(object, "events", pair->n_events);
    cli_json_add_count(object, "days", pair->n_days);
    cli_json_add_count(object, "outlets", pair->n_outlets);
    cli_json_add_count(object, "diverse", pair->diverse);
    json_object *examples = cli_json_add_array(object, "examples");
    for (guint i = 0; i < evidence->n_examples; i++)
        describe_example(cli_json_add_object(examples, NULL), &evidence->examples[i]);
}

void cli_print_mention(const char *indent, const PskMention *mention)
{
    printf("%s%s%s%s\n", indent, mention->outlet, *mention->outlet ? ": " : "", mention->text);
}

void cli_print_examples(const char *indent, const PskPairEvidence *evidence)
{
    g_autofree char *deeper = g_strconcat(indent, "  ", NULL);
    for (guint i = 0; i < evidence->n_examples; i++) {
        const PskPairExample *example = &evidence->examples[i];
        if (i == 0 || example->event != example[-1].event)
            printf("%s%s, event %s\n", indent, psk_date_format(example->day).text,
                   psk_id_format(PSK_ID_EVENT, example->event).text);
        cli_print_mention(deeper, &example->mentions[0]);
        cli_print_mention(deeper, &example->mentions[1]);
    }
}

const char *cli_plural(guint64 count)
{
    return count == 1 ? "" : "s";
}
