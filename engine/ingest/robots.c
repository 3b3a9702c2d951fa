#include "ingest/robots.h"

/* The RFC asks that at least 500 KiB be read. */
enum { MOST_BYTES = 512 * 1024 };

typedef enum { FOR_ANYONE, FOR_US, N_AUDIENCES } Audience;

typedef struct {
    char *pattern;
    gboolean allows;
} Rule;

struct PskRobots {
    GArray *rules[N_AUDIENCES];
    double delays[N_AUDIENCES];
    Audience audience; /* whose rules hold */
};

typedef struct {
    gboolean addresses[N_AUDIENCES];
    gboolean has_rules; /* so that the next User-agent starts another group */
} Group;

/* One spelling for each path: escaped only where it must be, and then in upper case. */
static char *normalize(const char *path)
{
    GString *normal = g_string_new(NULL);
    for (const char *c = path; *c; c++) {
        guchar byte = *c;
        gboolean was_escaped = *c == '%' && g_ascii_isxdigit(c[1]) && g_ascii_isxdigit(c[2]);
        if (was_escaped) {
            byte = g_ascii_xdigit_value(c[1]) * 16 + g_ascii_xdigit_value(c[2]);
            c += 2;
        }
        gboolean is_unreserved = g_ascii_isalnum(byte) || (byte && strchr("-._~", byte));
        if (!g_ascii_isgraph(byte) || (was_escaped && !is_unreserved))
            g_string_append_printf(normal, "%%%02X", byte);
        else
            g_string_append_c(normal, (char)byte);
    }
    return g_string_free(normal, FALSE);
}

static void read_agent(PskRobots *robots, Group *group, char *agent)
{
    if (group->has_rules)
        *group = (Group){0};
    agent[strcspn(agent, "/ \t")] = '\0';
    group->addresses[FOR_ANYONE] |= g_str_equal(agent, "*");
    if (g_ascii_strcasecmp(agent, "Paraspike") == 0) {
        group->addresses[FOR_US] = TRUE;
        robots->audience = FOR_US;
    }
}

static void read_line(PskRobots *robots, Group *group, char *line)
{
    line[strcspn(line, "#")] = '\0';
    char *value = line;
    const char *key = g_strstrip(strsep(&value, ":"));
    if (!value)
        return;
    g_strstrip(value);
    gboolean allows = g_ascii_strcasecmp(key, "allow") == 0;
    gboolean is_rule = allows || g_ascii_strcasecmp(key, "disallow") == 0;
    gboolean is_delay = g_ascii_strcasecmp(key, "crawl-delay") == 0;
    if (g_ascii_strcasecmp(key, "user-agent") == 0)
        read_agent(robots, group, value);
    group->has_rules |= is_rule || is_delay;
    for (Audience audience = 0; audience < N_AUDIENCES; audience++) {
        if (group->addresses[audience] && is_delay && g_ascii_isdigit(*value))
            robots->delays[audience] = g_ascii_strtod(value, NULL);
        if (group->addresses[audience] && is_rule && *value) {
            Rule rule = {normalize(value), allows};
            g_array_append_val(robots->rules[audience], rule);
        }
    }
}

static void clear_rule(gpointer data)
{
    g_free(((Rule *)data)->pattern);
}

PskRobots *psk_robots_parse(const char *text, gsize length)
{
    PskRobots *robots = g_new0(PskRobots, 1);
    for (Audience audience = 0; audience < N_AUDIENCES; audience++) {
        robots->rules[audience] = g_array_new(FALSE, FALSE, sizeof(Rule));
        g_array_set_clear_func(robots->rules[audience], clear_rule);
    }
    g_autofree char *copy = g_strndup(length ? text : "", MIN(length, MOST_BYTES));
    char *rest = copy + (g_str_has_prefix(copy, "\ufeff") ? strlen("\ufeff") : 0);
    Group group = {0};
    for (char *line; (line = strsep(&rest, "\r\n"));)
        read_line(robots, &group, line);
    return robots;
}

void psk_robots_free(PskRobots *robots)
{
    for (Audience audience = 0; audience < N_AUDIENCES; audience++)
        g_array_unref(robots->rules[audience]);
    g_free(robots);
}

/* "*" stands for any text and a final "$" for the end. Only the last "*" ever needs to give way. */
static gboolean matches(const char *pattern, const char *path)
{
    const char *after_star = NULL, *resumption = NULL;
    while (*pattern && (*path || !g_str_equal(pattern, "$"))) {
        if (*pattern == '*') {
            after_star = ++pattern;
            resumption = path;
        } else if (*pattern == *path && !g_str_equal(pattern, "$")) {
            pattern++;
            path++;
        } else if (after_star && *resumption) {
            pattern = after_star;
            path = ++resumption;
        } else {
            return FALSE;
        }
    }
    return TRUE;
}

gboolean psk_robots_allow(const PskRobots *robots, const char *path)
{
    g_autofree char *normal = normalize(*path ? path : "/");
    const GArray *rules = robots->rules[robots->audience];
    gsize longest = 0;
    gboolean allowed = TRUE;
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = &g_array_index(rules, Rule, i);
        gsize length = strlen(rule->pattern);
        if ((length > longest || (length == longest && rule->allows)) &&
            matches(rule->pattern, normal)) {
            longest = length;
            allowed = rule->allows;
        }
    }
    return allowed;
}

double psk_robots_get_delay(const PskRobots *robots)
{
    return robots->delays[robots->audience];
}
