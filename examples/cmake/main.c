#include <stdio.h>

#include "shaders.h"

int main(void) {
    printf("the shaders take %lu bytes\n", (unsigned long)shader_pack_size);
    return 0;
}
