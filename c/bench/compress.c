/* Races markv_compress against libzstd at level 3. See compress.sh, which builds it and lists its input.
 *
 * usage: compress PASSES < LIST
 *
 * Each line of LIST is the path of a module, which starts with its set's folder; a set's lines are together. Each
 * encoder takes each module alone, on one thread, and keeps its context between modules. A pass goes through every set,
 * in a new random order of its modules, with each encoder in turn. A set's time is that of its best pass.
 */
#define _POSIX_C_SOURCE 200809L
#include "../libmarkv.h"

#include "../test/files.h"

#include <math.h>
#include <string.h>
#include <time.h>
#include <zstd.h>

enum { MARKV, ZSTD, ENCODERS, ZSTD_LEVEL = 3, LONGEST_PATH = 4096 };

typedef struct set {
    char *name;
    markv_bytes *modules;
    size_t count, size, compressed[ENCODERS];
    double best[ENCODERS];
} set;

static markv_context *context;
static ZSTD_CCtx *zstd_context;
static void *out;
static size_t room;

static size_t read_sets(set **sets) {
    char path[LONGEST_PATH];
    size_t count = 0;
    while (scanf("%4095[^\n]\n", path) == 1) {
        markv_bytes module = read_file(path);
        path[strcspn(path, "/")] = 0;
        if (!count || strcmp((*sets)[count - 1].name, path) != 0) {
            *sets = resize(*sets, ++count * sizeof(set));
            (*sets)[count - 1] = (set){strdup(path), NULL, 0, 0, {0, 0}, {INFINITY, INFINITY}};
        }
        set *s = &(*sets)[count - 1];
        s->modules = resize(s->modules, (s->count + 1) * sizeof module);
        s->modules[s->count++] = module;
        s->size += module.size;
        if (ZSTD_compressBound(module.size) > room) room = ZSTD_compressBound(module.size);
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
        markv_bytes module = s->modules[i];
        s->modules[i] = s->modules[j];
        s->modules[j] = module;
    }
}

static void compress_set(set *s, int encoder) {
    shuffle(s);
    s->compressed[encoder] = 0;
    double start = seconds();
    for (const markv_bytes *m = s->modules; m < s->modules + s->count; m++) {
        size_t size;
        if (encoder == MARKV) must(markv_compress(context, m->data, m->size, out, room, &size), s->name);
        else size = ZSTD_compressCCtx(zstd_context, out, room, m->data, m->size, ZSTD_LEVEL);
        if (ZSTD_isError(size)) fail(s->name, ZSTD_getErrorName(size));
        s->compressed[encoder] += size;
    }
    s->best[encoder] = fmin(s->best[encoder], seconds() - start);
}

int main(int argc, char **argv) {
    set *sets = NULL;
    int passes = argc == 2 ? atoi(argv[1]) : 0;
    if (passes < 1) fail("usage", "compress PASSES < LIST");
    size_t count = read_sets(&sets);
    context = markv_context_new();
    zstd_context = ZSTD_createCCtx();
    if (!context || !zstd_context) fail("a context", "out of memory");
    out = resize(NULL, room);

    for (int pass = 0; pass < passes; pass++)
        for (size_t i = 0; i < count; i++)
            for (int turn = 0; turn < ENCODERS; turn++) compress_set(&sets[i], (pass + turn) % ENCODERS);

    double mean_speed = 1, mean_size = 1;
    printf("%-20s %10s %10s %6s %11s %11s %6s\n", "set", "zstd MB/s", "markv MB/s", "speed", "zstd bytes", "markv bytes", "size");
    for (const set *s = sets; s < sets + count; s++) {
        double megabytes = (double)s->size / 1e6;
        double speed = s->best[ZSTD] / s->best[MARKV];
        double size = (double)s->compressed[MARKV] / (double)s->compressed[ZSTD];
        printf("%-20s %10.0f %10.0f %6.2f %11zu %11zu %6.2f\n", s->name, megabytes / s->best[ZSTD], megabytes / s->best[MARKV], speed,
               s->compressed[ZSTD], s->compressed[MARKV], size);
        mean_speed *= pow(speed, 1 / (double)count);
        mean_size *= pow(size, 1 / (double)count);
    }
    printf("%-42s %6.2f %30.2f\n", "geometric mean", mean_speed, mean_size);
    return 0;
}
