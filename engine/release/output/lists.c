#include "release/output/lists.h"

#include "release/output/table.h"

#include <math.h>

/* Each of these ends its cell with a tab, and end_row() turns the last into a line break. */
static void add_text(GString *tsv, const char *text)
{
    psk_tsv_append_text(tsv, text ? text : "");
    g_string_append_c(tsv, '\t');
}

static void add_count(GString *tsv, guint count)
{
    g_string_append_printf(tsv, "%u\t", count);
}

static void add_number(GString *tsv, const char *format, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(
        tsv, "%s\t", isnan(value) ? "" : g_ascii_formatd(digits, sizeof digits, format, value));
}

static void add_story(GString *tsv, guint64 story)
{
    add_text(tsv, story ? psk_id_format(PSK_ID_STORY, story).text : "");
}

static void end_row(GString *tsv)
{
    tsv->str[tsv->len - 1] = '\n';
}

void psk_tsv_append_stories(GString *tsv, const GArray *stories)
{
    g_string_append(tsv, "story_id\tfirst_day\tlast_day\tarticles\toutlets\theadline\t"
                         "headline_outlet\tarticles_in_scope\toutlets_in_scope\n");
    for (guint i = 0; i < stories->len; i++) {
        const PskStorySeries *series = &g_array_index(stories, PskStorySeries, i);
        add_story(tsv, series->story.id);
        add_text(tsv, psk_date_format(series->story.first_day).text);
        add_text(tsv, psk_date_format(series->story.last_day).text);
        add_count(tsv, series->story.n_articles);
        add_count(tsv, series->story.n_outlets);
        add_text(tsv, series->story.headline);
        add_text(tsv, series->story.headline_outlet);
        add_count(tsv, series->n_articles);
        add_count(tsv, series->n_outlets);
        end_row(tsv);
    }
}

void psk_tsv_append_story_days(GString *tsv, const GArray *stories)
{
    g_string_append(tsv, "story_id\theadline\theadline_outlet\tday\tarticles\n");
    for (guint i = 0; i < stories->len; i++) {
        const PskStorySeries *series = &g_array_index(stories, PskStorySeries, i);
        const PskStory *story = &series->story;
        for (PskDate day = story->first_day; day <= story->last_day; day++) {
            if (series->counts[day - story->first_day] == 0)
                continue;
            add_story(tsv, story->id);
            add_text(tsv, story->headline);
            add_text(tsv, story->headline_outlet);
            add_text(tsv, psk_date_format(day).text);
            add_count(tsv, series->counts[day - story->first_day]);
            end_row(tsv);
        }
    }
}

void psk_tsv_append_bursts(GString *tsv, const GArray *bursts)
{
    g_string_append(tsv, "day\tentity\tsecond\tarticles\toutlets\tusual\tscore\tstory_id\t"
                         "headline\theadline_outlet\n");
    for (guint i = 0; i < bursts->len; i++) {
        const PskBurst *burst = &g_array_index(bursts, PskBurst, i);
        add_text(tsv, psk_date_format(burst->day).text);
        add_text(tsv, burst->names[0]);
        add_text(tsv, burst->names[1]);
        add_count(tsv, burst->n_articles);
        add_count(tsv, burst->n_outlets);
        add_number(tsv, "%.4f", burst->expected);
        add_number(tsv, "%.4f", burst->score);
        add_story(tsv, burst->story);
        add_text(tsv, burst->headline);
        add_text(tsv, burst->headline_outlet);
        end_row(tsv);
    }
}

void psk_tsv_append_articles(GString *tsv, const GArray *articles, const char *subject)
{
    g_string_append(tsv, "article_id\tpublished\toutlet\ttitle\turl\tsubject\n");
    for (guint i = 0; i < articles->len; i++) {
        const PskArticleRow *article = &g_array_index(articles, PskArticleRow, i);
        add_text(tsv, article->id);
        add_text(tsv, psk_time_format(article->published).text);
        add_text(tsv, article->outlet);
        add_text(tsv, article->title);
        add_text(tsv, article->url);
        add_text(tsv, subject);
        end_row(tsv);
    }
}

void psk_tsv_append_outlets(GString *tsv, const PskStory *story, const PskCoverage *coverage)
{
    g_string_append(tsv, "outlet\tfirst\tarticles\tcopies\tstory_id\theadline\n");
    for (guint i = 0; i < coverage->n_outlets; i++) {
        add_text(tsv, coverage->outlets[i].name);
        add_text(tsv, psk_time_format(coverage->outlets[i].first).text);
        add_count(tsv, coverage->outlets[i].n_articles);
        add_count(tsv, coverage->outlets[i].n_copies);
        add_story(tsv, story->id);
        add_text(tsv, story->headline);
        end_row(tsv);
    }
}

void psk_tsv_append_hours(GString *tsv, const PskStory *story, const PskCoverage *coverage)
{
    g_string_append(tsv, "hour\tarticles\tarticles_so_far\toutlets_so_far\tstory_id\theadline\n");
    guint n_articles = 0, n_outlets = 0;
    for (guint hour = 0; hour < coverage->n_hours; hour++) {
        n_articles += coverage->hours[hour].n_articles;
        n_outlets += coverage->hours[hour].n_new_outlets;
        add_text(tsv, psk_time_format(coverage->start + (gint64)hour * PSK_SECONDS_PER_HOUR).text);
        add_count(tsv, coverage->hours[hour].n_articles);
        add_count(tsv, n_articles);
        add_count(tsv, n_outlets);
        add_story(tsv, story->id);
        add_text(tsv, story->headline);
        end_row(tsv);
    }
}

static void add_cell(GString *tsv, const PskWording *table, guint outlet, guint phrase)
{
    add_story(tsv, table->story);
    add_text(tsv, table->args[0]);
    add_text(tsv, table->args[1]);
    add_text(tsv, table->outlets[outlet]);
    add_text(tsv, table->phrases[phrase]);
}

void psk_tsv_append_wordings(GString *tsv, const PskWording *tables, guint n_tables)
{
    g_string_append(tsv, "story_id\targ0\targ1\toutlet\ttemplate\tarticles\n");
    for (guint t = 0; t < n_tables; t++) {
        const PskWording *table = &tables[t];
        for (gsize cell = 0; cell < (gsize)table->n_outlets * table->n_phrases; cell++) {
            if (table->counts[cell] == 0)
                continue;
            add_cell(tsv, table, cell / table->n_phrases, cell % table->n_phrases);
            add_count(tsv, table->counts[cell]);
            end_row(tsv);
        }
    }
}

void psk_tsv_append_uses(GString *tsv, const PskWording *tables, guint n_tables)
{
    g_string_append(tsv, "story_id\targ0\targ1\toutlet\ttemplate\tpublished\tsentence\turl\n");
    for (guint t = 0; t < n_tables; t++) {
        const PskWording *table = &tables[t];
        for (guint i = 0; i < table->n_uses; i++) {
            const PskMention *mention = &table->uses[i].mention;
            add_cell(tsv, table, table->uses[i].outlet, mention->phrase);
            add_text(tsv, psk_time_format(mention->published).text);
            add_text(tsv, mention->text);
            add_text(tsv, mention->url);
            end_row(tsv);
        }
    }
}

void psk_tsv_append_series_header(GString *tsv)
{
    g_string_append(tsv,
                    "entity\tsecond\tday\tarticles\toutlets\ttotal\tshare\tusual\tscore\tspike\t"
                    "outlet\tpredicate\tcluster\tstory_id\tstep\thour\n");
}

void psk_tsv_append_point(GString *tsv, const PskSubject *subject, PskStep step,
                          const PskSeriesDay *point)
{
    PskTally tally = point->tally;
    add_text(tsv, subject->names[0]);
    add_text(tsv, subject->names[1]);
    add_text(tsv, psk_date_format(point->date).text);
    add_count(tsv, tally.articles);
    add_count(tsv, tally.outlets);
    add_count(tsv, tally.total);
    add_number(tsv, "%.6f", tally.total ? (double)tally.articles / tally.total : NAN);
    add_number(tsv, "%.4f", point->spike.has_history ? point->spike.expected : NAN);
    add_number(tsv, "%.4f", point->spike.has_history ? point->spike.score : NAN);
    add_count(tsv, !!point->spike.is_spike);
    add_text(tsv, subject->outlets && *subject->outlets ? subject->outlets : PSK_ALL_OUTLETS);
    add_text(tsv, subject->predicate);
    g_autofree char *cluster =
        subject->paraphrases ? g_strjoinv("; ", (char **)subject->paraphrases) : NULL;
    add_text(tsv, cluster);
    add_story(tsv, subject->story);
    add_text(tsv, psk_step_get_name(step));
    add_number(tsv, "%.0f", step == PSK_STEP_HOUR ? (double)point->hour : NAN);
    end_row(tsv);
}

/* No cell holds a line break. */
char *psk_tsv_dup_extended(const char *tsv, const char *const *names, const char *const *values)
{
    GString *extended = g_string_new(NULL);
    for (const char *line = tsv, *end; (end = strchr(line, '\n')); line = end + 1) {
        g_string_append_c(g_string_append_len(extended, line, end - line), '\t');
        for (guint i = 0; names[i]; i++)
            add_text(extended, line == tsv ? names[i] : values[i]);
        end_row(extended);
    }
    return g_string_free(extended, FALSE);
}
