/* Reads a shader back from the pack that is built into the program. With an argument, it also saves it there. */
#include <stdio.h>
#include <stdlib.h>

#include "libmarkv.h"
#include "shaders.h"

static void check(markv_status status) {
    if (status == MARKV_OK) return;
    fprintf(stderr, "markv: %s\n", markv_message(status));
    exit(1);
}

int main(int argc, char **argv) {
    markv_pack pack;
    markv_entry entry;
    check(markv_pack_open(&pack, shader_pack, shader_pack_size));
    check(markv_pack_find(&pack, "sky.frag.spv", &entry));

    markv_context *context = markv_context_new();
    void *code = malloc(entry.size);
    if (!context || !code) {
        fputs("out of memory\n", stderr);
        return 1;
    }
    check(markv_read(context, &entry, code, entry.size));

    /* An engine would now hand `code` to vkCreateShaderModule. */
    printf("%s has %zu bytes, and the whole pack %zu\n", entry.name, entry.size, shader_pack_size);
    if (argc > 1) {
        FILE *file = fopen(argv[1], "wb");
        if (!file || fwrite(code, 1, entry.size, file) != entry.size || fclose(file) != 0) {
            perror(argv[1]);
            return 1;
        }
    }
    free(code);
    markv_context_free(context);
    return 0;
}
