/* Races markv.h and libmarkv against libzstd. See run.sh, which builds it and prepares its input.
 *
 * usage: bench CORPUS PASSES < LIST
 *
 * Each line of LIST is a set's name and a module's name in it, with a tab between; a set's lines are together. For
 * each coding, the present folder has CODING.mvm, CODING/SET.mvp and CODING/SET/MODULE.markv.
 *
 * Every decoder takes each module alone, on one thread, and keeps its buffers between modules. From a pack, that is
 * finding the entry by name, and then either decoding its whole chain with markv.h ("pack") or markv_read ("read"). The
 * library's cache is emptied before each set. A pass goes through every set, in a new random
 * order of its modules, with each decoder in turn. A set's time is that of its best pass.
 */
#define _POSIX_C_SOURCE 200809L
#include "../libmarkv.c"

#include "../test/files.h"

#include <math.h>
#include <time.h>
#include <zstd.h>

enum { CODINGS = 2, FIRST_PACK = CODINGS, FIRST_READ = 2 * CODINGS, ZSTD = 3 * CODINGS, DECODERS, ZSTD_LEVEL = 19, LONGEST_PATH = 4096 };

static const char *const codings[CODINGS] = {"quick", "markov"};

typedef struct module {
    char *name;
    markv_bytes raw, streams[CODINGS], frame;
} module;

typedef struct set {
    char *name;
    module *modules;
    size_t count, size;
    markv_pack packs[CODINGS];
    double best[DECODERS];
} set;

static const markv_model *models[CODINGS];
static ZSTD_DCtx *context;
static markv_context *library;
static markv_entry entry;
static markv_sizes room;
static void *out, *scratch;

static markv_bytes read_in(const char *folder, const char *set_name, const char *separator, const char *name, const char *suffix) {
    char path[4 * LONGEST_PATH];
    snprintf(path, sizeof path, "%s/%s%s%s%s", folder, set_name, separator, name, suffix);
    return read_file(path);
}

static void make_room(markv_sizes sizes) {
    if (sizes.output > room.output) room.output = sizes.output;
    if (sizes.scratch > room.scratch) room.scratch = sizes.scratch;
}

static void add_module(set *s, const char *corpus, const char *name) {
    module m = {strdup(name), read_in(corpus, s->name, "/", name, ""), {{NULL, 0}}, {NULL, 0}};
    for (int c = 0; c < CODINGS; c++) {
        markv_sizes sizes;
        m.streams[c] = read_in(codings[c], s->name, "/", name, ".markv");
        must(markv_stream_sizes(models[c], m.streams[c].data, m.streams[c].size, &sizes), name);
        make_room(sizes);
        must(markv_pack_find(&s->packs[c], name, &entry), name);
        must(markv_entry_sizes(models[c], &entry, &sizes), name);
        make_room(sizes);
    }

    size_t bound = ZSTD_compressBound(m.raw.size);
    uint8_t *frame = resize(NULL, bound);
    m.frame.size = ZSTD_compress(frame, bound, m.raw.data, m.raw.size, ZSTD_LEVEL);
    if (ZSTD_isError(m.frame.size)) fail(name, ZSTD_getErrorName(m.frame.size));
    m.frame.data = resize(frame, m.frame.size);

    s->modules = resize(s->modules, (s->count + 1) * sizeof m);
    s->modules[s->count++] = m;
    s->size += m.raw.size;
}

static void start_set(set *s, const char *name) {
    memset(s, 0, sizeof *s);
    s->name = strdup(name);
    for (int c = 0; c < CODINGS; c++) {
        markv_bytes file = read_in(codings[c], name, "", "", ".mvp");
        must(markv_pack_open(&s->packs[c], file.data, file.size), name);
    }
    for (int decoder = 0; decoder < DECODERS; decoder++) s->best[decoder] = INFINITY;
}

static size_t read_sets(const char *corpus, set **sets) {
    char set_name[LONGEST_PATH], name[LONGEST_PATH];
    size_t count = 0;
    while (scanf("%4095[^\t]\t%4095[^\n]\n", set_name, name) == 2) {
        if (!count || strcmp((*sets)[count - 1].name, set_name) != 0) {
            *sets = resize(*sets, ++count * sizeof(set));
            start_set(&(*sets)[count - 1], set_name);
        }
        add_module(&(*sets)[count - 1], corpus, name);
    }
    if (!count) fail("standard input", "no modules");
    return count;
}

/* The thread's own time, which leaves out what other programs take. */
static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void shuffle(set *s) {
    for (size_t i = 1; i < s->count; i++) {
        size_t j = (size_t)rand() % (i + 1);
        module m = s->modules[i];
        s->modules[i] = s->modules[j];
        s->modules[j] = m;
    }
}

static void decode(const set *s, const module *m, int decoder) {
    const markv_model *model = models[decoder % CODINGS];
    if (decoder == ZSTD) {
        if (ZSTD_decompressDCtx(context, out, room.output, m->frame.data, m->frame.size) != m->raw.size)
            fail(m->name, "zstd failed");
    } else if (decoder < FIRST_PACK) {
        markv_bytes in = m->streams[decoder];
        must(markv_stream_decode(model, in.data, in.size, out, room.output, scratch, room.scratch), m->name);
    } else if (decoder >= FIRST_READ) {
        must(markv_pack_find(&s->packs[decoder - FIRST_READ], m->name, &entry), m->name);
        must(markv_read(library, &entry, out, room.output), m->name);
    } else {
        markv_sizes sizes;
        must(markv_pack_find(&s->packs[decoder - FIRST_PACK], m->name, &entry), m->name);
        must(markv_entry_sizes(model, &entry, &sizes), m->name);
        must(markv_entry_decode(model, &entry, out, sizes.output, scratch, sizes.scratch), m->name);
    }
}

static void decode_set(set *s, int decoder, int check) {
    shuffle(s);
    mkv_empty_cache(&library->options, &library->cache);
    double start = seconds();
    for (const module *m = s->modules; m < s->modules + s->count; m++) {
        if (check) memset(out, 0, m->raw.size);
        decode(s, m, decoder);
        if (check && memcmp(out, m->raw.data, m->raw.size) != 0) fail(m->name, "it came back changed");
    }
    if (!check) s->best[decoder] = fmin(s->best[decoder], seconds() - start);
}

/* Prints libzstd's speed in MB/s, and each other decoder's as a multiple of it. */
static void print_row(const char *name, const double *speeds) {
    printf("%-20s %10.0f", name, speeds[ZSTD]);
    for (int decoder = 0; decoder < ZSTD; decoder++) printf(" %12.2f", speeds[decoder] / speeds[ZSTD]);
    printf("\n");
}

int main(int argc, char **argv) {
    set *sets = NULL;
    int passes = argc == 3 ? atoi(argv[2]) : 0;
    if (passes < 1) fail("usage", "bench CORPUS PASSES < LIST");
    load_model("quick.mvm", &models[0]);
    load_model("markov.mvm", &models[1]);
    size_t count = read_sets(argv[1], &sets);
    context = ZSTD_createDCtx();
    library = markv_context_new();
    if (!context || !library) fail("contexts", "out of memory");
    for (int c = 0; c < CODINGS; c++) must(markv_context_add_model(library, models[c]), codings[c]);
    out = resize(NULL, room.output);
    scratch = resize(NULL, room.scratch);

    for (int pass = 0; pass <= passes; pass++)
        for (size_t i = 0; i < count; i++)
            for (int turn = 0; turn < DECODERS; turn++) decode_set(&sets[i], (pass + turn) % DECODERS, pass == 0);

    double means[DECODERS] = {1, 1, 1, 1, 1, 1, 1};
    printf("%-20s %10s %12s %12s %12s %12s %12s %12s\n", "set", "zstd MB/s", "quick", "markov", "quick pack", "markov pack",
           "quick read", "markov read");
    for (const set *s = sets; s < sets + count; s++) {
        double speeds[DECODERS];
        for (int decoder = 0; decoder < DECODERS; decoder++) {
            speeds[decoder] = (double)s->size / 1e6 / s->best[decoder];
            means[decoder] *= pow(speeds[decoder], 1 / (double)count);
        }
        print_row(s->name, speeds);
    }
    print_row("geometric mean", means);
    return 0;
}
