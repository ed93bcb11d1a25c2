/* Reads a shader back from the pack that is built into the program. With an argument, it also saves it there. */
#define MARKV_IMPLEMENTATION
#include "markv.h"

#include <stdio.h>
#include <stdlib.h>

#include "builtin_model.h"
#include "shaders.h"

static void check(markv_status status) {
    if (status == MARKV_OK) return;
    fprintf(stderr, "markv: %s\n", markv_message(status));
    exit(1);
}

int main(int argc, char **argv) {
    const markv_model *model;
    size_t workspace_size;
    check(markv_model_workspace(builtin_model, builtin_model_size, &workspace_size));
    void *workspace = malloc(workspace_size); /* markv takes NULL as a buffer that is too small */
    check(markv_model_load(builtin_model, builtin_model_size, workspace, workspace_size, &model));

    markv_pack pack;
    markv_entry entry;
    markv_sizes sizes;
    check(markv_pack_open(&pack, shader_pack, shader_pack_size));
    check(markv_pack_find(&pack, "sky.frag.spv", &entry));
    check(markv_entry_sizes(model, &entry, &sizes));
    void *code = malloc(sizes.output), *scratch = malloc(sizes.scratch);
    check(markv_entry_decode(model, &entry, code, sizes.output, scratch, sizes.scratch));

    /* An engine would now hand `code` to vkCreateShaderModule. */
    printf("%s has %zu bytes, and the whole pack %zu\n", entry.name, sizes.output, shader_pack_size);
    if (argc > 1) {
        FILE *file = fopen(argv[1], "wb");
        if (!file || fwrite(code, 1, sizes.output, file) != sizes.output || fclose(file) != 0) {
            perror(argv[1]);
            return 1;
        }
    }
    free(scratch);
    free(code);
    free(workspace);
    return 0;
}
