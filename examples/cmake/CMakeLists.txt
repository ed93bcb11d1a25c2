# With glslang on PATH, and markv too unless this is in a release archive:
#   cmake -B build && cmake --build build && build/game
cmake_minimum_required(VERSION 3.21)
project(game C)

set(MARKV_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../.." CACHE PATH "markv's source or release folder")
add_subdirectory("${MARKV_DIR}" markv)

markv_add_pack(shaders
  BASE_DIR shaders
  SOURCES shaders/screen.vert shaders/sky.frag shaders/post/vignette.frag
  VARIANT shaders/post/vignette.frag strong -DSTRENGTH=1.5
  C_ARRAY shader_pack EXTERN
  OPTIONS --strip --renumber)

add_executable(game main.c)
target_link_libraries(game PRIVATE markv::markv shaders)
