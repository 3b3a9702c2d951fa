/* A sense as a dictionary gives it: seen from one of its members, with the usual arguments, the
 * other members and two real sentences. */
#pragma once

#include "release/site/writer.h"

/* The first of the sense's members that has the word for its head, or NULL. */
const PskSenseMember *psk_sense_find_member(const PskSense *sense, const PskSiteWord *word);

/* Of the other members it lists `most`, with those of most stories first. */
void psk_write_sense(PskWriter *writer, GString *calls, const PskSiteCluster *cluster,
                     const PskSenseMember *own, guint most);

/* A rule, and which of its two sides it is read from. */
typedef struct {
    const PskSiteRule *rule;
    guint side;
} PskRuleView;

/* For each slot of that side's phrase: its type, and what fills it in most stories. */
void psk_calls_append_arguments(GString *calls, const PskRuleView *views, guint n_views,
                                const PskType types[PSK_MOST_SLOTS]);

/* The best example among the surest supports that show the rule's own two phrases. */
typedef struct {
    const PskCitation *citation; /* NULL where there is none */
    guint first;                 /* the side of its pair that has the view's phrase */
    guint rating;
} PskRuleExample;

PskRuleExample psk_rule_choose_example(const PskSite *site, PskRuleView view);

/* Writes nothing where there is none. */
void psk_write_rule_example(const PskWriter *writer, GString *calls, PskRuleExample example);
