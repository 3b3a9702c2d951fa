#include "model/label/sheet.h"

#include "base/data.h"
#include "core/template.h"
#include "model/shuffle.h"

/* Of a long sentence, this many bytes are shown on each side of the proposition. */
enum { CONTEXT_BYTES = 70 };

PskSheet *psk_sheet_new(PskLabelKind kind, gboolean pairs_with_sentences, guint32 seed,
                        GError **error)
{
    g_autofree char *name =
        g_strdup_printf("judging/%ss%s.txt", psk_label_kind_get_name(kind),
                        kind == PSK_LABEL_PAIR && pairs_with_sentences ? "-with-sentences" : "");
    g_autofree char *path = psk_data_dup_path(name);
    g_autofree char *instructions = NULL;
    if (!g_file_get_contents(path, &instructions, NULL, error))
        return NULL;
    PskSheet *sheet = g_new(PskSheet, 1);
    *sheet = (PskSheet){g_string_new(instructions), psk_labels_new(), g_rand_new_with_seed(seed),
                        pairs_with_sentences};
    return sheet;
}

void psk_sheet_free(PskSheet *sheet)
{
    g_string_free(sheet->text, TRUE);
    psk_labels_free(sheet->key);
    g_rand_free(sheet->random);
    g_free(sheet);
}

/* No text from the news can start a line of its own, and so pass for an item. */
static void append_on_one_line(GString *text, const char *news, gsize length)
{
    for (gsize i = 0; i < length; i++)
        g_string_append_c(text, g_ascii_iscntrl(news[i]) ? ' ' : news[i]);
}

static void append_filled(GString *text, const char *template,
                          const char *const args[PSK_MOST_SLOTS])
{
    g_autofree char *first = g_strdup_printf("[%s]", args[0]);
    g_autofree char *second = g_strdup_printf("[%s]", args[1]);
    g_autofree char *filled = psk_template_fill(template, first, second);
    append_on_one_line(text, filled, strlen(filled));
}

static void append_sentence(GString *text, const PskMention *mention)
{
    const char *sentence = mention->text;
    gsize start = mention->predicate.start, end = mention->predicate.end;
    for (guint slot = 0; slot < PSK_MOST_SLOTS && mention->args[slot].end > 0; slot++) {
        start = MIN(start, mention->args[slot].start);
        end = MAX(end, mention->args[slot].end);
    }
    start -= MIN(start, CONTEXT_BYTES);
    while (start > 0 && sentence[start - 1] != ' ')
        start--;
    end = MIN(end + CONTEXT_BYTES, strlen(sentence));
    end += strcspn(sentence + end, " ");
    g_string_append(text, start > 0 ? " | ..." : " | ");
    append_on_one_line(text, sentence + start, end - start);
    g_string_append(text, sentence[end] ? "..." : "");
}

static void start_item(PskSheet *sheet)
{
    g_string_append_printf(sheet->text, "\n#%u\n", sheet->key->items->len);
}

static void append_sentences(PskSheet *sheet, const PskMention *mentions, guint n, guint most)
{
    g_autofree guint *order = psk_shuffle(sheet->random, n);
    guint n_shown = 0;
    for (guint i = 0; i < n && n_shown < most; i++) {
        const PskMention *mention = &mentions[order[i]];
        gboolean is_new = TRUE;
        for (guint j = 0; j < n_shown; j++)
            is_new &= mentions[order[j]].source != mention->source &&
                      !g_str_equal(mentions[order[j]].text, mention->text);
        if (is_new) {
            order[n_shown++] = order[i];
            append_sentence(sheet->text, mention);
        }
    }
}

PskLabel *psk_sheet_add_event(PskSheet *sheet, const PskEvent *event, guint n_sentences)
{
    g_autofree guint *order = psk_shuffle(sheet->random, event->n_phrases);
    PskLabel *label = psk_labels_add_event(sheet->key, event, order);
    start_item(sheet);
    for (guint i = 0; i < event->n_phrases; i++) {
        const PskPhrase *phrase = &event->phrases[order[i]];
        g_string_append_printf(sheet->text, "%u ", i + 1);
        append_filled(sheet->text, phrase->template, event->args);
        append_sentences(sheet, event->mentions + phrase->first_mention, phrase->n_mentions,
                         n_sentences);
        g_string_append_c(sheet->text, '\n');
    }
    return label;
}

static void show_instance(PskSheet *sheet, PskLabel *label, const PskInstance *instance,
                          const PskEvent *event)
{
    PskArena *arena = sheet->key->arena;
    const char *args[PSK_MOST_SLOTS];
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        args[slot] = event->args[psk_slot_map_apply(instance->map, slot)];
    for (guint side = 0; side < 2; side++) {
        const PskMention *mention = &event->mentions[instance->mentions[side]];
        PskLabelledPhrase *phrase = &label->phrases[side];
        if (phrase->n_anchors == 0) {
            label->day = instance->day;
            label->args[side] = psk_arena_string(arena, args[side], -1);
            phrase->head =
                psk_arena_string(arena, event->phrases[mention->phrase].predicate->root, -1);
        }
        phrase->anchors[phrase->n_anchors++] =
            (PskAnchor){psk_arena_string(arena, mention->article, -1), mention->predicate};
        g_string_append(sheet->text, side == 0 ? "a " : "b ");
        append_filled(sheet->text, phrase->template, args);
        if (sheet->pairs_with_sentences)
            append_sentence(sheet->text, mention);
        g_string_append_c(sheet->text, '\n');
    }
}

PskLabel *psk_sheet_add_pair(PskSheet *sheet, const PskPair *pair, const PskInstance *instances,
                             PskEvent *const *events, guint n_instances)
{
    PskArena *arena = sheet->key->arena;
    PskLabel *label = psk_labels_add(sheet->key, PSK_LABEL_PAIR, 2);
    label->id = pair->id;
    label->rank = pair->rank;
    label->confidence = pair->confidence;
    label->without_sentences = !sheet->pairs_with_sentences;
    for (guint side = 0; side < 2; side++)
        label->phrases[side] =
            (PskLabelledPhrase){psk_arena_string(arena, pair->templates[side], -1), "",
                                psk_arena_array(arena, PskAnchor, n_instances)};
    start_item(sheet);
    for (guint i = 0; i < n_instances; i++)
        show_instance(sheet, label, &instances[i], events[i]);
    return label;
}

PskLabel *psk_sheet_add_cluster(PskSheet *sheet, const PskCluster *cluster,
                                const char *const *heads, const char *const args[PSK_MOST_SLOTS])
{
    PskArena *arena = sheet->key->arena;
    g_autofree guint *order = psk_shuffle(sheet->random, cluster->n_members);
    PskLabel *label =
        psk_labels_add(sheet->key, PSK_LABEL_CLUSTER, MIN(cluster->n_members, PSK_MOST_PHRASES));
    label->id = cluster->id;
    label->rank = cluster->rank;
    start_item(sheet);
    for (guint i = 0; i < label->n_phrases; i++) {
        const char *template = cluster->members[order[i]].template;
        label->phrases[i] = (PskLabelledPhrase){psk_arena_string(arena, template, -1),
                                                psk_arena_string(arena, heads[order[i]], -1)};
        g_string_append_printf(sheet->text, "%u ", i + 1);
        append_filled(sheet->text, template, args);
        g_string_append_c(sheet->text, '\n');
    }
    return label;
}
