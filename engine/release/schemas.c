#include "release/schemas.h"

static const PskColumn paraphrases[] = {
    {"rank", PSK_COLUMN_INTEGER, "From 1, best first."},
    {"pair_id", PSK_COLUMN_STRING, "A hash of the templates: the same in every release."},
    {"template1", PSK_COLUMN_STRING,
     "Lemmas around the slot {a0}, and then {a1} where it has two."},
    {"template2", PSK_COLUMN_STRING, "Its paraphrase, in which {a1} may come first."},
    {"confidence", PSK_COLUMN_NUMBER,
     "The estimated chance that the pair is right. Empty where the method is not calibrated."},
    {"score", PSK_COLUMN_NUMBER, "The method's own score."},
    {"chirps_score", PSK_COLUMN_NUMBER, "count x (1 + days / days since collection began)."},
    {"instances", PSK_COLUMN_INTEGER, "Pairs of distinct texts that support it."},
    {"events", PSK_COLUMN_INTEGER, "Events that support it."},
    {"days", PSK_COLUMN_INTEGER, "Days on which it was found."},
    {"outlets", PSK_COLUMN_INTEGER, "Outlets behind its instances."},
    {"diverse", PSK_COLUMN_INTEGER, "1 if the roots of the templates' heads differ, or else 0."},
    {"arg0", PSK_COLUMN_STRING, "What fills {a0} in one example."},
    {"arg1", PSK_COLUMN_STRING, "What fills {a1} in that example. Empty for one slot."},
    {"rule_id", PSK_COLUMN_STRING, "The most general rule that it supports, or empty."},
    {NULL},
};

const PskTableSchema psk_paraphrases_schema = {
    "paraphrases", "Pairs of templates that say the same thing, best first.", paraphrases,
    "pair_id"};

static const PskColumn instances[] = {
    {"pair_id", PSK_COLUMN_STRING, "The pair.", "paraphrases"},
    {"event_id", PSK_COLUMN_STRING, "The event that both sentences report.", "events"},
    {"day", PSK_COLUMN_DATE, "The event's first day, in UTC."},
    {"arg0", PSK_COLUMN_STRING, "What fills the pair's {a0}."},
    {"arg1", PSK_COLUMN_STRING, "What fills the pair's {a1}. Empty for one slot."},
    {"article1", PSK_COLUMN_STRING, "The id of the article that uses template 1."},
    {"outlet1", PSK_COLUMN_STRING, "Its outlet."},
    {"url1", PSK_COLUMN_STRING, "Its link, as the source gave it."},
    {"text1", PSK_COLUMN_STRING, "Its sentence. Empty in a release without text."},
    {"article2", PSK_COLUMN_STRING, "The id of the article that uses template 2."},
    {"outlet2", PSK_COLUMN_STRING, "Its outlet."},
    {"url2", PSK_COLUMN_STRING, "Its link, as the source gave it."},
    {"text2", PSK_COLUMN_STRING, "Its sentence. Empty in a release without text."},
    {NULL},
};

const PskTableSchema psk_instances_schema = {
    "instances", "The evidence: a few pairs of sentences for each pair and event.", instances};

static const PskColumn events[] = {
    {"event_id", PSK_COLUMN_STRING, "A hash of the day and the arguments."},
    {"day", PSK_COLUMN_DATE, "Its first day, in UTC. It may run into the next."},
    {"arg0", PSK_COLUMN_STRING, "Its first argument."},
    {"arg1", PSK_COLUMN_STRING, "Its second argument, or empty where it has one."},
    {"articles", PSK_COLUMN_INTEGER, "Distinct articles that report it: copies count once."},
    {"spike", PSK_COLUMN_NUMBER,
     "How far its arguments together rise above their usual share of the news, or 0."},
    {"objective", PSK_COLUMN_NUMBER,
     "The value of its best assignment. Empty where the method has no factor graph."},
    {"last_day", PSK_COLUMN_DATE, "Its last day: the first, or the next."},
    {"story_id", PSK_COLUMN_STRING, "Its story in the table of stories, or empty for none."},
    {NULL},
};

const PskTableSchema psk_events_schema = {
    "events", "The events that the instances come from, by day.", events, "event_id"};

static const PskColumn stories[] = {
    {"story_id", PSK_COLUMN_STRING, "A hash of its first day and article."},
    {"first_day", PSK_COLUMN_DATE, "The day of its first article, in UTC."},
    {"last_day", PSK_COLUMN_DATE, "The day of its last."},
    {"articles", PSK_COLUMN_INTEGER, "Distinct articles: copies count once."},
    {"outlets", PSK_COLUMN_INTEGER, "The outlets of those articles."},
    {"headline", PSK_COLUMN_STRING, "A typical article's title. Empty in a release without text."},
    {"headline_outlet", PSK_COLUMN_STRING, "The outlet whose headline it is."},
    {NULL},
};

const PskTableSchema psk_stories_schema = {
    "stories", "What two or more outlets reported, with most articles first.", stories, "story_id"};

static const PskColumn lexicon[] = {
    {"rank", PSK_COLUMN_INTEGER, "From 1, most useful first."},
    {"rule_id", PSK_COLUMN_STRING, "A hash of the templates: the same in every release."},
    {"template1", PSK_COLUMN_STRING, "Lemmas around one or two slots, with {a0} first."},
    {"template2", PSK_COLUMN_STRING, "What it says or implies, in which {a1} may come first."},
    {"relation", PSK_COLUMN_STRING, "same, or entails where template 1 only implies template 2."},
    {"confidence", PSK_COLUMN_NUMBER, "The estimated chance that the relation holds."},
    {"stories", PSK_COLUMN_INTEGER, "Independent stories that support it."},
    {"days", PSK_COLUMN_INTEGER, "Days on which it was found."},
    {"type0", PSK_COLUMN_STRING,
     "What usually fills {a0}: person, organization, place, amount, time, event, thing or any."},
    {"type1", PSK_COLUMN_STRING, "The same for {a1}, or empty where there is one slot."},
    {"diverse", PSK_COLUMN_INTEGER, "1 if the heads have different roots, or else 0."},
    {"arg0", PSK_COLUMN_STRING, "What fills {a0} in one example."},
    {"arg1", PSK_COLUMN_STRING, "What fills {a1} in that example, if there is that slot."},
    {NULL},
};

const PskTableSchema psk_lexicon_schema = {
    "lexicon", "Rules: pairs in their most general form, confirmed by independent stories.",
    lexicon, "rule_id"};

static const PskColumn clusters[] = {
    {"cluster_id", PSK_COLUMN_STRING, "A hash of the cluster's members."},
    {"template", PSK_COLUMN_STRING, "A member, whose slots agree with the other members'."},
    {"score", PSK_COLUMN_NUMBER, "How well the member is supported."},
    {"events", PSK_COLUMN_INTEGER,
     "Events that support the member, one for each story where there is a lexicon."},
    {"name", PSK_COLUMN_STRING, "The cluster's first member, which is its most central."},
    {"type0", PSK_COLUMN_STRING, "What usually fills {a0}. Empty where there is no lexicon."},
    {"type1", PSK_COLUMN_STRING, "What usually fills {a1}, if there is that slot."},
    {NULL},
};

const PskTableSchema psk_clusters_schema = {
    "clusters", "Sets of templates that say the same thing, best first: a row for each member.",
    clusters};

static const PskColumn chirps_rules[] = {
    {"template1", PSK_COLUMN_STRING, "Lemmas around the slots {a0} and {a1}."},
    {"template2", PSK_COLUMN_STRING, "Its paraphrase."},
    {"instances", PSK_COLUMN_INTEGER, "Pairs of distinct texts that support it."},
    {"days", PSK_COLUMN_INTEGER, "Days on which it was found."},
    {NULL},
};

const PskTableSchema psk_chirps_rules_schema = {
    "chirps/rules", "The pairs of two-slot verbs, in the columns and the order of Chirps.",
    chirps_rules, .is_bare = TRUE};

static const PskColumn chirps_instances[] = {
    {"id1", PSK_COLUMN_STRING, "The id of the first article."},
    {"surface1", PSK_COLUMN_STRING, "Its template in the article's own words."},
    {"template1", PSK_COLUMN_STRING, "Its lemmatized template."},
    {"arg0_1", PSK_COLUMN_STRING, "Its words for {a0}."},
    {"arg1_1", PSK_COLUMN_STRING, "Its words for {a1}."},
    {"id2", PSK_COLUMN_STRING, "The id of the second article."},
    {"surface2", PSK_COLUMN_STRING, "Its template in the article's own words."},
    {"template2", PSK_COLUMN_STRING, "Its lemmatized template."},
    {"arg0_2", PSK_COLUMN_STRING, "Its words for {a0}."},
    {"arg1_2", PSK_COLUMN_STRING, "Its words for {a1}."},
    {NULL},
};

const PskTableSchema psk_chirps_instances_schema = {"chirps/instances",
                                                    "Their instances, in the columns of Chirps.",
                                                    chirps_instances, .is_bare = TRUE};

static const PskColumn changes[] = {
    {"rank", PSK_COLUMN_INTEGER, "In the release that has the pair."},
    {"pair_id", PSK_COLUMN_STRING, "A hash of the templates."},
    {"template1", PSK_COLUMN_STRING, "Lemmas around the slot {a0}, and {a1} where it has two."},
    {"template2", PSK_COLUMN_STRING, "Its paraphrase."},
    {"confidence", PSK_COLUMN_NUMBER, "In the release that has the pair."},
    {NULL},
};

const PskTableSchema psk_new_pairs_schema = {"new", "The pairs that the previous release lacks.",
                                             changes, "pair_id"};

const PskTableSchema psk_gone_pairs_schema = {
    "gone", "The pairs of the previous release that this one lacks.", changes, "pair_id"};
