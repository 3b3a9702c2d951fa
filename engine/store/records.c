#include "store/records.h"

#include "event/days.h"
#include "model/feature.h"

/* Raise it when a form in this file or in store/event-record.c, or a table in store/result-tables.c
 * changes. */
enum { RECORDS_FORMAT = 5 };

guint64 psk_records_get_layout(void)
{
    return psk_hash_join(RECORDS_FORMAT, psk_feature_get_stamp());
}

static guint unpack_uint(PskUnpacker *unpacker)
{
    return psk_unpack_number(unpacker, G_MAXUINT);
}

static guint64 unpack_uint64(PskUnpacker *unpacker)
{
    return psk_unpack_number(unpacker, G_MAXUINT64);
}

static void pack_strings(GString *bytes, const char *const strings[2])
{
    psk_pack_string(bytes, strings[0] ? strings[0] : "");
    psk_pack_string(bytes, strings[1] ? strings[1] : "");
}

static void unpack_strings(PskUnpacker *unpacker, const char *strings[2])
{
    strings[0] = psk_unpack_string(unpacker);
    strings[1] = psk_unpack_string(unpacker);
}

void psk_pack_summary(GString *bytes, const PskResult *result)
{
    const PskProvenance *provenance = &result->provenance;
    psk_pack_signed(bytes, provenance->first_day);
    psk_pack_signed(bytes, provenance->last_day);
    psk_pack_number(bytes, provenance->n_days);
    psk_pack_number(bytes, provenance->n_articles);
    psk_pack_number(bytes, provenance->n_outlets);
    psk_pack_number(bytes, provenance->articles_stamp);
    psk_pack_number(bytes, provenance->reader_stamp);
    psk_pack_number(bytes, provenance->weights_stamp);
    psk_pack_string(bytes, provenance->weights ? provenance->weights : "");
    psk_pack_number(bytes, result->n_pairs);
    psk_pack_number(bytes, result->is_calibrated != FALSE);
    if (provenance->prior_stamp)
        psk_pack_number(bytes, provenance->prior_stamp);
}

void psk_unpack_summary(PskUnpacker *unpacker, PskResult *result)
{
    PskProvenance *provenance = &result->provenance;
    provenance->first_day = psk_unpack_signed(unpacker);
    provenance->last_day = psk_unpack_signed(unpacker);
    provenance->n_days = unpack_uint(unpacker);
    provenance->n_articles = unpack_uint64(unpacker);
    provenance->n_outlets = unpack_uint(unpacker);
    provenance->articles_stamp = unpack_uint64(unpacker);
    provenance->reader_stamp = unpack_uint64(unpacker);
    provenance->weights_stamp = unpack_uint64(unpacker);
    provenance->weights = psk_unpack_string(unpacker);
    result->n_pairs = unpack_uint(unpacker);
    result->is_calibrated = psk_unpack_number(unpacker, 1) != 0;
    provenance->prior_stamp = unpacker->next < unpacker->end ? unpack_uint64(unpacker) : 0;
}

void psk_pack_event_head(GString *bytes, const PskEvent *event)
{
    psk_pack_number(bytes, event->id);
    psk_pack_signed(bytes, event->day);
    psk_pack_signed(bytes, psk_event_get_last_day(event));
    pack_strings(bytes, event->args);
    psk_pack_string(bytes, event->n_phrases > 0 ? event->phrases[0].template : "");
    psk_pack_number(bytes, event->n_articles);
    psk_pack_number(bytes, event->n_outlets);
    psk_pack_number(bytes, event->n_phrases);
    psk_pack_number(bytes, __builtin_popcount(event->assignment.y));
    psk_pack_double(bytes, event->spike);
    psk_pack_double(bytes, event->assignment.objective);
    psk_pack_number(bytes, event->story);
    psk_pack_number(bytes, event->n_mentions);
    for (guint i = 0; i < event->n_mentions; i++)
        psk_pack_string(bytes, event->mentions[i].outlet);
}

void psk_unpack_event_head(PskUnpacker *unpacker, PskEventHead *head, GPtrArray *mention_outlets)
{
    head->id = unpack_uint64(unpacker);
    head->day = psk_unpack_signed(unpacker);
    head->last_day = psk_unpack_signed(unpacker);
    unpack_strings(unpacker, head->args);
    head->template = psk_unpack_string(unpacker);
    head->n_articles = unpack_uint(unpacker);
    head->n_outlets = unpack_uint(unpacker);
    head->n_phrases = unpack_uint(unpacker);
    head->n_chosen = unpack_uint(unpacker);
    head->spike = psk_unpack_double(unpacker);
    head->objective = psk_unpack_double(unpacker);
    head->story = unpack_uint64(unpacker);
    g_ptr_array_set_size(mention_outlets, 0);
    for (guint n = psk_unpack_count(unpacker); n > 0; n--)
        g_ptr_array_add(mention_outlets, (char *)psk_unpack_string(unpacker));
    g_ptr_array_add(mention_outlets, NULL);
}

void psk_pack_burst(GString *bytes, const PskBurst *burst)
{
    psk_pack_signed(bytes, burst->day);
    pack_strings(bytes, burst->names);
    psk_pack_number(bytes, burst->n_articles);
    psk_pack_number(bytes, burst->n_outlets);
    psk_pack_double(bytes, burst->expected);
    psk_pack_double(bytes, burst->score);
    psk_pack_number(bytes, burst->story);
}

void psk_unpack_burst(PskUnpacker *unpacker, PskBurst *burst)
{
    *burst = (PskBurst){.day = psk_unpack_signed(unpacker)};
    unpack_strings(unpacker, burst->names);
    burst->n_articles = unpack_uint(unpacker);
    burst->n_outlets = unpack_uint(unpacker);
    burst->expected = psk_unpack_double(unpacker);
    burst->score = psk_unpack_double(unpacker);
    burst->story = unpack_uint64(unpacker);
}

void psk_pack_member(GString *bytes, const PskReading *reading)
{
    psk_pack_string(bytes, reading->id);
    psk_pack_string(bytes, reading->outlet);
    psk_pack_signed(bytes, reading->published);
    psk_pack_number(bytes, reading->is_copy != FALSE);
    psk_pack_number(bytes, reading->is_headline != FALSE);
}

void psk_unpack_member(PskUnpacker *unpacker, PskStoryMember *member)
{
    member->article = psk_unpack_string(unpacker);
    member->outlet = psk_unpack_string(unpacker);
    member->published = psk_unpack_signed(unpacker);
    member->is_copy = psk_unpack_number(unpacker, 1) != 0;
    member->is_headline = psk_unpack_number(unpacker, 1) != 0;
}

void psk_pack_pair(GString *bytes, const PskPair *pair)
{
    psk_pack_number(bytes, pair->id);
    psk_pack_number(bytes, pair->rank);
    pack_strings(bytes, pair->templates);
    pack_strings(bytes, pair->heads);
    psk_pack_double(bytes, pair->confidence);
    psk_pack_double(bytes, pair->score);
    psk_pack_double(bytes, pair->chirps_score);
    psk_pack_number(bytes, pair->n_instances);
    psk_pack_number(bytes, pair->n_events);
    psk_pack_number(bytes, pair->n_days);
    psk_pack_number(bytes, pair->n_outlets);
    psk_pack_number(bytes, pair->diverse != FALSE);
    pack_strings(bytes, pair->args);
    psk_pack_number(bytes, pair->n_kept_instances);
    for (guint i = 0; i < pair->n_kept_instances; i++) {
        const PskInstance *instance = &pair->instances[i];
        psk_pack_number(bytes, instance->event);
        psk_pack_signed(bytes, instance->day);
        psk_pack_number(bytes, instance->mentions[0]);
        psk_pack_number(bytes, instance->mentions[1]);
        psk_pack_number(bytes, instance->map);
    }
}

void psk_unpack_pair(PskUnpacker *unpacker, PskPair *pair, GArray *instances)
{
    pair->id = unpack_uint64(unpacker);
    pair->rank = unpack_uint(unpacker);
    unpack_strings(unpacker, pair->templates);
    unpack_strings(unpacker, pair->heads);
    pair->confidence = psk_unpack_double(unpacker);
    pair->score = psk_unpack_double(unpacker);
    pair->chirps_score = psk_unpack_double(unpacker);
    pair->n_instances = unpack_uint64(unpacker);
    pair->n_events = unpack_uint(unpacker);
    pair->n_days = unpack_uint(unpacker);
    pair->n_outlets = unpack_uint(unpacker);
    pair->diverse = psk_unpack_number(unpacker, 1) != 0;
    unpack_strings(unpacker, pair->args);
    pair->n_kept_instances = psk_unpack_count(unpacker);
    pair->instances = (PskInstance *)g_array_set_size(instances, pair->n_kept_instances)->data;
    for (guint i = 0; i < pair->n_kept_instances; i++) {
        PskInstance *instance = &pair->instances[i];
        instance->event = unpack_uint64(unpacker);
        instance->day = psk_unpack_signed(unpacker);
        instance->mentions[0] = unpack_uint(unpacker);
        instance->mentions[1] = unpack_uint(unpacker);
        instance->map = psk_unpack_number(unpacker, PSK_SLOTS_CROSSED);
    }
    pair->features = NULL;
}

void psk_pack_cluster(GString *bytes, const PskCluster *cluster)
{
    psk_pack_number(bytes, cluster->id);
    psk_pack_number(bytes, cluster->rank);
    psk_pack_number(bytes, cluster->n_members);
    for (guint i = 0; i < cluster->n_members; i++) {
        psk_pack_string(bytes, cluster->members[i].template);
        psk_pack_double(bytes, cluster->members[i].score);
        psk_pack_number(bytes, cluster->members[i].n_events);
    }
}

void psk_unpack_cluster(PskUnpacker *unpacker, PskCluster *cluster, GArray *members)
{
    cluster->id = unpack_uint64(unpacker);
    cluster->rank = unpack_uint(unpacker);
    cluster->n_members = psk_unpack_count(unpacker);
    cluster->members = (PskPhrase *)g_array_set_size(members, cluster->n_members)->data;
    for (guint i = 0; i < cluster->n_members; i++) {
        cluster->members[i].template = psk_unpack_string(unpacker);
        cluster->members[i].score = psk_unpack_double(unpacker);
        cluster->members[i].n_events = unpack_uint(unpacker);
    }
}
