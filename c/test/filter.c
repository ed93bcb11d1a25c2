/* Puts standard input through libmarkv, for a platform on which a test can do little more than run a program.
 * "decompress" takes a stream, "compress" a module, and "read" a pack, whose entries it writes one after another. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../libmarkv.h"

static unsigned char in[4 << 20], out[4 << 20];

static void check(markv_status status) {
    if (status == MARKV_OK) return;
    fprintf(stderr, "%s\n", markv_message(status));
    exit(1);
}

static void read_all(markv_context *context, size_t size) {
    markv_pack pack;
    markv_entry entry;
    markv_status status;
    check(markv_pack_open(&pack, in, size));
    for (status = markv_pack_first(&pack, &entry); status != MARKV_NO_ENTRY; status = markv_pack_next(&entry)) {
        check(status);
        check(markv_read(context, &entry, out, sizeof out));
        fwrite(out, 1, entry.size, stdout);
    }
}

int main(int argc, char **argv) {
    markv_context *context = markv_context_new();
    size_t size = fread(in, 1, sizeof in, stdin), written = 0;
    if (argc != 2 || !context) return 2;
    if (strcmp(argv[1], "read") == 0) {
        read_all(context, size);
    } else if (strcmp(argv[1], "compress") == 0) {
        check(markv_compress(context, in, size, out, sizeof out, &written));
    } else {
        check(markv_decoded_size(in, size, &written));
        check(markv_decompress(context, in, size, out, sizeof out));
    }
    fwrite(out, 1, written, stdout);
    markv_context_free(context);
    return 0;
}
