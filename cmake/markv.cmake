# markv_add_pack(<target>
#                [SOURCES <glsl>...] [COMPILE_OPTIONS <glslang option>...]
#                [MODULES <spirv>...]
#                [BASE_DIR <folder>] [OUTPUT <file>] [C_ARRAY <name>]
#                [MODEL <file>] [OPTIONS <markv pack option>...])
#
# Adds a target that compiles SOURCES with glslang and packs them, together with MODULES that are
# SPIR-V already. Link the target to have the pack built first and its folder on the include path.
# Its property MARKV_PACK is the pack's path.
#
# An entry's name is its file's path below BASE_DIR, with ".spv" added for a source. BASE_DIR is the
# current source folder by default, and for a generated file the current binary folder.
#
# OUTPUT is relative to the current binary folder. It is <target>.mvp by default, or with C_ARRAY
# <target>.h, a header that defines <name> and <name>_size.
#
# The programs are looked for on PATH, unless MARKV_EXECUTABLE and MARKV_GLSLANG name them.

include_guard(GLOBAL)
cmake_policy(VERSION 3.21) # for DEPFILE with every generator

# Sets <result> to the name of a file's entry.
function(_markv_entry_name result file base_dir)
  if(NOT base_dir)
    set(base_dir "${CMAKE_CURRENT_SOURCE_DIR}")
    cmake_path(IS_PREFIX CMAKE_CURRENT_BINARY_DIR "${file}" NORMALIZE generated)
    if(generated)
      set(base_dir "${CMAKE_CURRENT_BINARY_DIR}")
    endif()
  endif()
  cmake_path(ABSOLUTE_PATH base_dir NORMALIZE)
  cmake_path(IS_PREFIX base_dir "${file}" NORMALIZE inside)
  if(NOT inside)
    message(FATAL_ERROR "markv_add_pack: ${file} is not below ${base_dir}; set BASE_DIR")
  endif()
  cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${base_dir}" OUTPUT_VARIABLE name)
  set(${result} "${name}" PARENT_SCOPE)
endfunction()

function(markv_add_pack target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "BASE_DIR;OUTPUT;C_ARRAY;MODEL" "SOURCES;COMPILE_OPTIONS;MODULES;OPTIONS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "markv_add_pack: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT arg_SOURCES AND NOT arg_MODULES)
    message(FATAL_ERROR "markv_add_pack: ${target} has no SOURCES or MODULES")
  endif()
  find_program(MARKV_EXECUTABLE markv REQUIRED)
  if(arg_SOURCES)
    find_program(MARKV_GLSLANG NAMES glslang glslangValidator NAMES_PER_DIR REQUIRED)
  endif()

  # Every module is put in one folder under its entry's name, and that folder is packed.
  set(scratch "${CMAKE_CURRENT_BINARY_DIR}/${target}.dir")
  set(entries "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    _markv_entry_name(name "${source}" "${arg_BASE_DIR}")
    set(entry "${scratch}/entries/${name}.spv")
    set(depfile "${scratch}/work/${name}.d")
    cmake_path(GET name PARENT_PATH folder)
    add_custom_command(
      OUTPUT "${entry}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${scratch}/entries/${folder}" "${scratch}/work/${folder}"
      COMMAND "${MARKV_GLSLANG}" -V --quiet ${arg_COMPILE_OPTIONS} --depfile "${depfile}" -o "${entry}" "${source}"
      DEPENDS "${source}" "${MARKV_GLSLANG}"
      DEPFILE "${depfile}"
      COMMENT "Compiling shader ${name}"
      VERBATIM COMMAND_EXPAND_LISTS)
    list(APPEND entries "${entry}")
  endforeach()
  foreach(module IN LISTS arg_MODULES)
    cmake_path(ABSOLUTE_PATH module NORMALIZE)
    _markv_entry_name(name "${module}" "${arg_BASE_DIR}")
    set(entry "${scratch}/entries/${name}")
    set(stream "${scratch}/work/${name}.markv")
    # A plain copy that is not binary SPIR-V would be passed over. This converts text and refuses the rest.
    add_custom_command(
      OUTPUT "${entry}"
      COMMAND "${MARKV_EXECUTABLE}" encode --level fast -f -o "${stream}" "${module}"
      COMMAND "${MARKV_EXECUTABLE}" decode -f -o "${entry}" "${stream}"
      DEPENDS "${module}"
      COMMENT "Checking module ${name}"
      VERBATIM)
    list(APPEND entries "${entry}")
  endforeach()

  # What has left the list has to leave the folder, and the pack.
  string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${scratch}")
  file(GLOB_RECURSE stale "${pattern}/entries/*")
  list(REMOVE_ITEM stale ${entries})
  if(stale)
    file(REMOVE ${stale})
  endif()
  file(CONFIGURE OUTPUT "${scratch}/entries.txt" CONTENT "@entries@" @ONLY)

  set(options ${arg_OPTIONS})
  set(output "${target}.mvp")
  if(DEFINED arg_C_ARRAY)
    list(APPEND options --emit c --name "${arg_C_ARRAY}")
    set(output "${target}.h")
  endif()
  if(DEFINED arg_MODEL)
    cmake_path(ABSOLUTE_PATH arg_MODEL NORMALIZE)
    list(APPEND options --model "${arg_MODEL}")
  endif()
  if(DEFINED arg_OUTPUT)
    set(output "${arg_OUTPUT}")
  endif()
  cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  cmake_path(GET output PARENT_PATH output_folder)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${MARKV_EXECUTABLE}" pack ${options} -f -o "${output}" "${scratch}/entries"
    DEPENDS ${entries} "${scratch}/entries.txt" ${arg_MODEL} "${MARKV_EXECUTABLE}"
    COMMENT "Packing ${target}"
    VERBATIM COMMAND_EXPAND_LISTS)

  add_library(${target} INTERFACE "${output}")
  target_include_directories(${target} INTERFACE "${output_folder}")
  set_target_properties(${target} PROPERTIES MARKV_PACK "${output}")
endfunction()
