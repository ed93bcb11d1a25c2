/* Races markv.h against libzstd. See run.sh, which builds it and prepares its input.
 *
 * usage: bench MODEL PASSES < LIST
 *
 * Each line of LIST is a set's name, a module and the module's stream, between tabs; a set's lines are together.
 * Both decoders take each module alone, on one thread, and keep their memory between modules. A pass goes through
 * every set, with one decoder and then the other. A set's time is that of its best pass.
 */
#define _POSIX_C_SOURCE 200809L
#define MARKV_IMPLEMENTATION
#include "../markv.h"

#include "../test/files.h"

#include <math.h>
#include <time.h>
#include <zstd.h>

enum { MARKV, ZSTD, DECODERS, ZSTD_LEVEL = 19 };

typedef struct module {
    markv_bytes raw, coded[DECODERS];
} module;

typedef struct set {
    char *name;
    module *modules;
    size_t count, size;
    double best[DECODERS];
} set;

static const markv_model *model;
static ZSTD_DCtx *context;
static markv_sizes room;
static void *out, *scratch;

static void add_module(set *s, const char *module_path, const char *stream_path) {
    module m = {read_file(module_path), {read_file(stream_path), {NULL, 0}}};
    markv_sizes sizes;
    must(markv_stream_sizes(model, m.coded[MARKV].data, m.coded[MARKV].size, &sizes), stream_path);
    if (sizes.output > room.output) room.output = sizes.output;
    if (sizes.scratch > room.scratch) room.scratch = sizes.scratch;

    size_t bound = ZSTD_compressBound(m.raw.size);
    uint8_t *frame = resize(NULL, bound);
    m.coded[ZSTD].size = ZSTD_compress(frame, bound, m.raw.data, m.raw.size, ZSTD_LEVEL);
    if (ZSTD_isError(m.coded[ZSTD].size)) fail(module_path, ZSTD_getErrorName(m.coded[ZSTD].size));
    m.coded[ZSTD].data = resize(frame, m.coded[ZSTD].size);

    s->modules = resize(s->modules, (s->count + 1) * sizeof m);
    s->modules[s->count++] = m;
    s->size += m.raw.size;
}

static size_t read_sets(set **sets) {
    char name[4096], module_path[4096], stream_path[4096];
    size_t count = 0;
    while (scanf("%4095[^\t]\t%4095[^\t]\t%4095[^\n]\n", name, module_path, stream_path) == 3) {
        if (!count || strcmp((*sets)[count - 1].name, name) != 0) {
            *sets = resize(*sets, ++count * sizeof(set));
            (*sets)[count - 1] = (set){strdup(name), NULL, 0, 0, {INFINITY, INFINITY}};
        }
        add_module(&(*sets)[count - 1], module_path, stream_path);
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

static void decode_set(set *s, int decoder, int check) {
    double start = seconds();
    for (const module *m = s->modules; m < s->modules + s->count; m++) {
        markv_bytes in = m->coded[decoder];
        if (check) memset(out, 0, m->raw.size);
        if (decoder == MARKV)
            must(markv_stream_decode(model, in.data, in.size, out, room.output, scratch, room.scratch), s->name);
        else if (ZSTD_decompressDCtx(context, out, room.output, in.data, in.size) != m->raw.size)
            fail(s->name, "zstd failed");
        if (check && memcmp(out, m->raw.data, m->raw.size) != 0) fail(s->name, "a module came back changed");
    }
    if (!check) s->best[decoder] = fmin(s->best[decoder], seconds() - start);
}

int main(int argc, char **argv) {
    set *sets = NULL;
    int passes = argc == 3 ? atoi(argv[2]) : 0;
    if (passes < 1) fail("usage", "bench MODEL PASSES < LIST");
    load_model(argv[1], &model);
    size_t count = read_sets(&sets);
    context = ZSTD_createDCtx();
    out = resize(NULL, room.output);
    scratch = resize(NULL, room.scratch);

    for (int pass = 0; pass <= passes; pass++)
        for (size_t i = 0; i < count; i++)
            for (int turn = 0; turn < DECODERS; turn++) decode_set(&sets[i], (pass + turn) % DECODERS, pass == 0);

    double means[DECODERS] = {1, 1};
    printf("%-20s %8s %12s %12s %7s\n", "set", "modules", "markv MB/s", "zstd MB/s", "ratio");
    for (const set *s = sets; s < sets + count; s++) {
        double ours = (double)s->size / 1e6 / s->best[MARKV], theirs = (double)s->size / 1e6 / s->best[ZSTD];
        means[MARKV] *= pow(ours, 1 / (double)count);
        means[ZSTD] *= pow(theirs, 1 / (double)count);
        printf("%-20s %8zu %12.0f %12.0f %7.2f\n", s->name, s->count, ours, theirs, ours / theirs);
    }
    printf("%-20s %8s %12.0f %12.0f %7.2f\n", "geometric mean", "",
           means[MARKV], means[ZSTD], means[MARKV] / means[ZSTD]);
    return 0;
}
